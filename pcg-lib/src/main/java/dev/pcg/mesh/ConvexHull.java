package dev.pcg.mesh;

import dev.pcg.data.DataWriter;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A convex solid, for physics engines.
 *
 * @param triangles three indices of points each, counter-clockwise from outside
 */
public record ConvexHull(List<Vector3fc> points, List<Integer> triangles) {
    /** Enough for a ship's body, four wings and their guns, and few enough for a fleet. */
    public static final int USUAL_PARTS = 12;

    private record Spot(long x, long y, long z, Vector3fc source) {}

    public ConvexHull {
        points = List.copyOf(points);
        triangles = List.copyOf(triangles);
    }

    /** The hull of a mesh that is not flat, to about a hundred-thousandth of its size. */
    public static ConvexHull of(Mesh mesh) {
        List<Spot> spots = spotsOf(mesh);
        int[] lattice = spots.stream()
                .flatMapToInt(spot -> IntStream.of((int) spot.x, (int) spot.y, (int) spot.z))
                .toArray();
        int b = firstWhere(spots, i -> spots.get(i).x != spots.get(0).x);
        LatticeHull hull =
                new LatticeHull(lattice, 0, b, firstWhere(spots, i -> LatticeHull.crossOf(lattice, 0, b, i, 1) != 0));
        hull.include(firstWhere(spots, i -> hull.heightOf(i, 0) != 0));
        for (int next = 0; next < spots.size(); next++) {
            hull.include(next);
        }
        return hull.toConvexHull(index -> spots.get(index).source);
    }

    /**
     * A few hulls that together fit a concave mesh closely. They may overlap, and a mesh that is nearly convex gets
     * one. Each has at most 120 points and 236 triangles, so the mesh may stand a little way out of them.
     */
    public static List<ConvexHull> partsOf(Mesh mesh, int most) {
        if (most < 1 || mesh.triangleCount() == 0) {
            throw new IllegalArgumentException("convex parts need a triangle, and room for at least one part");
        }
        return new ConvexDecomposition(mesh).parts(most);
    }

    /** In cubic metres. */
    public double volume() {
        double sixfold = 0;
        for (int at = 0; at < triangles.size(); at += 3) {
            sixfold += Vectors.dot(cornerAt(at), Vectors.cross(cornerAt(at + 1), cornerAt(at + 2)));
        }
        return sixfold / 6;
    }

    public void write(DataWriter out) {
        out.beginObject().name("points").points(points);
        out.name("triangles")
                .list(triangles, (index, list) -> list.value(index.longValue()))
                .endObject();
    }

    private Vector3d cornerAt(int at) {
        return new Vector3d(points.get(triangles.get(at))).sub(points.get(0));
    }

    /** Farthest from the middle first, so that most of the later ones are already inside. */
    private static List<Spot> spotsOf(Mesh mesh) {
        Bounds bounds = mesh.bounds();
        // Steps are powers of two, so that floats hold the lattice exactly and even slivers face the right way.
        Vector3d step = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            step.setComponent(
                    axis,
                    Math.scalb(
                            2.0 / LatticeHull.STEPS,
                            Math.getExponent(bounds.size().get(axis))));
        }
        Vector3d centre = snap(new Vector3d(bounds.centre()), step);
        List<Spot> spots = new ArrayList<>();
        for (FloatBuffer positions = mesh.positions(); positions.hasRemaining(); ) {
            Vector3d at = snap(new Vector3d(positions.get(), positions.get(), positions.get()), step);
            spots.add(new Spot(
                    (long) (at.x - centre.x),
                    (long) (at.y - centre.y),
                    (long) (at.z - centre.z),
                    new Vector3f().set(at.mul(step))));
        }
        spots.sort(Comparator.comparingLong(spot -> -(spot.x * spot.x + spot.y * spot.y + spot.z * spot.z)));
        return spots;
    }

    private static Vector3d snap(Vector3d point, Vector3dc step) {
        return point.set(
                Math.rint(point.x / step.x()) + 0.0,
                Math.rint(point.y / step.y()) + 0.0,
                Math.rint(point.z / step.z()) + 0.0);
    }

    private static int firstWhere(List<Spot> spots, IntPredicate test) {
        return IntStream.range(0, spots.size())
                .filter(test)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("a flat mesh has no hull"));
    }
}
