package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Attack;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The enemy's bolts and missiles in flight. */
public final class EnemyFire {
    private static final double RADIUS = 0.16;
    private static final double LIFE_SECONDS = 7;
    private static final double DECOY_RANGE = 24;
    private static final double DECOY_REACHED = 1.5;

    /** One of them. */
    public static final class Bolt implements Component {
        public final Vector3d direction = new Vector3d();
        public double speed;

        private double damage;
        private double blastRadius;
        private double turnRate;
        private double seconds;
        private int cause;
        private int quarry;

        @Override
        public void addTo(StateHash hash) {
            hash.add(damage).add(quarry);
        }
    }

    public final Store<Bolt> bolts;

    private final World world;
    private final Harm harm;
    private final Flares flares;
    private final Tracer tracer;
    private final Transform pose = new Transform();
    private final Vector3d way = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    public EnemyFire(World world, Doors doors, Harm harm, Flares flares) {
        this.world = world;
        this.harm = harm;
        this.flares = flares;
        tracer = new Tracer(world, doors, harm.targets);
        bolts = world.entities.store(Bolt::new);
    }

    /** The figure's model is the kind of enemy, by its position, and its variant is the rank. */
    public void fire(Attack attack, double damage, Vector3dc from, Vector3dc direction, int kind, int rank) {
        pose.set(from).turnToward(way.set(0, 0, 1), direction, Math.PI, scratch);
        int id = world.spawn(pose);
        boolean homes = attack.turnRate() > 0;
        world.appearances.add(id).set(homes ? RaidLook.HOSTILE_MISSILE : CombatLook.ENEMY_BULLET, kind, rank, 1);
        Bolt bolt = bolts.add(id);
        bolt.direction.set(direction);
        bolt.speed = attack.speed();
        bolt.damage = damage;
        bolt.blastRadius = attack.radius();
        bolt.turnRate = attack.turnRate();
        bolt.seconds = 0;
        bolt.cause = Cause.ofFoe(kind);
        bolt.quarry = homes ? world.player : Entities.NONE;
    }

    /** How many missiles are chasing the player. */
    public int incoming() {
        int count = 0;
        for (int place = 0; place < bolts.size(); place++) {
            count += bolts.at(place).quarry == world.player ? 1 : 0;
        }
        return count;
    }

    public void step() {
        for (int place = 0; place < bolts.size(); place++) {
            Bolt bolt = bolts.at(place);
            Transform flight = world.transforms.get(bolts.id(place));
            bolt.seconds += World.TICK_SECONDS;
            boolean isSpent = (bolt.turnRate > 0 && steer(bolt, flight)) || bolt.seconds > LIFE_SECONDS;
            boolean hit = tracer.atPlayer(flight.position, bolt.direction, bolt.speed * World.TICK_SECONDS, RADIUS);
            flight.position.set(tracer.point);
            if (hit || isSpent) {
                world.entities.delete(bolts.id(place));
                land(bolt, hit, world.appearances.get(bolts.id(place)).variant);
            }
        }
    }

    /** Returns whether it has reached a flare. */
    private boolean steer(Bolt missile, Transform flight) {
        int flare = missile.quarry == world.player ? flares.near(flight.position, DECOY_RANGE) : Entities.NONE;
        missile.quarry = flare == Entities.NONE ? missile.quarry : flare;
        if (!world.entities.exists(missile.quarry)) {
            return false;
        }
        Vector3dc goal = world.position(missile.quarry);
        Directions.between(flight.position, goal, way);
        flight.turnToward(missile.direction, way, missile.turnRate * World.TICK_SECONDS, scratch);
        flight.forward(missile.direction);
        return missile.quarry != world.player && flight.position.distance(goal) < DECOY_REACHED;
    }

    private void land(Bolt bolt, boolean hit, int rank) {
        if (bolt.blastRadius > 0) {
            harm.explode(tracer.point.fma(-2 * RADIUS, bolt.direction), bolt.blastRadius, bolt.damage, bolt.cause);
        } else if (tracer.entity == world.player) {
            harm.hurtPlayer(
                    bolt.damage, bolt.cause, world.position(world.player).sub(bolt.direction, way));
        } else if (hit) {
            world.announce(CombatEvent.WALL_HIT, tracer.point, rank).direction.set(tracer.normal);
        }
    }
}
