package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Transform;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Two boxes, each aligned or turned any way, by the fifteen axes that could part them. */
final class SeparatingAxes {
    private static final double PARALLEL = 1e-12;

    /** The first box's axes, then the second's. */
    private final Vector3d[] axes = Stream.generate(Vector3d::new).limit(6).toArray(Vector3d[]::new);

    private final Vector3d offset = new Vector3d();
    private final Vector3d axis = new Vector3d();

    /** Negative by the depth of their overlap, or else no more than their distance. The normal points to the first. */
    double gap(Vector3dc aHalf, Transform a, Vector3dc bHalf, Transform b, Vector3d normal) {
        for (int i = 0; i < 6; i++) {
            (i < 3 ? a : b).rotation.transformUnit(axes[i].zero().setComponent(i % 3, 1));
        }
        a.position.sub(b.position, offset);
        double widest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 15 && widest <= 0; i++) {
            if (i < 6) {
                axis.set(axes[i]);
            } else if (axes[i % 3].cross(axes[1 + i / 3], axis).lengthSquared() > PARALLEL) {
                axis.normalize();
            } else {
                continue;
            }
            double gap = Math.abs(offset.dot(axis));
            for (int side = 0; side < 3; side++) {
                gap -= aHalf.get(side) * Math.abs(axes[side].dot(axis))
                        + bHalf.get(side) * Math.abs(axes[3 + side].dot(axis));
            }
            if (gap > widest) {
                widest = gap;
                axis.mul(offset.dot(axis) < 0 ? -1 : 1, normal);
            }
        }
        return widest;
    }
}
