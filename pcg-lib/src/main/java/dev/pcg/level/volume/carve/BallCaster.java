package dev.pcg.level.volume.carve;

import dev.pcg.level.RayHit;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Measures a ball against the rock cells near it, exactly. Its centre must start in open space. */
final class BallCaster {
    private final Cavity cavity;
    /** How many metres are searched at a time. */
    private final double stride;

    BallCaster(Cavity cavity, double stride) {
        this.cavity = cavity;
        this.stride = stride;
    }

    double distanceToRock(Vector3fc point, double reach) {
        Vector3d centre = new Vector3d(point);
        return nearestRock(centre, reach)
                .map(rock -> Vectors.distance(rock, centre))
                .orElse(reach);
    }

    Optional<RayHit> cast(Vector3fc origin, Vector3fc direction, double radius, double reach) {
        Vector3d start = new Vector3d(origin);
        Vector3d way = Vectors.unit(direction.x(), direction.y(), direction.z());
        Optional<Vector3d> touched = nearestRock(start, radius);
        if (touched.isPresent()) {
            return Optional.of(hit(start, way, 0, touched.get()));
        }
        for (int step = 0; step * stride < reach; step++) {
            double first = Math.min(reach, (step + 1) * stride);
            Bounds struck = null;
            for (Bounds rock : rockNear(along(start, way, step * stride), along(start, way, first), radius)) {
                double distance = contact(rock, start, way, radius);
                if (distance <= first) {
                    first = distance;
                    struck = rock;
                }
            }
            if (struck != null) {
                Vector3d centre = along(start, way, first);
                return Optional.of(hit(centre, way, first, nearestIn(struck, centre)));
            }
        }
        return Optional.empty();
    }

    /** The search widens by steps, so that it ends at the first wall however great the reach. */
    private Optional<Vector3d> nearestRock(Vector3d point, double reach) {
        for (double widest = stride; ; widest *= 2) {
            double within = Math.min(widest, reach);
            Optional<Vector3d> nearest = rockNear(point, point, within).stream()
                    .map(rock -> nearestIn(rock, point))
                    .filter(rock -> Vectors.distance(rock, point) < within)
                    .min(Comparator.comparingDouble(rock -> Vectors.distance(rock, point)));
            if (nearest.isPresent() || within == reach) {
                return nearest;
            }
        }
    }

    private List<Bounds> rockNear(Vector3d a, Vector3d b, double margin) {
        Block window = Block.spanning(
                cavity.cellAt(new Vector3f().set(new Vector3d(a).min(b).sub(margin, margin, margin))),
                cavity.cellAt(new Vector3f().set(new Vector3d(a).max(b).add(margin, margin, margin))));
        int[] labels = cavity.labelsIn(window);
        Bounds around = cavity.bounds(window);
        List<Bounds> rock = Fixture.boxesWithin(cavity.fixtures(), around.min(), around.max());
        for (int index = 0; index < labels.length; index++) {
            if (labels[index] == Cavity.ROCK) {
                rock.add(cavity.bounds(Block.of(window.cell(index))));
            }
        }
        return rock;
    }

    /**
     * How far the ball moves before it cuts into a box, or infinity. The squared distance from its centre to the box is
     * a quadratic between the moments at which the centre passes the box's six planes.
     */
    private static double contact(Bounds box, Vector3d start, Vector3d way, double radius) {
        double[] moments = new double[7];
        for (int axis = 0; axis < 3; axis++) {
            if (way.get(axis) != 0) {
                moments[2 * axis] = Math.max(0, (box.min().get(axis) - start.get(axis)) / way.get(axis));
                moments[2 * axis + 1] = Math.max(0, (box.max().get(axis) - start.get(axis)) / way.get(axis));
            }
        }
        Arrays.sort(moments);
        // After the last plane it only moves away.
        for (int i = 1; i < moments.length; i++) {
            Vector3d middle = along(start, way, (moments[i - 1] + moments[i]) / 2);
            Vector3d nearest = nearestIn(box, middle);
            double a = 0;
            double b = 0;
            double c = -radius * radius;
            for (int axis = 0; axis < 3; axis++) {
                if (nearest.get(axis) != middle.get(axis)) {
                    double gap = start.get(axis) - nearest.get(axis);
                    a += way.get(axis) * way.get(axis);
                    b += way.get(axis) * gap;
                    c += gap * gap;
                }
            }
            double root = Math.sqrt(b * b - a * c);
            if (root > 0 && (-b - root) / a <= moments[i] && (-b + root) / a > moments[i - 1]) {
                return Math.max(moments[i - 1], (-b - root) / a);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private static RayHit hit(Vector3d centre, Vector3d way, double distance, Vector3d rock) {
        Vector3d normal = Vectors.unit(new Vector3d(centre).sub(rock));
        return new RayHit(
                new Vector3f().set(rock),
                new Vector3f().set(Vectors.isFinite(normal) ? normal : new Vector3d(way).negate()),
                (float) distance);
    }

    private static Vector3d nearestIn(Bounds box, Vector3d point) {
        return new Vector3d(point).max(new Vector3d(box.min())).min(new Vector3d(box.max()));
    }

    private static Vector3d along(Vector3d start, Vector3d way, double distance) {
        return new Vector3d(way).mul(distance).add(start);
    }
}
