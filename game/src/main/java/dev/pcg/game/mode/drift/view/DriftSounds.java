package dev.pcg.game.mode.drift.view;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.mode.drift.rules.DriftEvent;

/** The sounds of the events of open space. */
public final class DriftSounds {
    private DriftSounds() {}

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof DriftEvent kind)) {
            return;
        }
        switch (kind) {
            case TETHER_ATTACHED -> audio.effect(Sound.LATCH, null, 0.8);
            case TETHER_RELEASED -> audio.effect(Sound.FLING, null, 0.8);
            case BODY_ABSORBED -> audio.pickup(Sound.ABSORB);
            case MASS_LOST -> {
                audio.startBattle();
                audio.effect(Sound.HURT, null, 1);
            }
            case SYSTEM_ENTERED, GALAXY_ENTERED -> audio.signal(Sound.ARRIVAL);
            case RANK_REACHED -> audio.signal(Sound.UPGRADE);
        }
    }
}
