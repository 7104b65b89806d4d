package dev.pcg.level.cave.dig;

import dev.pcg.level.LinkKind;
import dev.pcg.level.plan.Link;
import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The trail of one link, from within its first chamber's envelope to within its second's.
 *
 * @param hasDoor whether it runs level and along an axis round point {@link #DOOR_STEP}, where its door then stands
 */
public record CaveTunnel(int from, int to, List<Vector3dc> points, boolean hasDoor) {
    public static final int DOOR_STEP = 2;

    static boolean needsDoor(Link link) {
        return link.kind() != LinkKind.OPEN || link.key() != null;
    }

    /** The middle of its door. */
    public Vector3dc door() {
        return points.get(DOOR_STEP);
    }

    /** The axis along which it passes its door, from its first chamber. */
    public Vector3d doorWay() {
        return Vectors.unit(new Vector3d(door()).sub(points.get(0)));
    }

    /** Its first point for 0, and its last for 1. */
    public Vector3dc mouth(int end) {
        return points.get(end == 0 ? 0 : points.size() - 1);
    }
}
