package dev.pcg.level.cave.dress;

import dev.pcg.field.Isosurface;
import dev.pcg.internal.CellIndex;
import dev.pcg.internal.IntList;
import dev.pcg.mesh.Vectors;
import java.util.Arrays;

/**
 * A section's triangles, cut along the line where the rock grows level enough for soil to lie on it. So the two meet in a
 * smooth edge, and not along the mesh's own. The cut goes by each edge's ends alone, and so leaves no crack anywhere.
 */
final class Sediment {
    /** The cosine of the steepest slope that holds soil. */
    private static final float STEEPEST = 0.85f;

    /** A cut stays this share of an edge from its ends, to leave no sliver. */
    private static final float LEAST_SHARE = 0.2f;

    private float[] positions;
    private float[] normals;
    private int vertexCount;
    private final IntList rock;
    private final IntList ground = new IntList();

    /** Numbers the cut edges, whose vertices follow the surface's own in that order. */
    private final CellIndex cuts = new CellIndex(512);

    private final int firstCut;

    /** @param lies whether to cut at all; if not, everything is rock */
    Sediment(Isosurface surface, boolean lies) {
        firstCut = surface.vertexCount();
        vertexCount = firstCut;
        positions = new float[4 * vertexCount + 3];
        normals = new float[positions.length];
        surface.positions().get(positions, 0, 3 * vertexCount);
        surface.normals().get(normals, 0, 3 * vertexCount);
        int[] indices = new int[3 * surface.triangleCount()];
        surface.indices().get(indices);
        rock = new IntList(indices.length);
        for (int at = 0; at < indices.length; at += 3) {
            int a = indices[at];
            int b = indices[at + 1];
            int c = indices[at + 2];
            if (!lies || (isLevel(a) == isLevel(b) && isLevel(b) == isLevel(c))) {
                add(lies && isLevel(a), a, b, c);
            } else if (isLevel(b) == isLevel(c)) {
                cutOff(a, b, c);
            } else if (isLevel(c) == isLevel(a)) {
                cutOff(b, c, a);
            } else {
                cutOff(c, a, b);
            }
        }
    }

    float[] positions() {
        return positions;
    }

    float[] normals() {
        return normals;
    }

    int vertexCount() {
        return vertexCount;
    }

    int triangleCount() {
        return (rock.size() + ground.size()) / 3;
    }

    /** Three vertices for each triangle of bare rock. */
    int[] rock() {
        return rock.toArray();
    }

    int[] ground() {
        return ground.toArray();
    }

    private boolean isLevel(int vertex) {
        return normals[3 * vertex + 1] > STEEPEST;
    }

    /** The first corner is unlike the other two. */
    private void cutOff(int lone, int b, int c) {
        int first = isLevel(lone) ? cut(lone, b) : cut(b, lone);
        int second = isLevel(lone) ? cut(lone, c) : cut(c, lone);
        add(isLevel(lone), lone, first, second);
        add(isLevel(b), first, b, c);
        add(isLevel(b), first, c, second);
    }

    private int cut(int level, int steep) {
        int vertex = firstCut + cuts.add(level, steep, 0);
        if (vertex == vertexCount) {
            if (3 * ++vertexCount > positions.length) {
                positions = Arrays.copyOf(positions, 2 * positions.length);
                normals = Arrays.copyOf(normals, positions.length);
            }
            float exact = (normals[3 * level + 1] - STEEPEST) / (normals[3 * level + 1] - normals[3 * steep + 1]);
            float share = Math.max(LEAST_SHARE, Math.min(1 - LEAST_SHARE, exact));
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] =
                        (1 - share) * positions[3 * level + axis] + share * positions[3 * steep + axis];
                normals[3 * vertex + axis] =
                        (1 - share) * normals[3 * level + axis] + share * normals[3 * steep + axis];
            }
            float length =
                    (float) Vectors.length(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * vertex + axis] /= length;
            }
        }
        return vertex;
    }

    private void add(boolean isGround, int a, int b, int c) {
        IntList triangles = isGround ? ground : rock;
        triangles.add(a);
        triangles.add(b);
        triangles.add(c);
    }
}
