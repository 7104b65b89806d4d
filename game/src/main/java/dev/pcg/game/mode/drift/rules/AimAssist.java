package dev.pcg.game.mode.drift.rules;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Chooses the body to throw the tether at. */
public final class AimAssist {
    private AimAssist() {}

    /**
     * Of the bodies in reach, the one whose surface comes closest to a ray; of those that it hits, the first.
     *
     * @param ship from where reach is measured
     * @param direction of unit length
     * @param slope how far the ray may miss by, for each metre along it
     */
    public static @Nullable SpaceBody pick(
            List<SpaceBody> bodies, Bulk bulk, Vector3dc ship, Vector3dc origin, Vector3dc direction, double slope) {
        SpaceBody best = null;
        double leastGap = Double.POSITIVE_INFINITY;
        double bestAlong = 0;
        Vector3d offset = new Vector3d();
        for (int i = 0; i < bodies.size(); i++) {
            SpaceBody body = bodies.get(i);
            double along = body.position.sub(origin, offset).dot(direction);
            double reach = bulk.reachFor(body);
            if (along <= ship.dot(direction) - origin.dot(direction)
                    || body.position.distanceSquared(ship) > reach * reach
                    || bulk.overlooks(body)) {
                continue;
            }
            double gap = Math.max(0, offset.fma(-along, direction).length() - body.radius);
            if (gap <= slope * along && (gap < leastGap || (gap == leastGap && along - body.radius < bestAlong))) {
                best = body;
                leastGap = gap;
                bestAlong = along - body.radius;
            }
        }
        return best;
    }
}
