package dev.pcg.game.engine.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_REFERENCE_DISTANCE;
import static org.lwjgl.openal.AL10.AL_SOURCE_RELATIVE;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A pool of voices for effects. A sound keeps its voice to the end, whatever becomes of what made it. */
final class Voices implements AutoCloseable {
    private static final int COUNT = 32;
    private static final float FULL_VOLUME_METRES = 9;

    private final int[] buffers = new int[Sound.values().length];

    /** From the one that was started longest ago. */
    private final Deque<Integer> sources = new ArrayDeque<>();

    Voices() {
        alGenBuffers(buffers);
        for (Sound sound : Sound.values()) {
            alBufferData(buffers[sound.ordinal()], AL_FORMAT_MONO16, Wave.pcm(sound.wave()), Wave.RATE);
        }
        IntStream.range(0, COUNT).forEach(i -> sources.add(alGenSources()));
    }

    /** Plays it at a place in the world, or with none in the player's head. */
    void play(Sound sound, @Nullable Vector3dc at, double gain, double pitch) {
        Integer source = sources.stream()
                .filter(voice -> alGetSourcei(voice, AL_SOURCE_STATE) != AL_PLAYING)
                .findFirst()
                .orElse(sources.element());
        sources.remove(source);
        sources.add(source);
        Vector3dc place = at == null ? new Vector3d() : at;
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, buffers[sound.ordinal()]);
        alSourcei(source, AL_SOURCE_RELATIVE, at == null ? AL_TRUE : AL_FALSE);
        alSource3f(source, AL_POSITION, (float) place.x(), (float) place.y(), (float) place.z());
        alSourcef(source, AL_REFERENCE_DISTANCE, FULL_VOLUME_METRES);
        alSourcef(source, AL_GAIN, (float) gain);
        alSourcef(source, AL_PITCH, (float) pitch);
        alSourcePlay(source);
    }

    @Override
    public void close() {
        sources.forEach(source -> alDeleteSources(source));
        alDeleteBuffers(buffers);
    }
}
