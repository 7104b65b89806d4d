package dev.pcg.mesh;

import java.util.List;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Works out the normals and UVs of flat-shaded polygons. */
final class FlatFaces {
    /** A quad that is twisted further than this, as a cosine, is shaded as two triangles. */
    private static final double FLAT_ENOUGH = 0.9;

    private FlatFaces() {}

    static void add(MeshBuilder mesh, List<? extends Vector3dc> corners, @Nullable ToIntFunction<Vector3dc> tint) {
        if (corners.size() == 4) {
            List<? extends Vector3dc> first = corners.subList(0, 3);
            List<Vector3dc> second = List.of(corners.get(0), corners.get(2), corners.get(3));
            if (Vectors.dot(normalOf(first), normalOf(second)) < FLAT_ENOUGH) {
                add(mesh, first, tint);
                add(mesh, second, tint);
                return;
            }
        }
        Vector3d way = normalOf(corners);
        if (!Vectors.isFinite(way)) {
            throw new IllegalArgumentException("a face needs an area, and this has none: " + corners);
        }
        Vector3d across = Vectors.unit(
                Vectors.cross(Math.abs(way.y) < 0.7 ? new Vector3d(0, 1, 0) : new Vector3d(0, 0, -1), way));
        Vector3d down = Vectors.cross(across, way);
        Vector3f normal = new Vector3f().set(way);
        Vector3f position = new Vector3f();
        for (int i = 0; i < corners.size(); i++) {
            Vector3dc corner = corners.get(i);
            float u = (float) Vectors.dot(corner, across);
            float v = (float) Vectors.dot(corner, down);
            position.set(corner);
            int vertex = tint == null
                    ? mesh.vertex(position, normal, u, v)
                    : mesh.vertex(position, normal, u, v, tint.applyAsInt(corner));
            if (i >= 2) {
                mesh.triangle(vertex - i, vertex - 1, vertex);
            }
        }
    }

    private static Vector3d normalOf(List<? extends Vector3dc> corners) {
        return Vectors.unit(Vectors.areaNormal(corners));
    }
}
