package dev.pcg.level.volume.carve;

import dev.pcg.level.RayHit;
import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A solid that stands in a lattice's open cells, such as a flight of stairs.
 *
 * @param section the section in the labels of the cells around it
 * @param boxes what queries and physics engines take it for
 */
public record Fixture(int section, Bounds bounds, List<Bounds> boxes, Solid solid) {
    /** The boxes of those fixtures that reach into the box between two corners. */
    static List<Bounds> boxesWithin(List<Fixture> fixtures, Vector3fc min, Vector3fc max) {
        List<Bounds> near = new ArrayList<>();
        for (Fixture fixture : fixtures) {
            boolean meets = true;
            for (int axis = 0; axis < 3 && meets; axis++) {
                meets = fixture.bounds.min().get(axis) <= max.get(axis)
                        && fixture.bounds.max().get(axis) >= min.get(axis);
            }
            if (meets) {
                near.addAll(fixture.boxes);
            }
        }
        return near;
    }

    static boolean anyHolds(List<Fixture> fixtures, Vector3fc point) {
        return !fixtures.isEmpty()
                && boxesWithin(fixtures, point, point).stream().anyMatch(box -> box.contains(point));
    }

    /** The first box that a ray enters within reach. */
    static Optional<RayHit> cast(List<Fixture> fixtures, Vector3fc origin, Vector3fc direction, float reach) {
        Vector3d unit = Vectors.unit(direction.x(), direction.y(), direction.z());
        Vector3f end = new Vector3f().set(new Vector3d(unit).mul(reach).add(origin));
        RayHit first = null;
        for (Bounds box : boxesWithin(fixtures, new Vector3f(origin).min(end), new Vector3f(origin).max(end))) {
            double enter = 0;
            double leave = first == null ? reach : first.distance();
            Vector3fc normal = new Vector3f().set(unit).negate();
            for (int axis = 0; axis < 3; axis++) {
                if (unit.get(axis) == 0) {
                    boolean passes = origin.get(axis) >= box.min().get(axis)
                            && origin.get(axis) <= box.max().get(axis);
                    leave = passes ? leave : -1;
                    continue;
                }
                double low = (box.min().get(axis) - origin.get(axis)) / unit.get(axis);
                double high = (box.max().get(axis) - origin.get(axis)) / unit.get(axis);
                if (Math.min(low, high) > enter) {
                    enter = Math.min(low, high);
                    normal = Side.of(axis, unit.get(axis) < 0).direction();
                }
                leave = Math.min(leave, Math.max(low, high));
            }
            if (enter <= leave) {
                first = new RayHit(
                        new Vector3f().set(new Vector3d(unit).mul(enter).add(origin)), normal, (float) enter);
            }
        }
        return Optional.ofNullable(first);
    }
}
