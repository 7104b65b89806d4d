package dev.pcg.level.cave.dress;

import org.joml.Vector3f;

/**
 * The planes from which a cave's triangles take their texture coordinates: eight upright ones by heading, and two level
 * ones. On the upright ones v is the height, so that bedding runs on across the joins between them.
 */
final class UvPlanes {
    static final int NONE = -1;
    static final int UPWARD = 8;
    private static final int DOWNWARD = 9;

    /** The cosine of the angle within which a triangle counts as facing a plane. */
    private static final float FACING = 0.74f;

    /** The tangent of half the angle between two headings. */
    private static final float HALF_SECTOR = (float) (Math.sqrt(2) - 1);

    private static final float DIAGONAL = (float) Math.sqrt(0.5);

    // The direction of u, by heading: east, south-east and so on.
    private static final float[] U_EAST = {0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL};
    private static final float[] U_SOUTH = {-1, -DIAGONAL, 0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL};

    private UvPlanes() {}

    /** The one that a triangle faces best, by its normal, which may have any length. */
    static int nearest(Vector3f normal) {
        if (suits(UPWARD, normal) || suits(DOWNWARD, normal)) {
            return normal.y > 0 ? UPWARD : DOWNWARD;
        }
        if (Math.abs(normal.z) < HALF_SECTOR * Math.abs(normal.x)) {
            return normal.x > 0 ? 0 : 4;
        }
        if (Math.abs(normal.x) < HALF_SECTOR * Math.abs(normal.z)) {
            return normal.z > 0 ? 2 : 6;
        }
        return normal.z > 0 ? (normal.x > 0 ? 1 : 3) : (normal.x > 0 ? 7 : 5);
    }

    /** Whether it would stretch a triangle's texture by no more than a third. */
    static boolean suits(int chart, Vector3f normal) {
        float facing = chart < UPWARD
                ? normal.z * U_EAST[chart] - normal.x * U_SOUTH[chart]
                : chart == UPWARD ? normal.y : -normal.y;
        return facing > 0
                && facing * facing
                        > FACING * FACING * (normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
    }

    /** In metres. */
    static float u(int chart, Vector3f point) {
        return chart < UPWARD ? point.x * U_EAST[chart] + point.z * U_SOUTH[chart] : point.x;
    }

    static float v(int chart, Vector3f point) {
        return chart < UPWARD ? -point.y : chart == UPWARD ? point.z : -point.z;
    }
}
