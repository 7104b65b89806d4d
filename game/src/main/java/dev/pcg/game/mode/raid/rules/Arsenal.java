package dev.pcg.game.mode.raid.rules;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Bullets;
import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.combat.weapon.Gun;
import dev.pcg.game.combat.weapon.GunAim;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.combat.weapon.WeaponType;
import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;

/** Fires the chosen weapon. The ram takes nothing and a dry pistol makes its own rounds, so there is always a way to fight. */
public final class Arsenal {

    private static final double DRY_SECONDS = 0.3;
    private static final int RESERVE_ROUNDS = 6;
    private static final int RESERVE_TICKS = World.TICKS_PER_SECOND;

    int shots;

    private final World world;
    private final Career career;
    private final Systems systems;
    private final Bullets bullets;
    private final Damage damage;
    private final GunAim sights;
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
        sights = new GunAim(world);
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
                world.announce(CombatEvent.WEAPON_EMPTY, world.position(world.player), 0);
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
        world.announce(CombatEvent.WEAPON_FIRED, muzzle, gun.slot().ordinal())
                .direction
                .set(aim);
        WeaponType type = gun.type();
        shots += type.delivery() == WeaponType.Delivery.RING ? type.rays() : 1;
        world.velocity(world.player).fma(-type.kick(), aim);
        switch (type.delivery()) {
            case RAY -> shoot(gun, ray.set(aim));
            case SCATTER -> shoot(gun, aim.fma(type.cone() * world.rng.nextDouble(), world.rng.unitVector(ray), ray));
            case RING -> {
                for (int i = 0; i < type.rays(); i++) {
                    shoot(gun, inRing(i, type));
                }
            }
            case RAM -> ram(gun);
            case BOLT -> bullets.fire(muzzle, aim, gun.speed(), gun.warhead(), CombatLook.PLASMA);
            case ROCKET -> bullets.fire(muzzle, aim, gun.speed(), gun.warhead(), CombatLook.ROCKET);
        }
    }

    private void shoot(Gun gun, Vector3d way) {
        if (world.physics.raycast(muzzle, way.normalize(gun.range()), Layers.TARGETS, hit)) {
            damage.land(gun.warhead(), gun.type().share() * (1 - hit.point.distance(muzzle) / gun.range()), hit, aim);
        }
        hit.point.sub(
                muzzle, world.announce(CombatEvent.TRACER, muzzle, gun.slot().ordinal()).direction);
    }

    /** It strikes the first thing in a wide cone. */
    private void ram(Gun gun) {
        for (int i = 0; i < gun.type().rays(); i++) {
            if (world.physics.raycast(muzzle, inRing(i, gun.type()).normalize(gun.range()), Layers.TARGETS, hit)
                    && damage.hulls.has(hit.second)) {
                damage.land(gun.warhead(), 1, hit, aim);
                world.velocity(world.player).fma(2 * gun.type().kick(), aim);
                return;
            }
        }
    }

    /** The first goes straight. */
    private Vector3d inRing(int index, WeaponType type) {
        double angle = 2 * Math.PI * index / (type.rays() - 1);
        Directions.across(aim, across)
                .cross(aim, ray)
                .mul(StrictMath.sin(angle))
                .fma(StrictMath.cos(angle), across);
        return ray.mul(index == 0 ? 0 : type.cone()).add(aim);
    }
}
