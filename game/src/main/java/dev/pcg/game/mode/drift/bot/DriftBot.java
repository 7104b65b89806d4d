package dev.pcg.game.mode.drift.bot;

import dev.pcg.game.engine.bot.Steering;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.DriftRules;
import dev.pcg.game.mode.drift.rules.DriftShip;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.game.mode.drift.rules.Tether;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The bot in open space. It follows the marker, swings for speed when the way is long, and boards the first derelict that it finds. */
public final class DriftBot implements Pilot {
    /** It takes a body only when its nose is this near to it, as a cosine. */
    private static final double AIMED = 0.985;

    private static final double FLING_ALIGNMENT = 0.992;
    private static final double LEAST_FLIGHT_SECONDS = 1.2;
    /** The least time within reach of a goal in which it can throw the tether. */
    private static final double CATCHING_SECONDS = 0.3;

    private static final double FULL_SWING = 0.88;
    /** What a swing costs, all told. */
    private static final double SWING_SECONDS = 7;

    private static final int PATIENCE_TICKS = 20 * World.TICKS_PER_SECOND;

    private final DriftRules drift;
    private final DriftShip ship;
    private final Skill skill;
    private final Steering steering;
    private final Vector3d goal = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final Vector3d aim = new Vector3d();
    private final Vector3d outward = new Vector3d();
    private final Vector3d nose = new Vector3d();
    private int sling;
    private int derelict;
    private boolean hasBoarded;
    private int ticks;
    private int swingTicks;

    public DriftBot(DriftRules drift, Skill skill) {
        this.drift = drift;
        this.skill = skill;
        ship = drift.ship();
        steering = new Steering(skill);
    }

    @Override
    public void steer(Command command) {
        boolean rethinks = ticks++ % skill.reactionTicks == 0;
        if (rethinks) {
            derelict = hasBoarded ? 0 : foundDerelict();
        }
        if (derelict != 0 && drift.boardable() != null) {
            command.set(Channel.USE, 1);
            hasBoarded = true;
            derelict = 0;
            return;
        }
        int wanted = derelict != 0 ? derelict : drift.objective();
        if (wanted == 0) {
            return;
        }
        SpaceBody target = drift.bubble().find(wanted);
        int system = SpaceBody.systemOf(wanted);
        goal.set(target != null ? target.position : drift.bubble().galaxy().position(system));
        Directions.between(ship.pose.position, goal, way);

        if (target != null && ship.bulk().absorbs(target) && isInReach(target)) {
            sling = 0;
            latch(command, target);
            return;
        }
        SpaceBody held = drift.tether().anchor();
        if (held != null && held.id == sling) {
            swing(command, held);
            return;
        }
        swingTicks = 0;
        if (rethinks) {
            sling = chooseSling(wanted, target == null ? 0 : ship.bulk().reachFor(target));
        }
        SpaceBody next = drift.bubble().find(sling);
        if (next != null) {
            latch(command, next);
        } else {
            cruise(command, way);
        }
    }

    private int foundDerelict() {
        return drift.bubble().systems().stream()
                .flatMap(system -> system.worlds.stream())
                .filter(body -> body.kind == SpaceBody.Kind.DERELICT
                        && !body.isGone
                        && drift.journal().knows(body.id))
                .mapToInt(body -> body.id)
                .findFirst()
                .orElse(0);
    }

    /** The body whose fling would get it there soonest, or 0 if flying on would. */
    private int chooseSling(int wanted, double spare) {
        Bulk bulk = ship.bulk();
        double cruise = bulk.cruise();
        double closing = Math.max(cruise, ship.velocity.dot(way) > 0 ? ship.velocity.length() : 0);
        double least = (ship.pose.position.distance(goal) - spare) / closing;
        int best = 0;
        for (int i = 0; i < drift.bubble().bodies().size() && least > SWING_SECONDS; i++) {
            SpaceBody body = drift.bubble().bodies().get(i);
            double fling = Tether.flingFrom(body, bulk);
            // A course round a body never points at what lies within the swing.
            boolean clearsGoal = body.position.distance(goal) > LEAST_FLIGHT_SECONDS * fling;
            boolean couldCatch = spare == 0 || fling * CATCHING_SECONDS < spare;
            if (fling > closing
                    && clearsGoal
                    && couldCatch
                    && body.id != wanted
                    && !bulk.overlooks(body)
                    && !body.kind.isSecret()) {
                double away = body.position.distance(ship.pose.position);
                double seconds = Math.max(0, away - bulk.reachFor(body)) / cruise
                        + (Math.min(away, bulk.reachFor(body)) + body.position.distance(goal)) / fling
                        + SWING_SECONDS * (body.id == sling ? 0.8 : 1);
                best = seconds < least ? body.id : best;
                least = Math.min(least, seconds);
            }
        }
        return best;
    }

    /** Heads for a body, and throws the tether once it is in reach and ahead. */
    private void latch(Command command, SpaceBody body) {
        boolean holds = body.equals(drift.tether().anchor());
        double alignment = cruise(command, Directions.between(ship.pose.position, body.position, aim));
        if (holds || (isInReach(body) && alignment > AIMED)) {
            command.set(Channel.TETHER, body.id)
                    .setShare(Channel.FORWARD, body.id == sling && ship.bulk().absorbs(body) ? -1 : 0);
        }
    }

    /** It brakes rather than coast the wrong way. Returns the cosine of the angle from its nose to the direction. */
    private double cruise(Command command, Vector3dc direction) {
        double alignment = steering.turn(command, ship.pose, direction);
        boolean astray = ship.velocity.length() > 1.5 * ship.bulk().cruise()
                && ship.velocity.dot(direction) < 0.8 * ship.velocity.length();
        command.setShare(Channel.FORWARD, astray ? -1 : alignment > 0.5 ? 1 : 0);
        return alignment;
    }

    /** Keeps the goal in the plane of the swing, and lets go as the course comes round to it. */
    private void swing(Command command, SpaceBody anchor) {
        double speed = ship.velocity.length();
        boolean fastEnough = drift.tether().share() > FULL_SWING || ship.pose.position.distance(goal) < 3 * speed;
        if ((fastEnough && ship.velocity.dot(way) > FLING_ALIGNMENT * speed) || ++swingTicks > PATIENCE_TICKS) {
            sling = 0;
            return;
        }
        command.set(Channel.TETHER, anchor.id)
                .setShare(Channel.FORWARD, ship.bulk().absorbs(anchor) ? -1 : 0);
        Directions.between(anchor.position, ship.pose.position, outward);
        ship.pose.forward(nose);
        if (outward.cross(way, aim).lengthSquared() > 0.02) {
            aim.normalize();
            steering.turn(command, ship.pose, nose.fma(-nose.dot(aim), aim).normalize());
        }
    }

    private boolean isInReach(SpaceBody body) {
        return body.position.distance(ship.pose.position) <= ship.bulk().reachFor(body);
    }
}
