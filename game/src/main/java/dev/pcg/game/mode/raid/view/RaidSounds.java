package dev.pcg.game.mode.raid.view;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.MusicStyle;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import org.joml.Vector3dc;

/** The sounds of the events of a raid, and the music of its biomes. */
public final class RaidSounds {
    private static final double DEATH_PITCH = 0.6;

    /** The siren climbs through the last seconds. */
    private static final int URGENT_SECONDS = 10;

    /** An enemy cries as it wakes, and lower as it dies. */
    record Voice(Sound cry, Sound shot, double shotPitch) {}

    private RaidSounds() {}

    public static MusicStyle musicStyle(RaidBiome biome) {
        return switch (biome.id()) {
            case "mine" -> MusicStyle.INDUSTRIAL;
            case "ice" -> MusicStyle.GLACIAL;
            case "lava" -> MusicStyle.VOLCANIC;
            default -> MusicStyle.CLINICAL;
        };
    }

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof RaidEvent kind)) {
            return;
        }
        Vector3dc at = event.position;
        switch (kind) {
            case DOOR_OPENED, DOOR_CLOSED -> audio.effect(Sound.DOOR, at, 0.8);
            case DOOR_REFUSED -> audio.signal(Sound.REFUSED);
            case KEY_TAKEN, CHEST_OPENED, DOOR_UNLOCKED, SHORTCUT_OPENED, RECOVERED -> audio.signal(Sound.KEY);
            case PICKED_UP, SUPPLY_USED -> audio.pickup(Sound.RED_SHARD);
            case ITEM_FOUND, ITEM_EQUIPPED -> audio.pickup(Sound.BLUE_SHARD);
            case BOUGHT, CRAFTED -> audio.signal(Sound.BUILD);
            case SHIP_UNLOCKED, LOCKDOWN_LIFTED -> audio.signal(Sound.UPGRADE);
            case MISSILE_FIRED -> audio.effect(Sound.ROCKETS, null, 0.6, 1.3);
            case MINE_LAID -> audio.effect(Sound.LATCH, null, 0.7);
            case FLARE_FIRED -> audio.effect(Sound.FLING, null, 0.5, 1.8);
            case RICOCHET -> audio.effect(Sound.PING, at, 0.4, 1.5);
            case ARC -> audio.effect(Sound.ZAP, at, 0.8);
            case SHOT_BLOCKED -> audio.effect(Sound.GONG, at, 0.5, 3);
            case SHIELD_BROKEN -> audio.effect(Sound.SHATTER, null, 0.8, 0.5);
            case FOE_WOKE, FOE_DASHED, FOE_REVEALED, FOE_HATCHED -> {
                audio.startBattle();
                audio.effect(voiceOf(event.value).cry, at, 1.2, kind == RaidEvent.FOE_WOKE ? 1 : 1.25);
            }
            case FOE_FIRED -> {
                Voice voice = voiceOf(event.value);
                audio.startBattle();
                audio.effect(voice.shot, at, 0.7, voice.shotPitch);
            }
            case FOE_STUNNED -> audio.effect(Sound.GONG, at, 1.2, 0.7);
            case FOE_DESTROYED -> audio.effect(voiceOf(event.value).cry, at, 1, DEATH_PITCH);
            case AIM -> audio.effect(Sound.MENU_MOVE, null, 0.5, event.value > 0 ? 2.4 : 1.4);
            case RAIL -> audio.effect(Sound.RAIL, at, 2);
            case HEAL_BEAM -> audio.effect(Sound.WARBLE, at, 0.4, 1.5);
            case STOLEN -> audio.effect(Sound.CACKLE, null, 1, 1.2);
            case PART_DESTROYED, BOSS_PART_DESTROYED -> audio.effect(Sound.EXPLOSION, at, 1, 1.4);
            case BOSS_PHASE -> audio.effect(Sound.BELLOW, null, 1, 0.6);
            case CITADEL_SHAKEN -> audio.effect(Sound.EXPLOSION, null, 0.35, 0.8);
            case BOSS_DESTROYED, REACTOR_DESTROYED, CITADEL_BURST -> audio.effect(Sound.EXPLOSION, null, 1, 0.55);
            case MINE_ARMED -> audio.effect(Sound.BEEP, at, 1);
            case HAZARD_LOOSENED -> audio.effect(Sound.RATTLE, at, 1, event.value == Hazard.ICICLE.ordinal() ? 3 : 0.6);
            case HAZARD_SHATTERED ->
                audio.effect(event.value == Hazard.ICICLE.ordinal() ? Sound.SHATTER : Sound.BUMP, at, 1);
            case HAZARD_FLARED ->
                audio.effect(event.value == Hazard.GEYSER.ordinal() ? Sound.BURN : Sound.ZAP, at, 0.5);
            case LOCKDOWN -> {
                audio.startBattle();
                audio.effect(Sound.SIREN, null, 1, 0.7);
            }
            case WARP_IN -> audio.effect(Sound.WARP, at, 1);
            case GUIDE_SHOWN -> audio.signal(Sound.PING);
            case COUNTDOWN -> {
                audio.startBattle();
                audio.effect(Sound.KLAXON, null, 0.9, 1 + 0.05 * Math.max(0, URGENT_SECONDS - event.value));
            }
            case QUAKE -> audio.effect(Sound.RUMBLE, null, 0.5 + 0.05 * event.value);
            case FLY_OUT -> audio.effect(Sound.BURN, null, 1);
            case RAID_ENTERED -> audio.effect(Sound.DOOR, null, 1);
            case RAID_LEFT -> {}
        }
    }

    static Voice voiceOf(int kind) {
        return switch (FoeType.at(kind).id()) {
            case "turret" -> new Voice(Sound.SERVO, Sound.CHAINGUN, 0.7);
            case "charger" -> new Voice(Sound.BELLOW, Sound.RAM, 0.8);
            case "sniper" -> new Voice(Sound.PING, Sound.RAIL, 1);
            case "bulwark" -> new Voice(Sound.GONG, Sound.SHOTGUN, 0.8);
            case "mite" -> new Voice(Sound.SKITTER, Sound.SKITTER, 0.6);
            case "sapper" -> new Voice(Sound.RATTLE, Sound.LATCH, 0.7);
            case "lurker" -> new Voice(Sound.HISS, Sound.SHOTGUN, 1.5);
            case "mender" -> new Voice(Sound.WARBLE, Sound.WARBLE, 1.5);
            case "thief" -> new Voice(Sound.CACKLE, Sound.FLING, 2);
            case "hive" -> new Voice(Sound.BUZZ, Sound.ABSORB, 1);
            case "hulk" -> new Voice(Sound.STOMP, Sound.ROCKETS, 0.8);
            case "cinder" -> new Voice(Sound.FUSE, Sound.FUSE, 1.4);
            case "excavator" -> new Voice(Sound.GRIND, Sound.PISTOL, 0.5);
            case "matriarch" -> new Voice(Sound.SHRIEK, Sound.PLASMA, 1.6);
            case "overseer" -> new Voice(Sound.CHANT, Sound.PLASMA, 0.6);
            case "reactor" -> new Voice(Sound.HUM, Sound.ENEMY_SHOT, 0.7);
            case "forge" -> new Voice(Sound.BURN, Sound.ENEMY_SHOT, 0.5);
            default -> new Voice(Sound.CHIRP, Sound.ENEMY_SHOT, 1.2);
        };
    }
}
