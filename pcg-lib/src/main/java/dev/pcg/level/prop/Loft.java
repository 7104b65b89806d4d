package dev.pcg.level.prop;

import dev.pcg.mesh.Vectors;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Stretches a skin over rings of points and caps its ends. Each face is unfolded flat, so no texture is stretched. */
final class Loft {
    /** The cosine of the sharpest bend that smooth shading rounds off. */
    private static final double CREASE = 0.25;
    /** A quad that is twisted further than this, as a cosine, is shaded as two triangles. */
    private static final double FLAT_ENOUGH = 0.98;

    private final TriangleBatch batch;
    private final Vector3dc[][] rings;
    private final int sides;
    private final boolean smooth;
    private final boolean lengthwise;
    private final ToIntFunction<Vector3dc> tint;
    /** Of each quad, as the rings are given. */
    private final Vector3d[] normals;
    /** -1 if the rings as given would face inward. */
    private final int winding;

    /** @param lengthwise whether u runs from ring to ring, and not round them */
    Loft(TriangleBatch batch, Vector3dc[][] rings, boolean smooth, boolean lengthwise, ToIntFunction<Vector3dc> tint) {
        this.batch = batch;
        this.rings = rings;
        this.smooth = smooth;
        this.lengthwise = lengthwise;
        this.tint = tint;
        sides = Math.max(rings[0].length, rings[1].length);
        normals = new Vector3d[(rings.length - 1) * sides];
        // Measured from a point of the first cap, which so adds nothing.
        Vector3dc base = rings[0][0];
        double volume = Vectors.dot(areaOf(rings[rings.length - 1]), way(base, at(rings.length - 1, 0)));
        for (int quad = 0; quad < normals.length; quad++) {
            int ring = quad / sides;
            int side = quad % sides;
            Vector3d area = Vectors.cross(
                    way(at(ring, side), at(ring + 1, side + 1)), way(at(ring, side + 1), at(ring + 1, side)));
            volume += Vectors.dot(area, way(base, Vectors.between(at(ring, side), at(ring + 1, side + 1), 0.5)));
            normals[quad] = Vectors.unit(area);
        }
        winding = volume < 0 ? -1 : 1;
    }

    void add() {
        cap(rings[0], -1);
        cap(rings[rings.length - 1], 1);
        // So that neighbours do not all show the same part of a texture.
        Vector3dc start = rings[0][0];
        double[] lengths = new double[sides];
        for (int ring = 0; ring + 1 < rings.length; ring++) {
            double around = (start.x() + start.z()) % 16;
            for (int side = 0; side < sides; side++) {
                Vector3dc a = at(ring, side);
                Vector3dc b = at(ring, side + 1);
                Vector3dc c = at(ring + 1, side + 1);
                Vector3dc d = at(ring + 1, side);
                Vector3d across = way(a, b).add(way(d, c));
                double width = Vectors.length(across.x, across.y, across.z) / 2;
                lengths[side] += quad(ring, side, Vectors.unit(across), around + width / 2, lengths[side]);
                around += width;
            }
        }
    }

    /** Returns how long it is from ring to ring. */
    private double quad(int ring, int side, Vector3dc across, double around, double length) {
        Vector3dc[] corners = {at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side)};
        Vector3dc normal = normals[ring * sides + side];
        Vector3d along = Vectors.cross(normal, across);
        Vector3d middle = Vectors.between(corners[0], corners[1], 0.5);
        boolean hasFirst = rings[ring].length > 1;
        boolean hasSecond = rings[ring + 1].length > 1;
        Vector3dc first = hasFirst ? Vectors.unit(areaOf(corners[0], corners[1], corners[2])) : normal;
        Vector3dc second = hasSecond ? Vectors.unit(areaOf(corners[0], corners[2], corners[3])) : normal;
        boolean isTwisted = Vectors.dot(first, second) < FLAT_ENOUGH;
        int[] added = {-1, -1, -1, -1};
        for (int half = hasFirst ? 0 : 1; half < (hasSecond ? 2 : 1); half++) {
            Vector3dc face = !isTwisted ? normal : half == 0 ? first : second;
            for (int corner = 0; corner < 4; corner++) {
                if (corner != 3 - 2 * half && (added[corner] < 0 || isTwisted)) {
                    Vector3d shading =
                            smooth ? rounded(ring + corner / 2, side + (corner + 1) / 2 % 2, face) : new Vector3d(face);
                    Vector3d offset = way(middle, corners[corner]);
                    double u = around + Vectors.dot(offset, across);
                    double v = length + Vectors.dot(offset, along);
                    added[corner] = batch.vertex(
                            corners[corner],
                            shading.mul(winding),
                            lengthwise ? v : u,
                            lengthwise ? u : -v,
                            tint.applyAsInt(corners[corner]));
                }
            }
            triangle(added[0], added[1 + half], added[2 + half], winding);
        }
        return Vectors.dot(way(middle, corners[2]), along);
    }

    /** The mean normal of the quads round a point that meet a face without a crease. */
    private Vector3d rounded(int ring, int side, Vector3dc face) {
        Vector3d sum = new Vector3d(face).mul(1e-3);
        for (int row = Math.max(0, ring - 1); row <= Math.min(ring, rings.length - 2); row++) {
            for (int column = side + sides - 1; column <= side + sides; column++) {
                Vector3dc other = normals[row * sides + column % sides];
                if (Vectors.dot(other, face) > CREASE) {
                    sum.add(other);
                }
            }
        }
        return Vectors.unit(sum);
    }

    private void cap(Vector3dc[] ring, int end) {
        if (ring.length == 1) {
            return;
        }
        Vector3d normal = Vectors.unit(areaOf(ring)).mul(end * winding);
        Vector3d across = Vectors.unit(way(ring[0], ring[1]));
        Vector3d down = Vectors.cross(across, normal);
        for (int corner = 0; corner < ring.length; corner++) {
            Vector3d offset = way(ring[0], ring[corner]);
            int vertex = batch.vertex(
                    ring[corner],
                    normal,
                    Vectors.dot(offset, across),
                    Vectors.dot(offset, down),
                    tint.applyAsInt(ring[corner]));
            if (corner >= 2) {
                triangle(vertex - corner, vertex - 1, vertex, end * winding);
            }
        }
    }

    private void triangle(int a, int b, int c, int way) {
        batch.triangle(a, way > 0 ? b : c, way > 0 ? c : b);
    }

    private Vector3dc at(int ring, int side) {
        return rings[ring][side % rings[ring].length];
    }

    private static Vector3d way(Vector3dc from, Vector3dc to) {
        return new Vector3d(to).sub(from);
    }

    private static Vector3d areaOf(Vector3dc... corners) {
        return Vectors.areaNormal(Arrays.asList(corners));
    }
}
