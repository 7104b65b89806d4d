package dev.pcg.level.check;

import dev.pcg.level.Spawn;
import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The space that a spawn keeps free: a ball, or half of one if it stands on a surface.
 *
 * @param up the way out of that surface, or null
 */
record SpawnClearance(
        Spawn spawn, Vector3dc centre, @Nullable Vector3dc up) {
    /** The cosine of the widest angle between two directions that count as the same way. */
    static final double SAME_WAY = 0.7;

    private static final Vector3dc SKY = new Vector3d(0, 1, 0);
    /** How far into a half ball its {@link #inside()} lies, as a share of its radius. */
    private static final double LIFT = 0.25;

    /** A spawn stands on a surface that it touches, if that is a floor, or if it faces away from it. */
    static SpawnClearance of(Spawn spawn, SealedMesh walls) {
        Vector3d centre = new Vector3d(spawn.position());
        for (int index : walls.near(centre, centre, walls.slack())) {
            Triangle triangle = walls.mesh().triangle(index);
            Vector3d normal = Vectors.unit(triangle.areaNormal());
            if (triangle.distanceTo(centre) <= walls.slack()) {
                for (Vector3dc up : List.of(new Vector3d(spawn.facing()), SKY)) {
                    if (Vectors.dot(normal, up) > SAME_WAY) {
                        return new SpawnClearance(spawn, centre, up);
                    }
                }
                if (Vectors.dot(normal, new Vector3d(spawn.facing())) > 0) {
                    return new SpawnClearance(spawn, centre, normal);
                }
            }
        }
        return new SpawnClearance(spawn, centre, null);
    }

    /** A point that is well within it. */
    Vector3d inside() {
        return up == null
                ? new Vector3d(centre)
                : new Vector3d(up).mul(LIFT * spawn.radius()).add(centre);
    }

    boolean cutsInto(SealedMesh walls) {
        double reach = SealedMesh.TOLERANCE * spawn.radius();
        for (int index : walls.near(centre, centre, reach)) {
            Triangle triangle = walls.mesh().triangle(index);
            // The surface that it stands on may curve up around it.
            boolean isAside = up != null
                    && (triangle.reachAlong(up, centre) <= walls.slack()
                            || Vectors.dot(Vectors.unit(triangle.areaNormal()), up) > SAME_WAY);
            if (!isAside && triangle.distanceTo(centre) < reach) {
                return true;
            }
        }
        return false;
    }

    boolean overlaps(SpawnClearance other) {
        boolean backToBack = up != null
                && other.up != null
                && Vectors.dot(up, other.up) < -SAME_WAY
                && Vectors.dot(new Vector3d(other.centre).sub(centre), up) <= 0;
        return !backToBack
                && Vectors.distance(centre, other.centre)
                        < SealedMesh.TOLERANCE * (spawn.radius() + other.spawn.radius());
    }
}
