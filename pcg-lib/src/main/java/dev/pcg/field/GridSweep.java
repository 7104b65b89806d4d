package dev.pcg.field;

/** Meshes a box of ready samples, layer by layer. Rows of signs are bits, so 64 cubes with no surface cost one test. */
final class GridSweep {
    /** Above the patches of a cube's edges, the bit that says whether its low corner is open. */
    private static final int LOW_CORNER_BIT = 2 * CubeCases.EDGES;

    private final float[] samples;
    private final int width;
    private final int height;
    private final int depth;
    private final int words;

    /** A bit for each open sample, with a spare word after each row. */
    private final long[] open;

    /** For each cube of this layer and of the last: its first vertex, above the patches of its edges. */
    private long[] layer;

    private long[] lastLayer;
    private final float[] corners = new float[8];
    private final Contour contour;

    GridSweep(float[] samples, int width, int height, int depth, float voxel) {
        this.samples = samples;
        this.width = width;
        this.height = height;
        this.depth = depth;
        words = (width + Long.SIZE - 1) / Long.SIZE + 1;
        open = new long[words * height * depth];
        for (int row = 0; row < height * depth; row++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                open[row * words + x / Long.SIZE] = signs(row * width + x, Math.min(Long.SIZE, width - x));
            }
        }
        layer = new long[width * height];
        lastLayer = new long[width * height];
        contour = sizedContour(voxel);
    }

    Isosurface run() {
        for (int z = 0; z < depth - 1; z++) {
            for (int y = 0; y < height - 1; y++) {
                for (int word = 0; word < words - 1; word++) {
                    addVertices(word, y, z);
                    addQuads(word, y, z);
                }
            }
            long[] spare = lastLayer;
            lastLayer = layer;
            layer = spare;
        }
        return contour.build();
    }

    private long signs(int first, int count) {
        long bits = 0;
        int i = 0;
        // Four at a time, so that they need not wait for each other.
        for (int at = first; i + 4 <= count; i += 4, at += 4) {
            int low = Contour.openBit(samples[at]) | (Contour.openBit(samples[at + 1]) << 1);
            int high = (Contour.openBit(samples[at + 2]) << 2) | (Contour.openBit(samples[at + 3]) << 3);
            bits |= (long) (low | high) << i;
        }
        for (; i < count; i++) {
            bits |= (long) Contour.openBit(samples[first + i]) << i;
        }
        return bits;
    }

    /** Counting is cheap, and spares the copies that growing would take. */
    private Contour sizedContour(float voxel) {
        long edges = 0;
        for (int word = 0; word < words - 1; word++) {
            long cubes = cubesIn(word);
            for (int z = 0; z < depth - 1; z++) {
                for (int y = 0, at = z * height * words + word; y < height - 1; y++, at += words) {
                    long first = open[at];
                    edges += Long.bitCount((first ^ next(at)) & cubes)
                            + Long.bitCount((first ^ open[at + words]) & cubes)
                            + Long.bitCount((first ^ open[at + height * words]) & cubes);
                }
            }
        }
        if (6 * edges > Integer.MAX_VALUE / 2) {
            throw new IllegalArgumentException("the surface has " + 2 * edges + " triangles; mesh it in smaller boxes");
        }
        // A surface has about as many vertices as quads.
        return new Contour(voxel, (int) (edges + edges / 32), (int) edges);
    }

    private long crossedCubes(int word, int y, int z) {
        int at = (z * height + y) * words + word;
        int behind = at + height * words;
        long first = open[at];
        long crossed = (first ^ open[at + words]) | (first ^ open[behind]) | (first ^ open[behind + words]);
        crossed |= (first ^ next(at)) | (first ^ next(at + words));
        return (crossed | (first ^ next(behind)) | (first ^ next(behind + words))) & cubesIn(word);
    }

    /** Those along an axis from the low corners of cubes, but none on the box's own faces. */
    private long crossedEdges(int axis, int word, int y, int z) {
        if ((axis != 1 && y == 0) || (axis != 2 && z == 0)) {
            return 0;
        }
        int at = (z * height + y) * words + word;
        long far = axis == 0 ? next(at) : open[at + (axis == 1 ? words : height * words)];
        return (open[at] ^ far) & cubesIn(word) & (axis != 0 && word == 0 ? ~1L : -1L);
    }

    private long next(int at) {
        return open[at] >>> 1 | open[at + 1] << (Long.SIZE - 1);
    }

    private long cubesIn(int word) {
        int count = width - 1 - word * Long.SIZE;
        return count >= Long.SIZE ? -1L : (1L << count) - 1;
    }

    private void addVertices(int word, int y, int z) {
        int at = (z * height + y) * words + word;
        long low = open[at];
        long high = open[at + words];
        long lowBehind = open[at + height * words];
        long highBehind = open[at + height * words + words];
        for (long left = crossedCubes(word, y, z); left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            int x = word * Long.SIZE + bit;
            load(x, y, z, corners);
            // The signs are at hand long before the samples, but a word's last cube reaches into the next.
            int cube = bit == Long.SIZE - 1
                    ? Contour.caseOf(corners)
                    : pair(low, bit) | pair(high, bit) << 2 | pair(lowBehind, bit) << 4 | pair(highBehind, bit) << 6;
            if (CubeCases.doubledFace(cube) != CubeCases.NO_FACE && isDoubledBeyond(cube, x, y, z)) {
                cube += CubeCases.FLIPPED;
            }
            layer[y * width + x] = (long) contour.vertexCount() << Integer.SIZE
                    | (cube & 1) << LOW_CORNER_BIT
                    | CubeCases.patchesOfEdges(cube);
            int patch = 0;
            do {
                contour.addVertex(CubeCases.edgesOf(cube, patch), corners, x, y, z);
            } while (++patch < CubeCases.patchCount(cube));
        }
    }

    private static int pair(long signs, int bit) {
        return (int) (signs >>> bit) & 3;
    }

    private boolean isDoubledBeyond(int cube, int x, int y, int z) {
        int face = CubeCases.doubledFace(cube);
        int[] place = {x, y, z};
        place[face >> 1] += 2 * (face & 1) - 1;
        if (place[face >> 1] < 0 || place[0] == width - 1 || place[1] == height - 1 || place[2] == depth - 1) {
            return false;
        }
        float[] beyond = new float[8];
        load(place[0], place[1], place[2], beyond);
        return CubeCases.doubledFace(Contour.caseOf(beyond)) == (face ^ 1);
    }

    private void load(int x, int y, int z, float[] into) {
        int at = (z * height + y) * width + x;
        int behind = at + width * height;
        into[7] = samples[behind + width + 1];
        into[6] = samples[behind + width];
        into[5] = samples[behind + 1];
        into[4] = samples[behind];
        into[3] = samples[at + width + 1];
        into[2] = samples[at + width];
        into[1] = samples[at + 1];
        into[0] = samples[at];
    }

    private void addQuads(int word, int y, int z) {
        int row = y * width + word * Long.SIZE;
        for (long left = crossedEdges(0, word, y, z); left != 0; left &= left - 1) {
            int at = row + Long.numberOfTrailingZeros(left);
            addQuad(0, layer[at], layer[at - width], lastLayer[at - width], lastLayer[at]);
        }
        for (long left = crossedEdges(1, word, y, z); left != 0; left &= left - 1) {
            int at = row + Long.numberOfTrailingZeros(left);
            addQuad(4, layer[at], lastLayer[at], lastLayer[at - 1], layer[at - 1]);
        }
        for (long left = crossedEdges(2, word, y, z); left != 0; left &= left - 1) {
            int at = row + Long.numberOfTrailingZeros(left);
            addQuad(8, layer[at], layer[at - 1], layer[at - 1 - width], layer[at - width]);
        }
    }

    /** Takes the four cubes round an edge in turn, from the one whose low corner it starts at. */
    private void addQuad(int edge, long a, long b, long c, long d) {
        contour.addQuad(
                vertexOf(a, edge),
                vertexOf(b, edge + 1),
                vertexOf(c, edge + 3),
                vertexOf(d, edge + 2),
                (int) a >> LOW_CORNER_BIT);
    }

    private static int vertexOf(long cube, int edge) {
        return (int) (cube >>> Integer.SIZE) + CubeCases.patchIn((int) cube, edge);
    }
}
