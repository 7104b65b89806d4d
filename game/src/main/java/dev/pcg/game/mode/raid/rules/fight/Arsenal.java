package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.GunAim;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.WeaponType;
import dev.pcg.game.mode.raid.rules.gear.Behaviours;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The two triggers. A dry gun slowly makes its own rounds, so there is always a way to fight. */
public final class Arsenal {
    public static final double FLARE_ENERGY = 6;

    private static final double FLARE_SECONDS = 0.5;
    private static final double DRY_SECONDS = 0.3;
    private static final double SPLIT_CONE = 0.06;
    private static final double SEEKING_SPLIT_CONE = 0.25;

    /** A gun with less than this many seconds of fire left makes rounds, at a share of the rate that it fires them. */
    private static final double RESERVE_SECONDS = 3;

    private static final double RESERVE_RATE = 0.4;

    private final World world;
    private final Career career;
    private final Systems systems;
    private final Shots shots;
    private final Flares flares;
    private final Harm harm;
    private final GunAim gunAim;
    private final Vector3d muzzle = new Vector3d();
    private final Vector3d aim = new Vector3d();
    private final Vector3d ray = new Vector3d();
    private final Vector3d across = new Vector3d();
    private double cooldownSeconds;
    private double secondarySeconds;
    private double chargeSeconds;
    private int ticks;
    private int side = 1;

    public Arsenal(World world, Career career, Systems systems, Shots shots, Flares flares, Harm harm) {
        this.world = world;
        this.career = career;
        this.systems = systems;
        this.shots = shots;
        this.flares = flares;
        this.harm = harm;
        gunAim = new GunAim(world);
    }

    public void clear() {
        cooldownSeconds = 0;
        secondarySeconds = 0;
        chargeSeconds = 0;
        ticks = 0;
        side = 1;
    }

    public Gun gun() {
        return Objects.requireNonNull(career.loadout().gun(career.weapon));
    }

    /** Null for flares, and where none is fitted. */
    public @Nullable Gun launcher(Secondary secondary) {
        return secondary.slot == null ? null : career.loadout().gun(secondary.slot);
    }

    public boolean canFire(Gun gun) {
        return (gun.magazine() == 0 || career.rounds(gun.slot()) > 0) && systems.energy >= gun.heat();
    }

    public boolean canFire(Secondary secondary) {
        Gun launcher = launcher(secondary);
        return secondary == Secondary.FLARE ? systems.energy >= FLARE_ENERGY : launcher != null && canFire(launcher);
    }

    /** From 0 to 1. */
    public double charge() {
        return chargeSeconds == 0 ? 0 : Math.min(1, chargeSeconds / gun().chargeSeconds());
    }

    public boolean isLockedOn() {
        Gun launcher = launcher(career.secondary);
        Transform ship = world.transforms.get(world.player);
        return launcher != null && shots.quarry(launcher, ship.position, ship.forward(ray)) != Entities.NONE;
    }

    public void choose(int position) {
        if (position < Slot.WEAPONS.size() && career.fitted(Slot.WEAPONS.get(position)) != null) {
            career.weapon = Slot.WEAPONS.get(position);
            chargeSeconds = 0;
        }
    }

    public void chooseSecondary(int position) {
        Secondary wanted = Secondary.ALL.get(Math.min(position, Secondary.ALL.size() - 1));
        career.secondary = wanted == Secondary.FLARE || launcher(wanted) != null ? wanted : career.secondary;
    }

    public void step(boolean firing, boolean firingSecondary) {
        makeRounds();
        cooldownSeconds -= World.TICK_SECONDS;
        if (cooldownSeconds <= 0) {
            pull(gun(), firing);
        }
        cooldownSeconds = Math.max(0, cooldownSeconds);
        secondarySeconds = Math.max(0, secondarySeconds - World.TICK_SECONDS);
        if (firingSecondary && secondarySeconds == 0) {
            pullSecondary();
        }
    }

    public void addTo(StateHash hash) {
        hash.add(cooldownSeconds).add(secondarySeconds).add(chargeSeconds).add(ticks);
    }

