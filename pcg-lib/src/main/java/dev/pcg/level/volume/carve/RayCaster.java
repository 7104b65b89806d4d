package dev.pcg.level.volume.carve;

import dev.pcg.level.RayHit;
import dev.pcg.level.Side;
import dev.pcg.mesh.Vectors;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Follows a ray from cell to cell until it enters rock. */
final class RayCaster {
    private RayCaster() {}

    static Optional<RayHit> cast(Cavity cavity, Vector3fc origin, Vector3fc direction, float reach) {
        Vector3d unit = Vectors.unit(direction.x(), direction.y(), direction.z());
        if (!Vectors.isFinite(unit) || !Vectors.isFinite(origin) || !(reach >= 0)) {
            throw new IllegalArgumentException("a ray needs a finite origin, a direction and a reach of 0 or more");
        }
        Cell start = cavity.cellAt(origin);
        if (cavity.labelAt(start) == Cavity.ROCK) {
            return Optional.of(
                    new RayHit(new Vector3f(origin), new Vector3f().set(unit).negate(), 0));
        }
        int[] cell = {start.x(), start.y(), start.z()};
        double[] exits = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            exits[axis] = exitDistance(cavity.ruler(axis), cell[axis], origin.get(axis), unit.get(axis));
        }
        while (true) {
            int axis = exits[0] <= exits[1] && exits[0] <= exits[2] ? 0 : exits[1] <= exits[2] ? 1 : 2;
            double distance = exits[axis];
            if (distance > reach) {
                return Optional.empty();
            }
            Side heading = Side.of(axis, unit.get(axis) > 0);
            cell[axis] += heading.sign();
            if (cavity.labelAt(cell[0], cell[1], cell[2]) == Cavity.ROCK) {
                Vector3f point = new Vector3f().set(unit.mul(distance).add(origin));
                point.setComponent(axis, cavity.ruler(axis).edge(cell[axis] + (heading.sign() > 0 ? 0 : 1)));
                return Optional.of(new RayHit(point, heading.opposite().direction(), (float) distance));
            }
            exits[axis] = exitDistance(cavity.ruler(axis), cell[axis], origin.get(axis), unit.get(axis));
        }
    }

    private static double exitDistance(Ruler ruler, int cell, double origin, double speed) {
        return speed == 0
                ? Double.POSITIVE_INFINITY
                : Math.abs((ruler.edge(speed > 0 ? cell + 1 : cell) - origin) / speed);
    }
}
