package dev.pcg.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tree's answers against JOML's tests of every triangle. */
class TriangleTreeTest {
    private static final int TRIANGLES = 200;
    private static final double REACH = 12;

    private final Rng rng = new Rng(5);
    private final List<Vector3d[]> soup = new ArrayList<>();
    private final TriangleTree tree = scatter();

    @Test
    void raysMeetTheFirstTriangle() {
        int hits = 0;
        for (int i = 0; i < 500; i++) {
            Vector3d origin = somewhere();
            Vector3d way = rng.unitVector();
            double first = soup.stream()
                    .mapToDouble(t -> Intersectiond.intersectRayTriangle(origin, way, t[0], t[1], t[2], 1e-12))
                    .filter(length -> length >= 0)
                    .reduce(REACH, Math::min);
            assertEquals(
                    first,
                    tree.raycast(origin, way, REACH)
                            .map(TriangleTree.Hit::distance)
                            .orElse(REACH),
                    1e-9);
            hits += first < REACH ? 1 : 0;
        }
        assertTrue(hits > 50);
    }

    @Test
    void aSweeperAgreesAndLetsABallThatTouchesLeave() {
        TriangleTree.Sweeper sweeper = tree.sweeper();
        Vector3d normal = new Vector3d();
        int hits = 0;
        for (int i = 0; i < 500; i++) {
            Vector3d origin = somewhere();
            Vector3d way = rng.unitVector();
            double radius = i % 2 * gap(origin) / 2;
            double found = sweeper.sweep(origin, way, radius, REACH, normal);
            Optional<TriangleTree.Hit> hit =
                    radius > 0 ? tree.sweep(origin, way, radius, REACH) : tree.raycast(origin, way, REACH);
            assertEquals(hit.map(TriangleTree.Hit::distance).orElse(Double.POSITIVE_INFINITY), found, 1e-9);
            if (hit.isPresent() && radius > 0) {
                Vector3d touching = new Vector3d(origin).fma(found, way);
                assertEquals(
                        0,
                        new Vector3d(touching)
                                .fma(-radius, normal)
                                .distance(hit.get().point()),
                        1e-9);
                assertEquals(0, sweeper.sweep(touching, way, radius, REACH, normal));
                double last = Math.min(found, radius / 4);
                assertEquals(
                        last,
                        sweeper.sweep(new Vector3d(touching).fma(-last, way), way, radius, radius / 2, normal),
                        1e-6);
                assertTrue(sweeper.sweep(touching, way.negate(), radius, REACH, normal) > found);
                hits++;
            }
        }
        assertTrue(hits > 30);
    }

    /** A short move searches a coarser copy of the tree, which a far triangle makes coarser still. */
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "200, 0", "200, 30000"})
    void aShortMoveMeetsWhatALongOneDoes(int triangles, double furthest) {
        MeshBuilder mesh = new MeshBuilder().part("soup", Material.matte("grey", 0x808080));
        soup.subList(0, triangles).forEach(mesh::face);
        if (furthest > 0) {
            mesh.face(new Vector3d(furthest, 0, 0), new Vector3d(furthest, 1, 0), new Vector3d(furthest, 0, 1));
        }
        TriangleTree.Sweeper sweeper = TriangleTree.of(mesh.build()).sweeper();
        Vector3d normal = new Vector3d();
        int hits = 0;
        for (int i = 0; i < 500; i++) {
            Vector3d origin = somewhere().mul(1.5);
            Vector3d way = rng.unitVector();
            double radius = rng.uniform(0.1, i % 10 == 0 ? 30 : 2);
            double reach = radius * rng.nextDouble();
            double far = sweeper.sweep(origin, way, radius, 2 * radius, normal);
            assertEquals(
                    far < reach ? far : Double.POSITIVE_INFINITY, sweeper.sweep(origin, way, radius, reach, normal));
            hits += far < reach ? 1 : 0;
        }
        assertEquals(triangles > 0, hits > 0);
    }

    @Test
    void theNearestPointIsFound() {
        for (int i = 0; i < 300; i++) {
            Vector3d point = somewhere();
            TriangleTree.Hit hit = tree.nearest(point, Double.POSITIVE_INFINITY).orElseThrow();
            assertEquals(gap(point), hit.distance(), 1e-9);
            assertEquals(hit.distance(), hit.point().distance(point), 1e-9);
            assertArrayEquals(new int[] {hit.triangle()}, tree.within(point, hit.distance() + 1e-9));
        }
    }

    @Test
    void aBallStopsAtItsFirstTouch() {
        for (int i = 0; i < 300; i++) {
            Vector3d origin = somewhere();
            Vector3d way = rng.unitVector();
            double radius = rng.uniform(0.05, 1);
            Optional<TriangleTree.Hit> hit = tree.sweep(origin, way, radius, REACH);
            double length = hit.map(TriangleTree.Hit::distance).orElse(REACH);
            assertEquals(gap(origin) < radius, length == 0);
            if (hit.isPresent() && length > 0) {
                Vector3d centre = new Vector3d(origin).fma(length, way);
                assertEquals(radius, gap(centre), 1e-7);
                assertEquals(radius, hit.get().point().distance(centre), 1e-7);
            }
            for (double gone = 0; gone < length; gone += 0.1) {
                assertTrue(tree.nearest(new Vector3d(origin).fma(gone, way), radius - 1e-7)
                        .isEmpty());
            }
        }
    }

    private double gap(Vector3d point) {
        double least = Double.POSITIVE_INFINITY;
        for (Vector3d[] t : soup) {
            Vector3d nearest = new Vector3d();
            Intersectiond.findClosestPointOnTriangle(
                    t[0].x, t[0].y, t[0].z, t[1].x, t[1].y, t[1].z, t[2].x, t[2].y, t[2].z, point.x, point.y, point.z,
                    nearest);
            least = Math.min(least, nearest.distance(point));
        }
        return least;
    }

    private TriangleTree scatter() {
        MeshBuilder mesh = new MeshBuilder().part("soup", Material.matte("grey", 0x808080));
        for (int i = 0; i < TRIANGLES; i++) {
            Vector3d middle = somewhere();
            Vector3d[] corners = new Vector3d[3];
            Arrays.setAll(
                    corners,
                    corner -> new Vector3d(
                            new Vector3f().set(rng.unitVector().mul(2).add(middle))));
            soup.add(corners);
            mesh.face(corners);
        }
        return TriangleTree.of(mesh.build());
    }

    private Vector3d somewhere() {
        return new Vector3d(rng.uniform(-9, 9), rng.uniform(-9, 9), rng.uniform(-9, 9));
    }
}
