package dev.pcg.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What parallel rays meet of a mesh, from along each axis and from aslant: a material's name, or "" for nothing. */
record Portrait(List<String> pixels) {
    private static final int SIDE = 64;
    private static final List<Vector3dc> VIEWS = List.of(
            new Vector3d(1, 0.01, 0.02),
            new Vector3d(0.02, -1, 0.01),
            new Vector3d(0.01, 0.02, -1),
            new Vector3d(-1, -0.7, -0.9),
            new Vector3d(0.6, 0.8, 1));

    static Portrait of(Mesh mesh, Bounds frame) {
        TriangleTree tree = TriangleTree.of(mesh);
        List<String> materials = new ArrayList<>();
        mesh.parts()
                .forEach(part -> materials.addAll(Collections.nCopies(
                        part.triangleCount(), part.material().name())));
        double size = frame.longestSide();
        List<String> pixels = new ArrayList<>();
        for (Vector3dc view : VIEWS) {
            Vector3d way = new Vector3d(view).normalize();
            Vector3d right = new Vector3d(way).cross(0.1, 1, 0.2).normalize();
            Vector3d up = new Vector3d(right).cross(way);
            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                int row = pixel / SIDE;
                Vector3d eye = new Vector3d(frame.centre())
                        .fma(-2 * size, way)
                        .fma(1.1 * size * ((pixel % SIDE + 0.5) / SIDE - 0.5), right)
                        .fma(1.1 * size * ((row + 0.5) / SIDE - 0.5), up);
                pixels.add(tree.raycast(eye, way, 4 * size)
                        .map(hit -> materials.get(hit.triangle()))
                        .orElse(""));
            }
        }
        return new Portrait(pixels);
    }

    /** The pixels that only one of the two covers, as a share of those that this covers. */
    double silhouetteError(Portrait other) {
        return shareWhere(other, (ours, theirs) -> ours.isEmpty() != theirs.isEmpty());
    }

    /** The same for those that both cover with different materials. */
    double liveryError(Portrait other) {
        return shareWhere(other, (ours, theirs) -> !ours.isEmpty() && !theirs.isEmpty() && !ours.equals(theirs));
    }

    private double shareWhere(Portrait other, BiPredicate<String, String> test) {
        int count = 0;
        for (int pixel = 0; pixel < pixels.size(); pixel++) {
            count += test.test(pixels.get(pixel), other.pixels.get(pixel)) ? 1 : 0;
        }
        return (double) count / (pixels.size() - Collections.frequency(pixels, ""));
    }
}
