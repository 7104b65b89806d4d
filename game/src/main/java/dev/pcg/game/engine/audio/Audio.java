package dev.pcg.game.engine.audio;

import dev.pcg.Seed;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** All that the game asks of sound. With no speakers, it is silent. */
public interface Audio extends AutoCloseable {
    Audio SILENT = new Audio() {};

    static Audio open(Volumes volumes) {
        return Speakers.open()
                .<Audio>map(speakers -> new Mixer(speakers, volumes))
                .orElse(SILENT);
    }

    /** Call it once a frame. */
    default void update(Transform ears, double seconds) {}

    /** Plays a sound of the world, from a place or else from all round. */
    default void effect(Sound sound, @Nullable Vector3dc at, double gain) {
        effect(sound, at, gain, 1);
    }

    /** The same, at a multiple of its pitch. */
    default void effect(Sound sound, @Nullable Vector3dc at, double gain, double pitch) {}

    /** Plays a sound that climbs in pitch when several come in a row. */
    default void pickup(Sound sound) {}

    /** Turns to the music of battle for a while. */
    default void startBattle() {}

    default void endBattle() {}

    /** Plays a sound of the interface. */
    default void signal(Sound sound) {}

    default void playMusic(Seed seed, MusicStyle style) {}

    @Override
    default void close() {}
}
