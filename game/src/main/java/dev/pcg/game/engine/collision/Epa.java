package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Directions;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * The shortest way from the origin out of a convex set, by expanding a polytope. It starts from a wide tetrahedron of
 * its own and lets faces lie behind the origin, so it does not mind how flat a simplex GJK ended on.
 */
final class Epa {
    private static final int MOST_CORNERS = 128;
    private static final int MOST_FACES = 4 * MOST_CORNERS;
    private static final double TOLERANCE = 1e-9;

    private static final class Face {
        final int[] corners = new int[3];
        final Vector3d normal = new Vector3d();
        double distance;
    }

    private final Vector3d[] corners =
            Stream.generate(Vector3d::new).limit(MOST_CORNERS).toArray(Vector3d[]::new);
    private final Face[] faces = Stream.generate(Face::new).limit(MOST_FACES).toArray(Face[]::new);
    private final int[] rim = new int[3 * MOST_FACES];
    private final Vector3d inside = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d line = new Vector3d();
    private int faceCount;
    private int rimCount;

    /** Returns how far the nearest surface is, and gives its outward normal. */
    double depth(Difference set, Vector3d normal) {
        double rounding = TOLERANCE * set.size();
        if (!startWithin(set, normal, rounding)) {
            return 0;
        }
        double depth = 0;
        for (int added = 4; added < MOST_CORNERS; added++) {
            Face nearest = faces[0];
            for (int i = 1; i < faceCount; i++) {
                nearest = faces[i].distance < nearest.distance ? faces[i] : nearest;
            }
            depth = set.support(normal.set(nearest.normal), corners[added]).dot(normal);
            if (depth - nearest.distance <= 10 * rounding || !growTo(added, rounding)) {
                break;
            }
        }
        return depth;
    }

    /** False if the set is flat, and then the normal is at right angles to it. */
    private boolean startWithin(Difference set, Vector3d normal, double rounding) {
        set.support(normal.set(0, 1, 0), corners[0]);
        if (!reachAlong(set, normal, 1, rounding)
                && !reachAlong(set, normal.set(1, 0, 0), 1, rounding)
                && !reachAlong(set, normal.set(0, 0, 1), 1, rounding)) {
            return false;
        }
        Directions.across(corners[1].sub(corners[0], line), normal);
        if (!reachAlong(set, normal, 2, rounding)
                && !reachAlong(set, normal.cross(line).normalize(), 2, rounding)) {
            return false;
        }
        if (!reachAlong(set, corners[2].sub(corners[0], normal).cross(line).normalize(), 3, rounding)) {
            return false;
        }
        inside.set(corners[0]).add(corners[1]).add(corners[2]).add(corners[3]).mul(0.25);
        faceCount = 0;
        for (int first = 0; first < 4; first++) {
            addFace(first, (first + 1) % 4, (first + 2) % 4);
        }
        return true;
    }

    /** Sets a corner to the point furthest from the first one along a line, either way; false if there is none. */
    private boolean reachAlong(Difference set, Vector3d direction, int corner, double rounding) {
        double ahead = set.support(direction, corners[corner]).dot(direction) - corners[0].dot(direction);
        double behind = set.support(direction.negate(), edge).dot(direction) - corners[0].dot(direction);
        if (behind > ahead) {
            corners[corner].set(edge);
        }
        return Math.max(ahead, behind) > rounding;
    }

    private boolean growTo(int corner, double rounding) {
        rimCount = 0;
        for (int i = faceCount - 1; i >= 0; i--) {
            Face face = faces[i];
            if (face.normal.dot(corners[corner]) - face.distance > rounding / 100) {
                for (int side = 0; side < 3; side++) {
                    toggleRim(face.corners[side], face.corners[(side + 1) % 3]);
                }
                faces[i] = faces[--faceCount];
                faces[faceCount] = face;
            }
        }
        if (faceCount + rimCount > MOST_FACES) {
            return false;
        }
        for (int i = 0; i < rimCount; i++) {
            addFace(rim[i] / MOST_CORNERS, rim[i] % MOST_CORNERS, corner);
        }
        return true;
    }

    /** An edge between two removed faces comes twice, and is not on the rim. */
    private void toggleRim(int a, int b) {
        int key = Math.min(a, b) * MOST_CORNERS + Math.max(a, b);
        for (int i = 0; i < rimCount; i++) {
            if (rim[i] == key) {
                rim[i] = rim[--rimCount];
                return;
            }
        }
        rim[rimCount++] = key;
    }

    private void addFace(int a, int b, int c) {
        Face face = faces[faceCount++];
        face.corners[0] = a;
        face.corners[1] = b;
        face.corners[2] = c;
        corners[b].sub(corners[a], face.normal).cross(corners[c].sub(corners[a], edge));
        if (face.normal.lengthSquared() == 0) {
            face.distance = Double.POSITIVE_INFINITY;
            return;
        }
        face.normal.normalize(face.normal.dot(corners[a].sub(inside, edge)) < 0 ? -1 : 1);
        face.distance = face.normal.dot(corners[a]);
    }
}
