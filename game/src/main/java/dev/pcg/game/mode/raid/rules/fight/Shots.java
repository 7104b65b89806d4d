package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.WeaponType;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The player's rays, projectiles and mines, which home, bounce and pierce as their gun says. */
public final class Shots {
    public static final double SEEKING_RANGE = 70;

    /** A projectile turns so many radians a second for each degree within which it seeks. */
    private static final double TURN_PER_DEGREE = 0.11;

    private static final double SEEK_SECONDS = 0.2;
    private static final double BOUNCE_RANGE = 30;
    private static final double OFF_THE_WALL = 0.3;
    private static final double MINE_THROW = 7;
    private static final double MINE_DRAG = 2;
    private static final double MINE_ARMING_SECONDS = 0.6;
    private static final double MINE_LIFE_SECONDS = 90;
    private static final double MINE_SENSES = 11;
    private static final double MINE_CREEP = 9;
    private static final double MINE_TRIGGER = 2;

    private final World world;
    private final Doors doors;
    private final Harm harm;
    private final Store<Hull> crystals;
    private final Store<Shot> shots;
    private final Tracer tracer;
    private final Shot ray = new Shot();
    private final Transform pose = new Transform();
    private final Vector3d start = new Vector3d();
    private final Vector3d wanted = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    public Shots(World world, Doors doors, Harm harm, Store<Hull> crystals) {
        this.world = world;
        this.doors = doors;
        this.harm = harm;
        this.crystals = crystals;
        shots = world.entities.store(Shot::new);
        tracer = new Tracer(world, doors, harm.targets);
    }

    /** What a gun's shot would home on, or {@link Entities#NONE}. */
    public int quarry(Gun gun, Vector3dc from, Vector3dc direction) {
        double degrees = gun.behaviours().homing();
        return degrees > 0
                ? harm.seek(from, direction, StrictMath.cos(degrees * Math.PI / 180), SEEKING_RANGE)
                : Entities.NONE;
    }

    /** Fires one ray or projectile, with a share of its gun's damage. */
    public void fire(Gun gun, double share, Vector3dc from, Vector3dc direction) {
        harm.tally.shots++;
        Look look = switch (gun.type().delivery()) {
            case BOLT -> CombatLook.PLASMA;
            case ROCKET -> CombatLook.ROCKET;
            case MISSILE -> RaidLook.MISSILE;
            case MINE -> RaidLook.OWN_MINE;
            default -> null;
        };
        if (look == null) {
            advance(ray.set(gun, share, direction), start.set(from), gun.range());
            return;
        }
        pose.set(from).turnToward(wanted.set(0, 0, 1), direction, Math.PI, scratch);
        int id = world.spawn(pose);
        world.appearances.add(id).set(look, 0, 0, Math.sqrt(share));
        Shot shot = shots.add(id).set(gun, share, direction);
        shot.speed = look == RaidLook.OWN_MINE ? MINE_THROW : shot.speed;
        shot.quarry = quarry(gun, from, direction);
    }

    public void step() {
        for (int place = 0; place < shots.size(); place++) {
            Shot shot = shots.at(place);
            Transform flight = world.transforms.get(shots.id(place));
            boolean looks =
                    (int) ((shot.seconds + World.TICK_SECONDS) / SEEK_SECONDS) > (int) (shot.seconds / SEEK_SECONDS);
            shot.seconds += World.TICK_SECONDS;
            boolean goesOn = shot.gun().type().delivery() == WeaponType.Delivery.MINE
                    ? lieInWait(shot, flight.position, looks)
                    : fly(shot, flight, looks);
            if (!goesOn) {
                world.entities.delete(shots.id(place));
            }
        }
    }

