package dev.pcg.viewer.plan;

import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3f;

/** The lines in which a level plane cuts a mesh: the walls of a plan. */
final class SectionCut {
    private SectionCut() {}

    /** Gives the two ends of each. */
    static void of(Mesh mesh, float height, BiConsumer<Vector3f, Vector3f> line) {
        FloatBuffer positions = mesh.positions();
        IntBuffer indices = mesh.indices();
        List<Vector3f> ends = new ArrayList<>(2);
        for (int first = 0; first < indices.limit(); first += 3) {
            ends.clear();
            for (int side = 0; side < 3; side++) {
                int from = 3 * indices.get(first + side);
                int to = 3 * indices.get(first + (side + 1) % 3);
                float below = positions.get(from + 1) - height;
                float above = positions.get(to + 1) - height;
                if ((below > 0) != (above > 0)) {
                    ends.add(new Vector3f(positions.get(from), height, positions.get(from + 2))
                            .lerp(
                                    new Vector3f(positions.get(to), height, positions.get(to + 2)),
                                    below / (below - above)));
                }
            }
            if (!ends.isEmpty()) {
                line.accept(ends.get(0), ends.get(1));
            }
        }
    }
}
