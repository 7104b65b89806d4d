package dev.pcg.level.volume;

import dev.pcg.level.RayHit;
import dev.pcg.level.Section;
import dev.pcg.mesh.Bounds;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The open space of a level, apart from how its walls look. Everything outside it is rock, and doors are no part of it.
 * Points are in metres. A volume never changes, and is safe to share between threads.
 */
public interface Volume {
    /** A box around all open space. */
    Bounds bounds();

    /** The pieces that are meshed one at a time, each at the index of its id. */
    List<Section> sections();

    /** Whether the point is in the rock. */
    boolean isWall(Vector3fc point);

    /** The first wall along a ray, if within reach. The direction need not be of unit length. */
    Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach);

    /** How far the nearest rock is, or {@code reach} if it is farther than that; 0 for a point in the rock. */
    float distanceToRock(Vector3fc point, float reach);

    /**
     * The first wall that a ball meets as it moves along a ray, if within reach. The hit has the point on the wall, the
     * way from there to the ball's centre, and how far the centre moved. A ball that starts in a wall hits at distance 0.
     */
    Optional<RayHit> sweep(Vector3fc origin, Vector3fc direction, float radius, float reach);
}
