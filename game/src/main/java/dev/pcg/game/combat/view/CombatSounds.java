package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.sim.Event;

/** The sounds of the events of a fight. */
public final class CombatSounds {
    private CombatSounds() {}

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof CombatEvent kind)) {
            return;
        }
        switch (kind) {
            case SHOT_FIRED -> audio.effect(Sound.SHOT, null, 0.55);
            case ENEMY_FIRED, ENEMY_WOKE -> {
                audio.startBattle();
                audio.effect(
                        event.kind == CombatEvent.ENEMY_WOKE ? Sound.ALARM : Sound.ENEMY_SHOT, event.position, 0.9);
            }
            case WALL_HIT -> audio.effect(Sound.RICOCHET, event.position, 0.6);
            case ENEMY_HIT -> audio.effect(Sound.CLANG, event.position, 1);
            case WEAPON_FIRED ->
                audio.effect(Sound.valueOf(Slot.weapon(event.value).name()), null, 0.6);
            case WEAPON_EMPTY -> audio.effect(Sound.EMPTY, null, 1);
            case TRACER -> {}
            case BLAST -> audio.effect(Sound.EXPLOSION, event.position, 1);
            case PLAYER_HIT -> audio.effect(Sound.HURT, event.position, 1);
            case CRYSTAL_SHATTERED -> audio.effect(Sound.SHATTER, event.position, 1);
            case BLUE_SHARD_COLLECTED -> audio.pickup(Sound.BLUE_SHARD);
            case RED_SHARD_COLLECTED -> audio.pickup(Sound.RED_SHARD);
        }
    }
}
