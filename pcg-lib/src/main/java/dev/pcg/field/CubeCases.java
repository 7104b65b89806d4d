package dev.pcg.field;

import dev.pcg.internal.IntList;
import java.util.Arrays;

/**
 * How a surface passes through a cube, for each way in which its corners can be open or solid. The surface falls into
 * up to four patches, and each gets a vertex of its own, where surface nets would pinch them into one.
 *
 * <p>Corner {@code c} lies at x, y and z given by its bits 0, 1 and 2. Edge {@code 4a + k} runs along axis a, and the
 * two bits of k place it on the next two axes in turn. A case has a bit for each open corner.
 */
final class CubeCases {
    static final int EDGES = 12;
    static final int MOST_PATCHES = 4;
    static final int NO_FACE = -1;

    /** Added to a case to part its {@link #doubledFace} the other way. */
    static final int FLIPPED = 256;

    private static final int FACES = 6;
    private static final byte[] PATCH_COUNTS = new byte[2 * FLIPPED];
    private static final int[] PATCHES_OF_EDGES = new int[2 * FLIPPED];
    private static final short[] EDGES_OF_PATCH = new short[2 * FLIPPED * MOST_PATCHES];
    private static final byte[] DOUBLED_FACES = new byte[FLIPPED];
    private static final byte[] LOW_CORNERS = new byte[16];

    static {
        for (int edge = 0; edge < EDGES; edge++) {
            int axis = edge >> 2;
            LOW_CORNERS[edge] = (byte) ((edge & 1) << (axis + 1) % 3 | (edge >> 1 & 1) << (axis + 2) % 3);
        }
        for (int corners = 0; corners < FLIPPED; corners++) {
            trace(corners, NO_FACE);
            DOUBLED_FACES[corners] = (byte) findDoubledFace(corners);
            if (DOUBLED_FACES[corners] != NO_FACE) {
                trace(corners + FLIPPED, DOUBLED_FACES[corners]);
            }
        }
    }

    private CubeCases() {}

    static int patchCount(int cube) {
        return PATCH_COUNTS[cube];
    }

    /** Two bits for each edge, which {@link #patchIn} reads. */
    static int patchesOfEdges(int cube) {
        return PATCHES_OF_EDGES[cube];
    }

    static int patchIn(int patchesOfEdges, int edge) {
        return patchesOfEdges >> (2 * edge) & 3;
    }

    static int patchOf(int cube, int edge) {
        return patchIn(patchesOfEdges(cube), edge);
    }

    /** A bit for each edge that the patch crosses. */
    static int edgesOf(int cube, int patch) {
        return EDGES_OF_PATCH[cube * MOST_PATCHES + patch];
    }

    static int lowCorner(int edge) {
        return LOW_CORNERS[edge & 15];
    }

    /**
     * The face that one patch meets twice, as twice its axis, plus one for the high side; or {@link #NO_FACE}. If the cube
     * beyond does the same, four triangles would share an edge, so both are then {@link #FLIPPED}.
     */
    static int doubledFace(int cube) {
        return DOUBLED_FACES[cube];
    }

    /** Joins the crossed edges round each face. Where it has four, the open corners are kept apart, unless it is flipped. */
    private static void trace(int cube, int flippedFace) {
        int[] labels = new int[EDGES];
        Arrays.setAll(labels, edge -> edge);
        for (int face = 0; face < FACES; face++) {
            int[] crossed = crossedEdges(cube, face);
            for (int first : crossed) {
                for (int second : crossed) {
                    int shared = cornersOf(first) & cornersOf(second);
                    if (crossed.length == 2 || (shared != 0 && ((shared & cube) != 0) == (face != flippedFace))) {
                        relabel(labels, labels[first], labels[second]);
                    }
                }
            }
        }
        for (int label = 0; label < EDGES; label++) {
            int patch = PATCH_COUNTS[cube];
            for (int edge = 0; edge < EDGES; edge++) {
                if (labels[edge] == label && isCrossed(cube, edge)) {
                    PATCHES_OF_EDGES[cube] |= patch << (2 * edge);
                    EDGES_OF_PATCH[cube * MOST_PATCHES + patch] |= (short) (1 << edge);
                    PATCH_COUNTS[cube] = (byte) (patch + 1);
                }
            }
        }
    }

    private static void relabel(int[] labels, int from, int to) {
        for (int edge = 0; edge < EDGES; edge++) {
            labels[edge] = labels[edge] == from ? to : labels[edge];
        }
    }

    private static int findDoubledFace(int cube) {
        for (int face = 0; face < FACES; face++) {
            int patches = 0;
            int[] crossed = crossedEdges(cube, face);
            for (int edge : crossed) {
                patches |= 1 << patchOf(cube, edge);
            }
            if (crossed.length == 4 && Integer.bitCount(patches) == 1) {
                return face;
            }
        }
        return NO_FACE;
    }

    private static int[] crossedEdges(int cube, int face) {
        IntList crossed = new IntList(4);
        for (int edge = 0; edge < EDGES; edge++) {
            if (edge >> 2 != face >> 1 && (lowCorner(edge) >> (face >> 1) & 1) == (face & 1) && isCrossed(cube, edge)) {
                crossed.add(edge);
            }
        }
        return crossed.toArray();
    }

    private static boolean isCrossed(int cube, int edge) {
        return Integer.bitCount(cube & cornersOf(edge)) == 1;
    }

    private static int cornersOf(int edge) {
        return 1 << lowCorner(edge) | 1 << (lowCorner(edge) | 1 << (edge >> 2));
    }
}
