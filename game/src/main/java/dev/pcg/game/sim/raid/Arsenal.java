package dev.pcg.game.sim.raid;

import dev.pcg.game.content.Slot;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Layers;
import dev.pcg.game.sim.Look;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.collision.Contact;
import dev.pcg.game.sim.combat.Bullets;
import dev.pcg.game.sim.combat.Damage;
import dev.pcg.game.sim.combat.Sights;
import dev.pcg.game.sim.ecs.Directions;
import dev.pcg.game.sim.ecs.StateHash;
import org.joml.Vector3d;

/** Fires the chosen weapon. The ram takes nothing and a dry pistol makes its own rounds, so there is always a way to fight. */
public final class Arsenal {
    private static final int RING_RAYS = 6;
    private static final double SHOTGUN_CONE = 0.075;
    private static final double RAM_CONE = 0.3;
    private static final double RAM_LUNGE = 7;
    private static final double SHOTGUN_KICK = 4;
    private static final double CHAINGUN_SPREAD = 0.02;
    private static final double DRY_SECONDS = 0.3;
    private static final int RESERVE_ROUNDS = 6;
    private static final int RESERVE_TICKS = World.TICKS_PER_SECOND;

    int shots;

    private final World world;
    private final Career career;
    private final Systems systems;
    private final Bullets bullets;
    private final Damage damage;
    private final Sights sights;
    private final Contact hit = new Contact();
    private final Vector3d muzzle = new Vector3d();
    private final Vector3d aim = new Vector3d();
    private final Vector3d ray = new Vector3d();
    private final Vector3d across = new Vector3d();
    private double cooldownSeconds;
    private int ticks;
    private int side = 1;

    Arsenal(World world, Career career, Systems systems, Bullets bullets, Damage damage) {
        this.world = world;
        this.career = career;
        this.systems = systems;
        this.bullets = bullets;
        this.damage = damage;
        sights = new Sights(world);
    }

    public boolean canFire(Gun gun) {
        return (gun.magazine() == 0 || career.rounds(gun.slot()) > 0) && systems.energy >= gun.heat();
    }

    void choose(int position) {
        if (position < Slot.WEAPONS.size() && career.fitted(Slot.WEAPONS.get(position)) != null) {
            career.weapon = Slot.WEAPONS.get(position);
        }
    }

    void step(boolean firing) {
        if (++ticks % RESERVE_TICKS == 0 && career.rounds(Slot.PISTOL) < RESERVE_ROUNDS) {
            career.rounds[Slot.PISTOL.ordinal()]++;
        }
        cooldownSeconds -= World.TICK_SECONDS;
        Gun gun = career.loadout().gun(career.weapon);
        if (firing && gun != null && cooldownSeconds <= 0) {
            cooldownSeconds += canFire(gun) ? gun.cooldownSeconds() : DRY_SECONDS;
            if (canFire(gun)) {
                fire(gun);
            } else {
                world.announce(EventKind.WEAPON_EMPTY, world.position(world.player), 0);
                choose(gun.magazine() > 0 ? Slot.PISTOL.ordinal() : gun.slot().ordinal());
            }
        }
        cooldownSeconds = Math.max(0, cooldownSeconds);
    }

    /** Fills a share of every magazine. */
    void reload(double share) {
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            Gun gun = career.loadout().gun(Slot.WEAPONS.get(i));
            // A laser leaves the rounds of its slot for the next gun that takes them.
            if (gun != null && career.rounds[i] < gun.magazine()) {
                career.rounds[i] = Math.min(gun.magazine(), career.rounds[i] + (int) Math.ceil(share * gun.magazine()));
            }
        }
    }

    void addTo(StateHash hash) {
        hash.add(cooldownSeconds).add(shots).add(ticks);
    }

    private void fire(Gun gun) {
        career.rounds[gun.slot().ordinal()] -= gun.magazine() > 0 ? 1 : 0;
        systems.energy -= gun.heat();
        side = -side;
        sights.aim(gun.slot() == Slot.RAM || gun.slot() == Slot.SHOTGUN ? 0 : side, muzzle, aim);
        world.announce(EventKind.WEAPON_FIRED, muzzle, gun.slot().ordinal())
                .direction
                .set(aim);
        shots += gun.slot() == Slot.SHOTGUN ? 1 + RING_RAYS : 1;
        switch (gun.slot()) {
            case CHAINGUN ->
                shoot(gun, 1, aim.fma(CHAINGUN_SPREAD * world.rng.nextDouble(), world.rng.unitVector(ray), ray));
            case SHOTGUN -> {
                world.velocity(world.player).fma(-SHOTGUN_KICK, aim);
                for (int i = 0; i <= RING_RAYS; i++) {
                    shoot(gun, Gun.PELLET_SHARE, inRing(i, SHOTGUN_CONE));
                }
            }
            case RAM -> ram(gun);
            case PLASMA -> bullets.fire(muzzle, aim, gun.speed(), gun.warhead(), Look.PLASMA);
            case ROCKETS -> bullets.fire(muzzle, aim, gun.speed(), gun.warhead(), Look.ROCKET);
            default -> shoot(gun, 1, ray.set(aim));
        }
    }

    private void shoot(Gun gun, double share, Vector3d way) {
        if (world.physics.raycast(muzzle, way.normalize(gun.range()), Layers.TARGETS, hit)) {
            damage.land(gun.warhead(), share * (1 - hit.point.distance(muzzle) / gun.range()), hit, aim);
        }
        hit.point.sub(
                muzzle, world.announce(EventKind.TRACER, muzzle, gun.slot().ordinal()).direction);
    }

    /** It strikes the first thing in a wide cone. */
    private void ram(Gun gun) {
        world.velocity(world.player).fma(RAM_LUNGE, aim);
        for (int i = 0; i <= RING_RAYS; i++) {
            if (world.physics.raycast(muzzle, inRing(i, RAM_CONE).normalize(gun.range()), Layers.TARGETS, hit)
                    && damage.hulls.has(hit.second)) {
                damage.land(gun.warhead(), 1, hit, aim);
                world.velocity(world.player).fma(-2 * RAM_LUNGE, aim);
                return;
            }
        }
    }

    /** The first goes straight. */
    private Vector3d inRing(int index, double cone) {
        double angle = 2 * Math.PI * index / RING_RAYS;
        Directions.across(aim, across)
                .cross(aim, ray)
                .mul(StrictMath.sin(angle))
                .fma(StrictMath.cos(angle), across);
        return ray.mul(index == 0 ? 0 : cone).add(aim);
    }
}
