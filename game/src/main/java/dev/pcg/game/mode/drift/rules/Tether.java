package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Chunk;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The rope. Its winch draws the ship in to a circle that suits the body, and drives it round ever faster, in the plane
 * that the nose points along. So the larger the body, the faster the fling. What can be absorbed is reeled right in.
 */
public final class Tether {
    /** The fastest swing, in radians a second. Anything faster is braked to it. */
    private static final double SWING_RATE = 1.35;

    private static final double SECONDS_TO_FULL_SPEED = 3.2;
    private static final double BRAKING = 3;
    /** Reeling in drives the ship up to this many times its cruising speed. */
    private static final double REELING_CRUISES = 4;
    /** How fast the course and the nose come round to the swing, in radians a second. */
    private static final double COURSE_RATE = 5;

    private static final double NOSE_RATE = 2.4;
    /** A rope that is this much past its reach has been torn off by a bounce or a loss of mass. */
    private static final double SNAPPING_SHARE = 2;

    /** As a save holds it. The anchor is a body's id, or 0. */
    record State(int anchor, double length, double share) {
        static State read(DataNode node) {
            return new State(
                    SaveFields.count(node, "anchor"),
                    SaveFields.number(node, "length", 0, Chunk.EDGE),
                    SaveFields.number(node, "share", -1, 1));
        }

        void write(DataWriter out) {
            out.beginObject().name("anchor").value(anchor).name("length").value(length);
            out.name("share").value(share).endObject();
        }
    }

    private final World world;
    private final DriftShip ship;
    private final Vector3d outward = new Vector3d();
    private final Vector3d along = new Vector3d();
    private final Vector3d nose = new Vector3d();
    private final Vector3d course = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private @Nullable SpaceBody anchor;
    private double length;
    private double share;

    Tether(World world, DriftShip ship) {
        this.world = world;
        this.ship = ship;
    }

    /** The speed that a full swing round a body gives, in metres a second. */
    public static double flingFrom(SpaceBody body, Bulk bulk) {
        return SWING_RATE * circleFor(body, bulk);
    }

    public @Nullable SpaceBody anchor() {
        return anchor;
    }

    /** Of the speed that this swing can give. */
    public double share() {
        return anchor == null ? 0 : share;
    }

    /** Takes the body if it is in reach, and lets go of any other. */
    void hold(@Nullable SpaceBody wanted) {
        if (anchor != null
                && (!anchor.equals(wanted)
                        || distanceTo(anchor) > SNAPPING_SHARE * ship.bulk().reachFor(anchor))) {
            if (!anchor.isGone) {
                world.announce(DriftEvent.TETHER_RELEASED, ship.pose.position, anchor.id);
            }
            anchor = null;
        }
        if (anchor == null
                && wanted != null
                && distanceTo(wanted) <= ship.bulk().reachFor(wanted)) {
            anchor = wanted;
            length = distanceTo(wanted);
            world.announce(DriftEvent.TETHER_ATTACHED, wanted.position, wanted.id);
        }
    }

    /**
     * Sets the velocity for a tick on the rope.
     *
     * @param winch 1 to draw in close, and -1 to pay out, which also swings round what would be reeled in
     */
    void swing(SpaceBody body, double winch) {
        Bulk bulk = ship.bulk();
        double distance = distanceTo(body);
        Directions.between(body.position, ship.pose.position, outward);
        Vector3d velocity = ship.velocity.sub(body.velocity);
        double speed = velocity.length();
        boolean reeling = bulk.absorbs(body) && winch >= 0;
        double circle = circleFor(body, bulk) * (1 - 0.3 * winch);
        double fastest = reeling ? 2 * bulk.cruise() + distance : SWING_RATE * circle;
        double gain = reeling
                ? BRAKING * Math.max(0, REELING_CRUISES * bulk.cruise() - speed)
                : fastest / SECONDS_TO_FULL_SPEED;
        speed += World.TICK_SECONDS * Math.min(gain, BRAKING * (fastest - speed));
        share = reeling ? 0 : Math.min(1, speed / fastest);

        if (reeling) {
            outward.negate(course);
        } else {
            pointAlongTheSwing();
            along.fma(-Math.max(-0.8, Math.min(1.6, 1.5 * (distance / circle - 1))), outward, course)
                    .normalize();
        }
        // At a fixed rate, a fast ship would circle a small meal for ever.
        double rate = reeling ? Math.max(COURSE_RATE, 3 * speed / distance) : COURSE_RATE;
        velocity.fma(rate * World.TICK_SECONDS * speed, course).normalize(speed);

        // The rope takes up its slack, and turns the ship without slowing it.
        length = Math.max(reeling ? 0 : circle, Math.min(length, distance));
        double leaving = velocity.dot(outward)
                + (distance - length) / World.TICK_SECONDS
                + speed * speed * World.TICK_SECONDS / (2 * distance);
        if (leaving > 0 && !reeling) {
            velocity.fma(-Math.min(leaving, speed), outward)
                    .fma(1e-6 * speed, along)
                    .normalize(speed);
        }
        if (!reeling) {
            outward.cross(velocity, axis);
            ship.pose.turn(axis, axis.length() / distance * World.TICK_SECONDS);
        }
        velocity.add(body.velocity);
    }

    State state() {
        return new State(anchor == null ? 0 : anchor.id, length, share);
    }

    /** The anchor may have been absorbed in the last tick. */
    void restore(State state, Bubble bubble) {
        anchor = bubble.findEvenIfGone(state.anchor);
        length = state.length;
        share = state.share;
    }

    void addTo(StateHash hash) {
        hash.add(anchor == null ? 0 : anchor.id).add(length);
    }

    private void pointAlongTheSwing() {
        ship.pose.forward(nose);
        if (nose.fma(-nose.dot(outward), outward, along).lengthSquared() < 1e-9) {
            ship.pose.right(along);
        }
        along.normalize();
        double error = 1 - nose.dot(ship.velocity) / Math.max(1e-9, ship.velocity.length());
        along.fma(Math.min(0, ship.velocity.dot(outward)) / Math.max(1e-9, ship.velocity.length()), outward, course)
                .normalize();
        ship.pose.turnToward(nose, course, NOSE_RATE * World.TICK_SECONDS * Math.min(1, 0.25 + 4 * error), axis);
    }

    private static double circleFor(SpaceBody body, Bulk bulk) {
        return (body.kind == SpaceBody.Kind.COMET ? 2 + Bulk.COMA : 3.2) * body.radius + 4 * bulk.radius();
    }

    private double distanceTo(SpaceBody body) {
        return Math.max(1e-6, body.position.distance(ship.pose.position));
    }
}