    private boolean fly(Shot shot, Transform flight, boolean looks) {
        Gun gun = shot.gun();
        if (looks && !harm.targets.has(shot.quarry)) {
            shot.quarry = quarry(gun, flight.position, shot.direction);
        }
        if (harm.targets.has(shot.quarry)) {
            Directions.between(flight.position, world.position(shot.quarry), wanted);
            double most = TURN_PER_DEGREE * gun.behaviours().homing() * World.TICK_SECONDS;
            flight.turnToward(shot.direction, wanted, most, scratch);
            flight.forward(shot.direction);
        }
        int bounces = shot.bounces;
        boolean goesOn = advance(shot, flight.position, shot.speed * World.TICK_SECONDS) && shot.flown < gun.range();
        if (bounces != shot.bounces) {
            flight.turnToward(flight.forward(wanted), shot.direction, Math.PI, scratch);
        }
        return goesOn;
    }

    private boolean lieInWait(Shot mine, Vector3d at, boolean looks) {
        if (looks && mine.seconds > MINE_ARMING_SECONDS) {
            mine.quarry = harm.nearest(at, MINE_SENSES);
        }
        mine.speed *= 1 - MINE_DRAG * World.TICK_SECONDS;
        if (harm.targets.has(mine.quarry)) {
            if (at.distance(world.position(mine.quarry)) < MINE_TRIGGER + harm.targets.get(mine.quarry).radius) {
                harm.tally.hits++;
                harm.explode(at, mine.gun(), mine.share, Entities.NONE);
                return false;
            }
            Directions.between(at, world.position(mine.quarry), mine.direction);
            mine.speed = MINE_CREEP;
        }
        double step = mine.speed * World.TICK_SECONDS;
        if (step > 1e-3 && !tracer.atWalls(at, mine.direction, step + OFF_THE_WALL)) {
            at.fma(step, mine.direction);
        }
        return mine.seconds < MINE_LIFE_SECONDS;
    }

    /** Moves a shot on by some metres, and returns whether it is still in flight. */
    private boolean advance(Shot shot, Vector3d at, double metres) {
        for (double left = metres; left > 0; left -= tracer.metres) {
            boolean hit = tracer.atTargets(at, shot.direction, left, shot);
            if (shot.speed == 0) {
                tracer.point.sub(
                        at,
                        world.announce(CombatEvent.TRACER, at, shot.gun().slot().ordinal()).direction);
            }
            at.set(tracer.point);
            shot.flown += tracer.metres;
            if (!hit) {
                break;
            }
            if (!(harm.targets.has(tracer.entity) ? strike(shot, at) : rebound(shot, at))) {
                return false;
            }
        }
        return true;
    }

    private boolean strike(Shot shot, Vector3d at) {
        Gun gun = shot.gun();
        double share = shot.share * (shot.speed == 0 ? 1 - shot.flown / gun.range() : 1);
        harm.hit(tracer.entity, gun, share, at, tracer.normal);
        if (gun.blastRadius() > 0) {
            harm.explode(at, gun, share, tracer.entity);
        }
        shot.hitBefore = shot.lastHit;
        shot.lastHit = tracer.entity;
        shot.quarry = Entities.NONE;
        return shot.pierces-- > 0;
    }

    private boolean rebound(Shot shot, Vector3d at) {
        at.fma(OFF_THE_WALL, tracer.normal);
        if (tracer.door != Doors.NONE) {
            doors.knock(tracer.door, at, true);
        }
        if (crystals.has(tracer.entity)) {
            crystals.get(tracer.entity).points = 0;
        }
        boolean bounces = shot.bounces-- > 0;
        world.announce(bounces ? RaidEvent.RICOCHET : CombatEvent.WALL_HIT, tracer.point, 0)
                .direction
                .set(tracer.normal);
        if (bounces) {
            int next = harm.seek(at, tracer.normal, 0, BOUNCE_RANGE);
            if (next == Entities.NONE) {
                shot.direction.reflect(tracer.normal).normalize();
            } else {
                Directions.between(at, world.position(next), shot.direction);
            }
        } else if (shot.gun().blastRadius() > 0) {
            harm.explode(at, shot.gun(), shot.share, Entities.NONE);
        }
        return bounces;
    }
}
