package dev.pcg.field;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

class IsosurfaceTest {
    private static final int SIDE = 12;

    /** White noise meets every case of a cube beside every other. */
    @Test
    void noiseGivesAClosedManifoldMesh() {
        for (int seed = 0; seed < 60; seed++) {
            assertManifold(Isosurface.of(noise(seed), SIDE, SIDE, SIDE, 1));
        }
    }

    @Test
    void followingFindsTheSameTrianglesAsSweeping() {
        for (int seed = 0; seed < 20; seed++) {
            float[] samples = noise(seed);
            ScalarField field = (x, y, z) -> samples[(int) ((z * SIDE + y) * SIDE + x)];
            List<Vector3d> starts = new ArrayList<>();
            for (int i = SIDE; i < samples.length; i++) {
                if (samples[i] > 0 != samples[i - SIDE] > 0) {
                    starts.add(new Vector3d(new Vector3i(i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE)));
                }
            }
            assertEquals(
                    triangles(Isosurface.of(samples, SIDE, SIDE, SIDE, 1)),
                    triangles(Isosurface.following(field, 1, starts, Isosurface.Region.ALL)));
        }
    }

    @Test
    void aFieldMayItselfFollowASurface() {
        ScalarField ball = (x, y, z) -> Vectors.length(x, y, z) - 1.2;
        List<Vector3d> middle = List.of(new Vector3d());
        Isosurface alone = Isosurface.following(ball, 1, middle, Isosurface.Region.ALL);
        ScalarField nested = (x, y, z) -> {
            Isosurface.following(ball, 0.9f, middle, Isosurface.Region.ALL);
            return ball.at(x, y, z);
        };
        Isosurface again = Isosurface.following(nested, 1, middle, Isosurface.Region.ALL);
        assertEquals(alone.positions(), again.positions());
        assertEquals(alone.indices(), again.indices());
    }

    @Test
    void aBallIsRoundAndFacesOutward() {
        ScalarField ball = (x, y, z) -> Vectors.length(x, y, z) - 3;
        Isosurface skin = Isosurface.following(ball, 0.25f, List.of(new Vector3d()), Isosurface.Region.ALL);
        assertManifold(skin);
        TriangleTree tree = new TriangleTree(skin.positions(), skin.indices());
        for (int triangle = 0; triangle < skin.triangleCount(); triangle++) {
            assertEquals(3, tree.centre(triangle).length(), 0.02);
            assertTrue(tree.normal(triangle).dot(tree.centre(triangle).normalize()) > 0.97);
        }
        for (int at = 0; at < 3 * skin.vertexCount(); at++) {
            assertEquals(skin.positions().get(at) / 3, skin.normals().get(at), 0.05);
        }
    }

    @Test
    void regionsShareOutASurfaceAndLeaveOthersAlone() {
        ScalarField balls = (x, y, z) -> Math.min(Vectors.length(x, y, z), Vectors.length(x - 7, y, z)) - 3;
        List<Vector3d> start = List.of(new Vector3d());
        List<String> halves = triangles(Isosurface.following(balls, 0.5f, start, (x, y, z) -> x - 0.1));
        halves.addAll(triangles(Isosurface.following(balls, 0.5f, start, (x, y, z) -> 0.1 - x)));
        Collections.sort(halves);
        ScalarField ball = (x, y, z) -> Vectors.length(x, y, z) - 3;
        assertEquals(triangles(Isosurface.following(ball, 0.5f, start, Isosurface.Region.ALL)), halves);
    }

    @Test
    void rowsOfAnyLengthAreWhole() {
        for (int width : new int[] {3, 63, 64, 65, 66, 129, 130}) {
            float[] samples = new float[9 * width];
            Arrays.fill(samples, 4 * width + 1, 5 * width - 1, 1);
            Isosurface rod = Isosurface.of(samples, width, 3, 3, 1);
            assertManifold(rod);
            assertEquals(2 * (4 * (width - 2) + 2), rod.triangleCount());
        }
    }

    @Test
    void badInputIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> Isosurface.of(new float[7], 2, 2, 2, 1));
        assertThrows(IllegalArgumentException.class, () -> Isosurface.of(new float[8], 2, 2, 2, Float.NaN));
        for (double value : new double[] {1, Double.NaN}) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> Isosurface.following((x, y, z) -> value, 1, List.of(new Vector3d()), Isosurface.Region.ALL));
        }
    }

    /** Solid all round, and with exact zeros among the rest. */
    private static float[] noise(int seed) {
        Rng rng = new Rng(seed);
        float[] samples = new float[SIDE * SIDE * SIDE];
        for (int i = 0; i < samples.length; i++) {
            boolean isRim =
                    IntStream.of(i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE).anyMatch(at -> at == 0 || at == SIDE - 1);
            samples[i] = isRim ? -1 : rng.between(-4, 5 + seed % 8);
        }
        return samples;
    }

    private static void assertManifold(Isosurface surface) {
        Set<Long> edges = new HashSet<>();
        for (int corner = 0; corner < 3 * surface.triangleCount(); corner++) {
            long from = surface.indices().get(corner);
            assertTrue(edges.add(from << 32 | surface.indices().get(corner % 3 == 2 ? corner - 2 : corner + 1)));
        }
        assertFalse(edges.isEmpty());
        edges.forEach(edge -> assertTrue(edges.contains(Long.rotateLeft(edge, 32))));
        assertEquals(
                surface.vertexCount(),
                IntStream.range(0, surface.vertexCount())
                        .mapToObj(vertex -> place(surface, vertex))
                        .distinct()
                        .count());
    }

    private static List<String> triangles(Isosurface surface) {
        List<String> all = new ArrayList<>();
        for (int corner = 0; corner < 3 * surface.triangleCount(); corner += 3) {
            all.add(IntStream.range(corner, corner + 3)
                    .mapToObj(at -> place(surface, surface.indices().get(at)).toString())
                    .collect(Collectors.joining()));
        }
        Collections.sort(all);
        return all;
    }

    private static List<Float> place(Isosurface surface, int vertex) {
        return IntStream.range(3 * vertex, 3 * vertex + 3)
                .mapToObj(surface.positions()::get)
                .toList();
    }
}
