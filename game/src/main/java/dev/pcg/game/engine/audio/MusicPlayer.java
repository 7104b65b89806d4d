package dev.pcg.game.engine.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alSourcePlayv;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;

import dev.pcg.Seed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Plays looping music, and fades from calm to battle and from one level's to the next. */
final class MusicPlayer implements AutoCloseable {
    private static final double FADE_SECONDS = 1.6;

    private static final class Loop {
        final int source = alGenSources();
        final int buffer = alGenBuffers();
        final boolean isBattle;
        boolean leaving;
        double level;

        Loop(short[] stereo, boolean isBattle) {
            this.isBattle = isBattle;
            alBufferData(buffer, AL_FORMAT_STEREO16, stereo, Wave.RATE);
            alSourcei(source, AL_BUFFER, buffer);
            alSourcei(source, AL_LOOPING, AL_TRUE);
            alSourcef(source, AL_GAIN, 0);
        }

        void delete() {
            alDeleteSources(source);
            alDeleteBuffers(buffer);
        }
    }

    private final List<Loop> loops = new ArrayList<>();
    private @Nullable CompletableFuture<Composer.Loops> coming;

    /** The music is written on another thread, and starts when it is ready. */
    void request(Seed seed, MusicStyle style) {
        coming = CompletableFuture.supplyAsync(() -> Composer.compose(seed, style));
    }

    void start(Composer.Loops music) {
        loops.forEach(loop -> loop.leaving = true);
        Loop calm = new Loop(music.calm(), false);
        Loop battle = new Loop(music.battle(), true);
        Collections.addAll(loops, calm, battle);
        alSourcePlayv(new int[] {calm.source, battle.source});
    }

    void update(double seconds, boolean battle, double volume) {
        if (coming != null && coming.isDone()) {
            start(coming.join());
            coming = null;
        }
        for (Loop loop : List.copyOf(loops)) {
            double way = !loop.leaving && loop.isBattle == battle ? 1 : -1;
            loop.level = Math.max(0, Math.min(1, loop.level + way * seconds / FADE_SECONDS));
            alSourcef(loop.source, AL_GAIN, (float) (volume * loop.level));
            if (loop.leaving && loop.level == 0) {
                loop.delete();
                loops.remove(loop);
            }
        }
    }

    @Override
    public void close() {
        loops.forEach(Loop::delete);
    }
}
