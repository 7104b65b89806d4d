package dev.pcg.game.client.audio;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_ORIENTATION;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.alListener3f;
import static org.lwjgl.openal.AL10.alListenerf;
import static org.lwjgl.openal.AL10.alListenerfv;

import dev.pcg.Seed;
import dev.pcg.game.content.Slot;
import dev.pcg.game.sim.Event;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.ecs.Transform;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Chooses the sound for each event, and sends it through its channel. */
final class Mixer implements Audio {
    private static final double BATTLE_LINGERS_SECONDS = 7;
    private static final double PITCH_VARIETY = 0.06;

    /** Shards that come one after another climb in pitch. */
    private static final double STREAK_SECONDS = 0.7;

    final Jukebox jukebox = new Jukebox();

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
        jukebox.update(seconds, battleSeconds > 0, volumes.music.get());
    }

    @Override
    public void react(Event event) {
        switch (event.kind) {
            case SHOT_FIRED -> effect(Sound.SHOT, null, 0.55);
            case ENEMY_FIRED, ENEMY_WOKE -> {
                battleSeconds = BATTLE_LINGERS_SECONDS;
                effect(event.kind == EventKind.ENEMY_WOKE ? Sound.ALARM : Sound.ENEMY_SHOT, event.position, 0.9);
            }
            case WALL_HIT -> effect(Sound.RICOCHET, event.position, 0.6);
            case WALL_BUMPED -> effect(Sound.BUMP, event.position, Math.min(1, event.value / 12.0));
            case ENEMY_HIT -> effect(Sound.CLANG, event.position, 1);
            case WEAPON_FIRED -> effect(Sound.valueOf(Slot.weapon(event.value).name()), null, 0.6);
            case WEAPON_EMPTY -> effect(Sound.EMPTY, null, 1);
            case DOOR_OPENED, DOOR_CLOSED -> effect(Sound.DOOR, event.position, 0.8);
            case DOOR_REFUSED -> signal(Sound.REFUSED);
            case KEY_TAKEN, CHEST_OPENED, DOOR_UNLOCKED -> signal(Sound.KEY);
            case PICKED_UP, SUPPLY_USED -> shard(Sound.RED_SHARD);
            case ITEM_FOUND, ITEM_EQUIPPED -> shard(Sound.BLUE_SHARD);
            case MINE_ARMED -> effect(Sound.BEEP, event.position, 1);
            case COUNTDOWN -> {
                battleSeconds = BATTLE_LINGERS_SECONDS;
                signal(Sound.SIREN);
            }
            case TRACER, RAID_LEFT -> {}
            case RAID_ENTERED -> effect(Sound.DOOR, null, 1);
            case TETHER_ATTACHED -> effect(Sound.LATCH, null, 0.8);
            case TETHER_RELEASED -> effect(Sound.FLING, null, 0.8);
            case BODY_ABSORBED -> shard(Sound.ABSORB);
            case MASS_LOST -> {
                battleSeconds = BATTLE_LINGERS_SECONDS;
                effect(Sound.HURT, null, 1);
            }
            case SECRET_FOUND -> signal(Sound.KEY);
            case SYSTEM_ENTERED, GALAXY_ENTERED -> signal(Sound.ARRIVAL);
            case ENEMY_DESTROYED, PLAYER_DESTROYED, BLAST, REACTOR_DESTROYED ->
                effect(Sound.EXPLOSION, event.position, 1);
            case PLAYER_HIT -> effect(Sound.HURT, event.position, 1);
            case CRYSTAL_SHATTERED -> effect(Sound.SHATTER, event.position, 1);
            case BLUE_SHARD_COLLECTED -> shard(Sound.BLUE_SHARD);
            case RED_SHARD_COLLECTED -> shard(Sound.RED_SHARD);
            case WEAPON_UPGRADED, RANK_REACHED -> signal(Sound.UPGRADE);
            case BURN -> effect(Sound.BURN, null, Math.min(1, 0.4 + event.direction.length() / 8));
            case MODULE_BUILT -> effect(Sound.BUILD, null, 0.9);
            case MODULE_DEMOLISHED -> effect(Sound.RAM, null, 0.8);
            case MASS_SPENT -> shard(Sound.RED_SHARD);
            case ROCK_COLLECTED -> shard(Sound.ABSORB);
            case ROCK_DOCKED, SITE_REACHED -> effect(Sound.LATCH, null, 1);
            case ROCK_SHATTERED -> effect(Sound.SHATTER, null, 0.8);
            case ROCK_SHOT, RAIDER_DESTROYED -> effect(Sound.EXPLOSION, null, 0.4);
            case ROCK_LOST -> effect(Sound.FLING, event.position, 0.5);
            case ROCKS_COLLIDED -> effect(Sound.BUMP, event.position, 1);
            case BASE_HIT -> {
                battleSeconds = BATTLE_LINGERS_SECONDS;
                effect(Sound.HURT, null, Math.min(1, 0.3 + event.value / 10.0));
            }
            case DEFENCE_FIRED -> effect(Sound.PLASMA, null, 0.6);
            case RAIDER_FIRED -> effect(Sound.ENEMY_SHOT, null, 0.5);
            case STORY_TOLD -> signal(Sound.OMEN);
            case PLAN_UPSET -> signal(Sound.ALARM);
            case ORDER_REFUSED -> signal(Sound.REFUSED);
            case ZONE_LEFT -> signal(Sound.SIREN);
            case HOLE_ENTERED -> signal(Sound.JUMP);
            case BASE_DESTROYED -> effect(Sound.EXPLOSION, null, 1);
            case LEVEL_CLEARED -> {
                battleSeconds = 0;
                signal(Sound.JUMP);
            }
        }
    }

    @Override
    public void signal(Sound sound) {
        play(sound, null, volumes.menus.get(), 1);
    }

    @Override
    public void playMusic(Seed seed) {
        jukebox.request(seed);
    }

    @Override
    public void close() {
        jukebox.close();
        voices.close();
        speakers.close();
    }

    /** With no device it is dropped, or all that had waited would sound at once on the next. */
    private void play(Sound sound, @Nullable Vector3dc at, double gain, double pitch) {
        if (speakers.isConnected()) {
            voices.play(sound, at, gain, pitch);
        }
    }

    private void effect(Sound sound, @Nullable Vector3dc at, double gain) {
        play(sound, at, gain * volumes.effects.get(), 1 + variety.uniform(-PITCH_VARIETY, PITCH_VARIETY));
    }

    private void shard(Sound sound) {
        streak = sinceShard < STREAK_SECONDS ? Math.min(12, streak + 1) : 0;
        sinceShard = 0;
        play(sound, null, volumes.effects.get(), Math.pow(2, streak / 12.0));
    }
}
