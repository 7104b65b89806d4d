package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How two shapes stand to each other, by the cheapest method that suits them. Not for sharing between threads. */
public final class Proximity {
    private final Difference difference = new Difference();
    private final Gjk gjk = new Gjk();
    private final Epa epa = new Epa();
    private final SeparatingAxes boxes = new SeparatingAxes();
    private final Transform moved = new Transform();

    /**
     * The distance between them, or less for two boxes. It is negative where they overlap, by the shortest move that
     * parts them.
     *
     * @param normal set to the way in which the first must go to widen the gap
     */
    public double gap(Shape a, Transform aPose, Shape b, Transform bPose, Vector3d normal) {
        double radii = a.radius() + b.radius();
        if (a.isSphere() && b.isSphere()) {
            Directions.between(bPose.position, aPose.position, normal);
            return aPose.position.distance(bPose.position) - radii;
        }
        Vector3dc aHalf = a.halfSize();
        Vector3dc bHalf = b.halfSize();
        if (aHalf != null && bHalf != null) {
            return boxes.gap(aHalf, aPose, bHalf, bPose, normal);
        }
        difference.set(a, aPose, b, bPose);
        double distance = gjk.distance(difference, normal);
        if (distance > 0) {
            return distance - radii;
        }
        double depth = epa.depth(difference, normal);
        normal.negate();
        return -depth - radii;
    }

    /** The share of a straight move after which the first touches the second, or {@link Sweep#MISS}. */
    public double sweep(Shape a, Transform start, Vector3dc move, Shape b, Transform bPose, Vector3d normal) {
        moved.set(start);
        double share = 0;
        for (int step = 0; step < Sweep.MOST_STEPS && share <= 1; step++) {
            start.position.fma(share, move, moved.position);
            double gap = gap(a, moved, b, bPose, normal);
            if (gap <= Sweep.TOUCHING) {
                break;
            }
            share = Sweep.advance(share, gap, -normal.dot(move));
        }
        return share <= 1 ? share : Sweep.MISS;
    }
}
