package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A list of triangles in groups of neighbours. Only the groups in view are drawn, and the nearest first, so that few hidden
 * pixels are lit.
 */
final class Clusters {
    private static final float CELL_METRES = 5;
    private static final int CELL_BITS = 20;

    private record Cluster(int first, int count, Vector3fc min, Vector3fc max, Vector3fc centre) {}

    private final GpuMesh mesh;
    private final String name;
    private final List<Cluster> clusters = new ArrayList<>();

    /** Gives the mesh a list of that name. */
    Clusters(GpuMesh mesh, String name, int[] indices, float[] positions) {
        this.mesh = mesh;
        this.name = name;
        Map<Long, IntStream.Builder> cells = new TreeMap<>();
        for (int at = 0; at < indices.length; at += 3) {
            cells.computeIfAbsent(cellOf(positions, indices[at]), absent -> IntStream.builder())
                    .add(indices[at])
                    .add(indices[at + 1])
                    .add(indices[at + 2]);
        }
        int[] grouped = new int[indices.length];
        int first = 0;
        for (IntStream.Builder cell : cells.values()) {
            int[] own = cell.build().toArray();
            System.arraycopy(own, 0, grouped, first, own.length);
            clusters.add(cluster(first, own, positions));
            first += own.length;
        }
        mesh.indices(name, grouped);
    }

    /** The shader is asked for only if there is anything to draw. */
    void draw(FrustumIntersection view, Vector3fc eye, Supplier<Shader> shader) {
        List<Cluster> seen = clusters.stream()
                .filter(cluster -> view.intersectAab(cluster.min, cluster.max, Camera.SIDES) < 0)
                .sorted(Comparator.comparingDouble(cluster -> cluster.centre.distanceSquared(eye)))
                .toList();
        if (!seen.isEmpty()) {
            mesh.drawTriangles(
                    shader.get(),
                    name,
                    seen.stream().mapToInt(Cluster::first).toArray(),
                    seen.stream().mapToInt(Cluster::count).toArray());
        }
    }

    private static long cellOf(float[] positions, int vertex) {
        long cell = 0;
        for (int axis = 0; axis < 3; axis++) {
            cell = (cell << CELL_BITS) + (long) Math.floor(positions[3 * vertex + axis] / CELL_METRES);
        }
        return cell;
    }

    private static Cluster cluster(int first, int[] vertices, float[] positions) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int vertex : vertices) {
            point.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
            min.min(point);
            max.max(point);
        }
        return new Cluster(first, vertices.length, min, max, min.lerp(max, 0.5f, point));
    }
}
