package dev.pcg.game.engine.audio;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_ORIENTATION;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.alListener3f;
import static org.lwjgl.openal.AL10.alListenerf;
import static org.lwjgl.openal.AL10.alListenerfv;

import dev.pcg.Seed;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Sends each sound through its channel, and keeps the music in step with the fighting. */
final class Mixer implements Audio {
    private static final double BATTLE_LINGERS_SECONDS = 7;
    private static final double PITCH_VARIETY = 0.06;

    /** Shards that come one after another climb in pitch. */
    private static final double STREAK_SECONDS = 0.7;

    final MusicPlayer musicPlayer = new MusicPlayer();

    private final Speakers speakers;
    private final Volumes volumes;
    private final Voices voices = new Voices();
    private final Rng variety = new Rng(0);
    private final Vector3d forward = new Vector3d();
    private final Vector3d up = new Vector3d();
    private double battleSeconds;
    private double sinceShard;
    private int streak;

    Mixer(Speakers speakers, Volumes volumes) {
        this.speakers = speakers;
        this.volumes = volumes;
    }

    @Override
    public void update(Transform ears, double seconds) {
        speakers.follow(seconds);
        ears.forward(forward);
        ears.up(up);
        alListener3f(AL_POSITION, (float) ears.position.x, (float) ears.position.y, (float) ears.position.z);
        alListenerfv(AL_ORIENTATION, new float[] {
            (float) forward.x, (float) forward.y, (float) forward.z, (float) up.x, (float) up.y, (float) up.z
        });
        alListenerf(AL_GAIN, volumes.master.get().floatValue());
        battleSeconds -= seconds;
        sinceShard += seconds;
        musicPlayer.update(seconds, battleSeconds > 0, volumes.music.get());
    }

    @Override
    public void startBattle() {
        battleSeconds = BATTLE_LINGERS_SECONDS;
    }

    @Override
    public void endBattle() {
        battleSeconds = 0;
    }

    @Override
    public void signal(Sound sound) {
        play(sound, null, volumes.menus.get(), 1);
    }

    @Override
    public void playMusic(Seed seed, MusicStyle style) {
        musicPlayer.request(seed, style);
    }

    @Override
    public void close() {
        musicPlayer.close();
        voices.close();
        speakers.close();
    }

    /** With no device it is dropped, or all that had waited would sound at once on the next. */
    private void play(Sound sound, @Nullable Vector3dc at, double gain, double pitch) {
        if (speakers.isConnected()) {
            voices.play(sound, at, gain, pitch);
        }
    }

    @Override
    public void effect(Sound sound, @Nullable Vector3dc at, double gain, double pitch) {
        play(sound, at, gain * volumes.effects.get(), pitch * (1 + variety.uniform(-PITCH_VARIETY, PITCH_VARIETY)));
    }

    @Override
    public void pickup(Sound sound) {
        streak = sinceShard < STREAK_SECONDS ? Math.min(12, streak + 1) : 0;
        sinceShard = 0;
        play(sound, null, volumes.effects.get(), Math.pow(2, streak / 12.0));
    }
}
