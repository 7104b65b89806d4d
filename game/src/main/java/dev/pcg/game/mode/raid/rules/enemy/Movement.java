package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Phase;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.fight.Harm;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns and flies each enemy by its tactic. */
final class Movement {
    /** They give up on a player who is further than this by the way. */
    private static final double HUNTING_RANGE = 90;

    private static final int FLOW_FIELD_TICKS = 20;
    private static final double RETHINK_SECONDS = 0.35;
    private static final double RESPONSE = 3;
    private static final double LEVELLING_RATE = 1.5;
    private static final double REBOUND_SPEED = 9;
    private static final double CRASH_STUN_SECONDS = 2.2;
    private static final double ESCORT_GAP = 7;

    /** A boss keeps within this of where it started. */
    private static final double LEASH = 13;

    private final World world;
    private final Doors doors;
    private final Harm harm;
    private final Vector3d toPlayer = new Vector3d();
    private final Vector3d heading = new Vector3d();
    private final Vector3d nose = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private @Nullable FlowField field;
    private int ticksToSpread;

    Movement(World world, Doors doors, Harm harm) {
        this.world = world;
        this.doors = doors;
        this.harm = harm;
    }

    void enter(Waypoints waypoints) {
        field = new FlowField(waypoints, Doors.Traveller.ENEMY);
        ticksToSpread = 0;
    }

    void leave() {
        field = null;
    }

    void startTick() {
        ticksToSpread--;
    }

    void step(int id, Foe foe) {
        Transform ship = world.transforms.get(id);
        Phase phase = foe.phase();
        Directions.between(ship.position, world.position(world.player), toPlayer);
        if (foe.dashSeconds > 0) {
            dash(id, foe);
            return;
        }
        boolean isStunned = harm.targets.get(id).stunSeconds > 0;
        double speed = 0;
        if (phase.tactic() != Phase.Tactic.HOLD) {
            foe.rethinkSeconds -= World.TICK_SECONDS;
            if (foe.rethinkSeconds <= 0) {
                rethink(ship.position, foe);
            }
            double top = phase.speed() * Tuning.RUN.growth().pace(foe.rank);
            speed = isStunned ? 0 : Math.min(top, 4 * ship.position.distance(foe.goal));
            Directions.between(ship.position, foe.goal, heading);
            world.velocity(id).lerp(heading.mul(speed, scratch), RESPONSE * World.TICK_SECONDS);
        }
        boolean faces = foe.seesPlayer && !isFleeing(foe);
        if (!isStunned && foe.type.tier() != FoeType.Tier.REACTOR && (faces || speed > 1)) {
            ship.turnToward(
                    ship.forward(nose), faces ? toPlayer : heading, foe.type.turnRate() * World.TICK_SECONDS, scratch);
            ship.turn(ship.forward(nose), ship.right(scratch).y * LEVELLING_RATE * World.TICK_SECONDS);
        }
    }

    private static boolean isFleeing(Foe foe) {
        return foe.phase().tactic() == Phase.Tactic.FLEE || foe.hasStolen;
    }

    private void rethink(Vector3dc at, Foe foe) {
        Phase phase = foe.phase();
        Vector3dc player = world.position(world.player);
        double radius = Math.min(foe.type.radius(), Flight.RADIUS);
        foe.rethinkSeconds = RETHINK_SECONDS;
        foe.goal.set(at);
        if (foe.isCommon()) {
            doors.admit(at);
        }
        if (isFleeing(foe)) {
            if (at.distance(player) < phase.distance()) {
                foe.waypoint = field().flee(at, radius, foe.waypoint, foe.goal);
            }
        } else if (phase.tactic() == Phase.Tactic.ESCORT && world.entities.isAlive(foe.patient)) {
            Vector3dc patient = world.position(foe.patient);
            patient.fma(ESCORT_GAP, Directions.between(player, patient, heading), foe.goal);
        } else if (foe.seesPlayer && (!foe.isCommon() || world.isClear(at, player, radius / 2))) {
            takePosition(foe, player);
        } else if (foe.isCommon()) {
            foe.waypoint = field().follow(at, radius, foe.waypoint, foe.goal);
        } else {
            foe.goal.set(foe.home);
        }
        double astray = foe.goal.distance(foe.home);
        if (!foe.isCommon() && astray > LEASH) {
            foe.goal.lerp(foe.home, 1 - LEASH / astray);
        }
    }

    private void takePosition(Foe foe, Vector3dc player) {
        Phase phase = foe.phase();
        double distance = phase.tactic() == Phase.Tactic.PILFER ? 0 : phase.distance();
        if (phase.tactic() == Phase.Tactic.AMBUSH) {
            world.transforms.get(world.player).forward(heading).add(toPlayer);
        } else {
            heading.set(toPlayer);
        }
        player.fma(-distance / Math.max(1, heading.length()), heading, foe.goal);
        foe.goal.fma(phase.sidestep(), toPlayer.cross(world.rng.unitVector(heading), heading));
        foe.rethinkSeconds = distance == 0 ? RETHINK_SECONDS : world.rng.uniform(0.6, 1.6);
        foe.waypoint = Waypoints.NONE;
    }

    /** It is spread only when someone needs it. */
    private FlowField field() {
        FlowField flow = Objects.requireNonNull(field);
        if (ticksToSpread <= 0) {
            ticksToSpread = FLOW_FIELD_TICKS;
            flow.spread(world.position(world.player), HUNTING_RANGE);
        }
        return flow;
    }

    /** It cannot steer while it charges, so it can be sidestepped. */
    private void dash(int id, Foe foe) {
        Vector3d velocity = world.velocity(id);
        Vector3dc at = world.position(id);
        foe.dashSeconds -= World.TICK_SECONDS;
        if (foe.seesPlayer && at.distance(world.position(world.player)) < foe.type.radius() + Flight.RADIUS + 0.5) {
            foe.dashSeconds = 0;
            world.velocity(world.player).fma(REBOUND_SPEED, toPlayer);
            toPlayer.mul(-REBOUND_SPEED, velocity);
            harm.hurtPlayer(foe.dashDamage, Cause.ofFoe(foe.kind), at);
        } else if (velocity.length() < 0.7 * foe.dashSpeed) {
            foe.dashSeconds = 0;
            harm.targets.get(id).stunSeconds = CRASH_STUN_SECONDS;
        }
    }
}
