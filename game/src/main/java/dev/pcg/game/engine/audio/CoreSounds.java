package dev.pcg.game.engine.audio;

import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Event;

/** The sounds of the events that every mode has. */
public final class CoreSounds {
    private CoreSounds() {}

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof CoreEvent kind)) {
            return;
        }
        switch (kind) {
            case WALL_BUMPED -> audio.effect(Sound.BUMP, event.position, Math.min(1, event.value / 12.0));
            case SECRET_FOUND -> audio.signal(Sound.KEY);
            case ENEMY_DESTROYED, PLAYER_DESTROYED -> audio.effect(Sound.EXPLOSION, event.position, 1);
            case LEVEL_CLEARED -> {
                audio.endBattle();
                audio.signal(Sound.JUMP);
            }
        }
    }
}
