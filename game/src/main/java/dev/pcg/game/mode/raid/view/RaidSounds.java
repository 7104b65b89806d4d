package dev.pcg.game.mode.raid.view;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;

/** The sounds of the events of a raid. */
public final class RaidSounds {
    private RaidSounds() {}

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof RaidEvent kind)) {
            return;
        }
        switch (kind) {
            case DOOR_OPENED, DOOR_CLOSED -> audio.effect(Sound.DOOR, event.position, 0.8);
            case DOOR_REFUSED -> audio.signal(Sound.REFUSED);
            case KEY_TAKEN, CHEST_OPENED, DOOR_UNLOCKED -> audio.signal(Sound.KEY);
            case PICKED_UP, SUPPLY_USED -> audio.pickup(Sound.RED_SHARD);
            case ITEM_FOUND, ITEM_EQUIPPED -> audio.pickup(Sound.BLUE_SHARD);
            case MINE_ARMED -> audio.effect(Sound.BEEP, event.position, 1);
            case COUNTDOWN -> {
                audio.startBattle();
                audio.signal(Sound.SIREN);
            }
            case FOE_WOKE, LOCKDOWN -> audio.startBattle();
            case MISSILE_FIRED -> audio.effect(Sound.ROCKETS, null, 0.6);
            case FOE_FIRED, RAIL -> audio.effect(Sound.PLASMA, event.position, 0.5);
            case RAID_ENTERED -> audio.effect(Sound.DOOR, null, 1);
            case REACTOR_DESTROYED -> audio.effect(Sound.EXPLOSION, event.position, 1);
            default -> {}
        }
    }
}
