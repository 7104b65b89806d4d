package dev.pcg.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A mesh's triangles, welded by position, for checks that share no code with the meshers. */
public record Surface(List<Triangle> triangles) {
    public record Triangle(Vector3d a, Vector3d b, Vector3d c) {
        public Triangle flipped() {
            return new Triangle(a, c, b);
        }

        public Vector3d areaNormal() {
            return new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a));
        }

        List<Vector3d> corners() {
            return List.of(a, b, c);
        }
    }

    /** A vector's own hash is the same for too many points of a lattice. */
    private record Point(double x, double y, double z) {
        @Override
        public int hashCode() {
            return Double.hashCode(Math.PI * x + Math.E * y + z / 7);
        }
    }

    /** Also checks that each normal is of unit length and agrees with its triangle, and that UVs are finite. */
    public static Surface of(Mesh... meshes) {
        List<Triangle> triangles = new ArrayList<>();
        for (Mesh mesh : meshes) {
            FloatBuffer positions = mesh.positions();
            FloatBuffer normals = mesh.normals();
            FloatBuffer uvs = mesh.uvs();
            for (IntBuffer indices = mesh.indices(); indices.hasRemaining(); ) {
                Vector3d[] corners = new Vector3d[3];
                Vector3d normal = new Vector3d();
                for (int corner = 0; corner < 3; corner++) {
                    int vertex = indices.get();
                    corners[corner] = vector(positions, vertex);
                    Vector3d facing = vector(normals, vertex);
                    assertEquals(1, facing.length(), 1e-4, "a normal's length");
                    assertTrue(Float.isFinite(uvs.get(2 * vertex) + uvs.get(2 * vertex + 1)), "a UV is not finite");
                    normal.add(facing);
                }
                Triangle triangle = new Triangle(corners[0], corners[1], corners[2]);
                assertTrue(
                        triangle.areaNormal().dot(normal) > 0,
                        () -> "no area, or a normal against the winding: " + triangle);
                triangles.add(triangle);
            }
        }
        return new Surface(triangles);
    }

    public static Vector3d vector(FloatBuffer numbers, int vertex) {
        // Adding zero turns a negative zero into a positive one.
        return new Vector3d(
                numbers.get(3 * vertex) + 0.0, numbers.get(3 * vertex + 1) + 0.0, numbers.get(3 * vertex + 2) + 0.0);
    }

    /** Checks that each edge has exactly two faces that agree on their front, and gives the connected pieces. */
    public List<Surface> shells() {
        Map<Point, Integer> points = new HashMap<>(triangles.size());
        int[] ids = new int[3 * triangles.size()];
        int corners = 0;
        for (Triangle triangle : triangles) {
            for (Vector3d corner : triangle.corners()) {
                ids[corners++] =
                        points.computeIfAbsent(new Point(corner.x, corner.y, corner.z), absent -> points.size());
            }
        }
        long[] edges = new long[ids.length];
        long[] opposites = new long[ids.length];
        int[] parents = IntStream.range(0, points.size()).toArray();
        for (int i = 0; i < ids.length; i++) {
            int next = ids[i % 3 == 2 ? i - 2 : i + 1];
            edges[i] = (long) ids[i] << 32 | next;
            opposites[i] = (long) next << 32 | ids[i];
            parents[root(parents, ids[i])] = root(parents, next);
        }
        Arrays.sort(edges);
        Arrays.sort(opposites);
        assertTrue(
                IntStream.range(1, edges.length).allMatch(i -> edges[i] != edges[i - 1]),
                "a flipped face, or an edge with more than two");
        assertTrue(Arrays.equals(edges, opposites), "an open edge");
        Map<Integer, List<Triangle>> shells = new LinkedHashMap<>();
        for (int i = 0; i < triangles.size(); i++) {
            shells.computeIfAbsent(root(parents, ids[3 * i]), absent -> new ArrayList<>())
                    .add(triangles.get(i));
        }
        return shells.values().stream().map(Surface::new).toList();
    }

    /** Negative for a cavity. */
    public double volume() {
        Vector3d origin = triangles.get(0).a;
        return triangles.stream()
                        .mapToDouble(
                                triangle -> new Vector3d(triangle.a).sub(origin).dot(triangle.areaNormal()))
                        .sum()
                / 6;
    }

    /** 1 inside a solid, -1 inside a cavity and 0 elsewhere, counted along a ray in no particular direction. */
    public int windingAt(Vector3dc point) {
        Vector3d way = new Vector3d(0.5377, 0.3188, 0.7807);
        return triangles.stream()
                .filter(triangle ->
                        Intersectiond.intersectRayTriangle(point, way, triangle.a, triangle.b, triangle.c, 1e-18) > 0)
                .mapToInt(triangle -> (int) Math.signum(triangle.areaNormal().dot(way)))
                .sum();
    }

    /** The distance to the first triangle along a unit direction, or infinity. */
    public double cast(Vector3dc origin, Vector3dc way) {
        return triangles.stream()
                .mapToDouble(triangle ->
                        Intersectiond.intersectRayTriangle(origin, way, triangle.a, triangle.b, triangle.c, 1e-18))
                .filter(distance -> distance >= 0)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static int root(int[] parents, int start) {
        int at = start;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Whether two closed shells overlap: an edge of one passes through the other, or one lies within the other. */
    public boolean overlaps(Surface other) {
        return pierces(other)
                || other.pierces(this)
                || other.windingAt(triangles.get(0).a) != 0
                || windingAt(other.triangles.get(0).a) != 0;
    }

    private boolean pierces(Surface other) {
        Vector3d min = new Vector3d(Double.MAX_VALUE);
        Vector3d max = new Vector3d(-Double.MAX_VALUE);
        other.triangles.forEach(face -> face.corners().forEach(corner -> {
            min.min(corner);
            max.max(corner);
        }));
        return triangles.stream()
                .flatMap(face -> Stream.of(List.of(face.a, face.b), List.of(face.b, face.c), List.of(face.c, face.a)))
                .filter(edge -> Intersectiond.testAabAab(
                        min,
                        max,
                        new Vector3d(edge.get(0)).min(edge.get(1)),
                        new Vector3d(edge.get(0)).max(edge.get(1))))
                .anyMatch(edge -> other.triangles.stream()
                        .anyMatch(face -> Intersectiond.testLineSegmentTriangle(
                                edge.get(0), edge.get(1), face.a, face.b, face.c, 1e-18)));
    }

    /** Checks that a mesh is made of closed shells that face outward, and gives them. */
    public static List<Surface> solids(Mesh... meshes) {
        List<Surface> shells = of(meshes).shells();
        shells.forEach(shell -> assertTrue(shell.volume() > 0, "a part is inside out"));
        return shells;
    }
}
