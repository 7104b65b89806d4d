package dev.pcg.game.combat.enemy;

import dev.pcg.game.combat.weapon.Damage;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Level;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a raid's enemies: each keeps its role's distance from a player in sight, and hunts one who is not. */
public final class Pursuit {
    private static final int FLOW_FIELD_TICKS = 20;
    private static final double RETHINK_SECONDS = 0.3;
    private static final double RESPONSE = 2.5;
    private static final double DASH_SPEED = 22;
    private static final double REBOUND_SPEED = 9;

    private final World world;
    private final Enemies enemies;
    private final Damage damage;
    private final FlowField flowField;
    private final Vector3d toPlayer = new Vector3d();
    private final Vector3d heading = new Vector3d();
    private final Vector3d nose = new Vector3d();
    private int ticks;

    public Pursuit(World world, Enemies enemies, Damage damage, Level level) {
        this.world = world;
        this.enemies = enemies;
        this.damage = damage;
        flowField = new FlowField(world, level.navigation());
    }

    public void step(int keys) {
        if (ticks++ % FLOW_FIELD_TICKS == 0) {
            flowField.spread(keys);
        }
        for (int place = 0; place < enemies.minds.size(); place++) {
            Mind mind = enemies.minds.at(place);
            int id = enemies.minds.id(place);
            Directions.between(world.position(id), world.position(world.player), toPlayer);
            if (mind.dashSeconds > 0) {
                dash(id, mind);
            } else if (mind.rank.speed() > 0) {
                fly(id, mind);
            }
        }
    }

    private void fly(int id, Mind mind) {
        Transform ship = world.transforms.get(id);
        mind.secondsToNewGoal -= World.TICK_SECONDS;
        if (mind.awake && mind.secondsToNewGoal <= 0) {
            mind.secondsToNewGoal = RETHINK_SECONDS;
            Vector3dc player = world.position(world.player);
            if (mind.seesPlayer && world.isClear(ship.position, player, 0.5)) {
                player.fma(-mind.role.distance, toPlayer, mind.goal)
                        .fma(5, toPlayer.cross(world.rng.unitVector(heading), heading));
                mind.secondsToNewGoal = world.rng.uniform(0.6, 1.6);
            } else if (mind.role == Role.BOSS || !flowField.follow(ship.position, mind.reach / 2, mind.goal)) {
                mind.goal.set(ship.position);
            }
        }
        double speed = mind.awake ? Math.min(mind.rank.speed(), 3 * ship.position.distance(mind.goal)) : 0;
        Directions.between(ship.position, mind.goal, heading);
        if (!mind.seesPlayer && speed > 1) {
            ship.turnToward(ship.forward(nose), heading, mind.rank.turnRate() * World.TICK_SECONDS, toPlayer);
        }
        world.velocity(id).lerp(heading.mul(speed), RESPONSE * World.TICK_SECONDS);
    }

    /** It cannot steer while it charges, so it can be sidestepped. */
    private void dash(int id, Mind mind) {
        mind.dashSeconds -= World.TICK_SECONDS;
        world.transforms.get(id).forward(world.velocity(id)).mul(DASH_SPEED);
        if (mind.seesPlayer
                && world.position(id).distance(world.position(world.player)) < mind.reach + Flight.RADIUS + 0.4) {
            mind.dashSeconds = 0;
            world.velocity(world.player).fma(REBOUND_SPEED, toPlayer);
            toPlayer.negate().mul(REBOUND_SPEED, world.velocity(id));
            damage.hurtPlayer(mind.warhead.damage(), world.position(id), toPlayer);
        }
    }
}
