package dev.pcg.game.mode.drift.view;

import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.space.Chunk;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Follows the ship, which fills more of the view as it grows until the camera draws back for its next rank. As a map, it zooms from the ship out to its system and its galaxy. */
final class DriftCamera {
    /** In the ship's radii. */
    private static final Vector3dc BEHIND = new Vector3d(0, 1.7, -5.2);

    /** Multiples of that distance, at the start of a rank and at its end. */
    private static final double NEW_RANK_DISTANCE = 1.25;

    private static final double FULL_RANK_DISTANCE = 0.75;
    private static final double TURN_RESPONSE = 16;
    private static final double GROWTH_RESPONSE = 1.5;
    private static final double ZOOM_RATE = 2.2;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    final Transform pose = new Transform();
    /** From what it follows, in metres. */
    double distance = 1;

    private final Command command = new Command();
    private final Vector3d offset = new Vector3d();
    private final Vector3d centre = new Vector3d();
    private @Nullable Viewpoint last;
    private double radius;
    private double owedTicks;
    private double aside;

    void zoom(double steps) {
        distance *= Math.exp(-0.2 * steps);
    }

    void place(
            Viewpoint viewpoint,
            Figure ship,
            Bulk bulk,
            @Nullable SpaceBody anchor,
            Bubble bubble,
            Pilot playerInput,
            double seconds) {
        double framed = bulk.radius() * (NEW_RANK_DISTANCE + bulk.growth() * (FULL_RANK_DISTANCE - NEW_RANK_DISTANCE));
        if (viewpoint != last) {
            radius = framed;
            begin(viewpoint, ship, bubble);
        }
        radius += (framed - radius) * (1 - Math.exp(-GROWTH_RESPONSE * seconds));
        if (viewpoint == Viewpoint.FREE || viewpoint == Viewpoint.MAP) {
            orbit(ship.pose.position, bubble, playerInput, seconds);
            return;
        }
        // The far view stands off on the outside of a swing, to have both the ship and the body in sight.
        boolean far = viewpoint == Viewpoint.CHASE;
        aside += ((far && anchor != null ? 1 : 0) - aside) * (1 - Math.exp(-2 * seconds));
        Transform wanted = new Transform().set(ship.pose);
        if (anchor != null) {
            Directions.between(ship.pose.position, anchor.position, centre);
        }
        wanted.turnToward(wanted.forward(offset), centre, aside, new Vector3d());
        pose.rotation.nlerp(wanted.rotation, 1 - Math.exp(-TURN_RESPONSE * seconds));
        pose.rotation.transformUnit(BEHIND.mul(radius * (far ? 1.5 : 1), offset));
        distance = offset.length();
        ship.pose.position.add(offset, pose.position);
        keepOutside(bubble, ship.pose.position);
    }

    private void begin(Viewpoint viewpoint, Figure ship, Bubble bubble) {
        last = viewpoint;
        pose.set(ship.pose).forward(centre);
        distance = 9 * radius;
        if (viewpoint == Viewpoint.MAP) {
            LiveSystem system = bubble.systemAround(ship.pose.position);
            distance = system == null
                    ? 2.5 * bubble.galaxy().radius()
                    : 1.9 * system.system.star().reach();
            pose.rotation
                    .rotationTo(UP, system == null ? bubble.core().pole() : UP)
                    .rotateY(0.6)
                    .rotateX(system == null ? 0.85 : 0.55);
        }
    }

    private void orbit(Vector3dc ship, Bubble bubble, Pilot playerInput, double seconds) {
        for (owedTicks += seconds * World.TICKS_PER_SECOND; owedTicks >= 1; owedTicks--) {
            playerInput.steer(command.clear());
            pose.turn(pose.up(offset), -command.radians(Channel.YAW));
            pose.turn(pose.right(offset), command.radians(Channel.PITCH));
            distance *= 1 - command.share(Channel.FORWARD) * ZOOM_RATE * World.TICK_SECONDS;
        }
        distance = Math.max(3 * radius, Math.min(1.5 * Chunk.EDGE, distance));
        centre.set(ship);
        LiveSystem system = bubble.systemAround(ship);
        if (system != null) {
            centre.lerp(system.star.position, pulledOutTo(system.system.star().reach()));
        }
        centre.lerp(
                bubble.galaxy().centre(),
                pulledOutTo(Math.max(
                        bubble.galaxy().radius(), ship.distance(bubble.galaxy().centre()))));
        centre.fma(-distance, pose.forward(offset), pose.position);
    }

    /** From 0 to 1, as the view widens to take in something of a radius. */
    private double pulledOutTo(double metres) {
        double share = Math.min(1, distance / (1.8 * metres));
        return share * share * (3 - 2 * share);
    }

    /** It goes no lower over a body than the highest ground, unless the ship does. */
    private void keepOutside(Bubble bubble, Vector3dc ship) {
        for (SpaceBody body : bubble.bodies()) {
            if (body.radius > radius
                    && !body.kind.isSecret()
                    && pose.position.distanceSquared(body.position) < 1.1 * body.radius * body.radius) {
                double least = Math.min(1.048 * body.radius, ship.distance(body.position) + radius);
                body.position.fma(
                        Math.max(least, pose.position.distance(body.position)),
                        Directions.between(body.position, pose.position, offset),
                        pose.position);
            }
        }
    }
}