    private void makeRounds() {
        ticks++;
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            Gun gun = career.loadout().gun(Slot.WEAPONS.get(i));
            if (gun != null
                    && gun.magazine() > 0
                    && career.rounds(gun.slot()) * gun.cooldownSeconds() < RESERVE_SECONDS
                    && ticks % (int) Math.ceil(World.TICKS_PER_SECOND * gun.cooldownSeconds() / RESERVE_RATE) == 0) {
                career.addRounds(gun.slot(), 1);
            }
        }
    }

    /** A gun that charges fires when the trigger is let go. */
    private void pull(Gun gun, boolean held) {
        boolean charges = gun.behaviours().charge() > 0;
        if (held && !canFire(gun)) {
            cooldownSeconds += DRY_SECONDS;
            world.announce(CombatEvent.WEAPON_EMPTY, world.position(world.player), 0);
        } else if (held && charges) {
            chargeSeconds += World.TICK_SECONDS;
        } else if (held || chargeSeconds > 0) {
            double share = charges ? Math.max(1, charge() * gun.behaviours().charge()) : 1;
            chargeSeconds = 0;
            if (canFire(gun)) {
                cooldownSeconds += gun.cooldownSeconds();
                fire(gun, share);
                world.announce(CombatEvent.WEAPON_FIRED, muzzle, gun.slot().ordinal())
                        .direction
                        .set(aim);
            }
        }
    }

    /** With nothing left in the launcher, the trigger goes over to flares. */
    private void pullSecondary() {
        Gun launcher = launcher(career.secondary);
        if (!canFire(career.secondary)) {
            secondarySeconds = FLARE_SECONDS;
            career.secondary = canFire(Secondary.MISSILE)
                    ? Secondary.MISSILE
                    : canFire(Secondary.MINE) ? Secondary.MINE : Secondary.FLARE;
            world.announce(CombatEvent.WEAPON_EMPTY, world.position(world.player), 0);
        } else if (launcher == null) {
            secondarySeconds = FLARE_SECONDS;
            systems.energy -= FLARE_ENERGY;
            gunAim.aim(0, muzzle, aim);
            flares.fire(muzzle, aim);
            world.announce(RaidEvent.FLARE_FIRED, muzzle, 0).direction.set(aim);
        } else {
            secondarySeconds = launcher.cooldownSeconds();
            fire(launcher, 1);
            world.announce(
                            career.secondary == Secondary.MINE ? RaidEvent.MINE_LAID : RaidEvent.MISSILE_FIRED,
                            muzzle,
                            0)
                    .direction
                    .set(aim);
        }
    }

    private void fire(Gun gun, double strength) {
        WeaponType type = gun.type();
        career.addRounds(gun.slot(), gun.magazine() > 0 ? -1 : 0);
        systems.energy -= gun.heat();
        side = -side;
        gunAim.aim(type.kick() == 0 ? side : 0, muzzle, aim);
        world.velocity(world.player).fma(-type.kick(), aim);
        if (type.delivery() == WeaponType.Delivery.RAM) {
            ram(gun, strength);
            return;
        }
        int quarry = gun.speed() == 0 ? shots.quarry(gun, muzzle, aim) : Entities.NONE;
        if (quarry != Entities.NONE) {
            Directions.between(muzzle, world.position(quarry), aim);
        }
        if (type.delivery() == WeaponType.Delivery.SCATTER) {
            aim.fma(type.cone() * world.rng.nextDouble(), world.rng.unitVector(ray))
                    .normalize();
        }
        for (int i = 0; i < type.rays(); i++) {
            shots.fire(
                    gun,
                    strength * type.share(),
                    muzzle,
                    Cones.onRing(aim, i == 0 ? 0 : type.cone(), i / Math.max(1.0, type.rays() - 1), ray, across));
        }
        int split = gun.behaviours().split();
        double cone = gun.speed() > 0 && gun.behaviours().homing() > 0 ? SEEKING_SPLIT_CONE : SPLIT_CONE;
        for (int i = 0; i < split; i++) {
            shots.fire(
                    gun,
                    strength * Behaviours.SPLIT_SHARE,
                    muzzle,
                    Cones.onRing(aim, cone, (double) i / split, ray, across));
        }
    }

    private void ram(Gun gun, double strength) {
        harm.tally.shots++;
        double cone = gun.type().cone();
        int struck = harm.seek(muzzle, aim, 1 / Math.sqrt(1 + cone * cone), gun.range());
        if (struck == Entities.NONE) {
            // It can still break a mine or a crystal, and knock on a door.
            harm.tally.shots--;
            shots.fire(gun, strength, muzzle, aim);
            return;
        }
        harm.hit(
                struck,
                gun,
                strength,
                world.position(struck).fma(-harm.targets.get(struck).radius, aim, ray),
                aim.negate(across));
        world.velocity(world.player).fma(2 * gun.type().kick(), aim);
    }
}
