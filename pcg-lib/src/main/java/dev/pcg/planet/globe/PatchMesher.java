package dev.pcg.planet.globe;

import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;

/** Joins patches into one mesh: a piece for each patch, with a part for each of its biomes. */
final class PatchMesher {
    private final Globe globe;
    private final int quads;
    private final int verticesInPatch;
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int[] colours;
    private final int[] indices;
    private final List<Mesh.Part> parts = new ArrayList<>();
    private final PatchGrid grid;
    /** The corners of one patch's triangles, before they are sorted by biome. */
    private final int[] unsorted;
    /** For each run of those with one biome, where it starts and the biome. */
    private final IntList runs = new IntList();

    private int runBiome;

    private int vertexCount;
    private int triangleCount;

    PatchMesher(Globe globe, int quads, int patches) {
        this.globe = globe;
        this.quads = quads;
        verticesInPatch = (quads + 1) * (quads + 1);
        positions = new float[3 * verticesInPatch * patches];
        normals = new float[positions.length];
        uvs = new float[2 * verticesInPatch * patches];
        colours = new int[verticesInPatch * patches];
        indices = new int[6 * quads * quads * patches];
        unsorted = new int[6 * quads * quads];
        grid = new PatchGrid(globe, quads);
    }

    /**
     * Adds a patch.
     *
     * @param steps for each edge, how many of this patch's quads make one of its neighbour's
     */
    void add(Patch patch, ToIntFunction<Patch.Edge> steps, DoubleConsumer report) {
        int[] standIns = stitch(steps);
        grid.survey(patch, report);
        grid.store(vertexCount, positions, normals, uvs);
        byte[] biomes = new byte[verticesInPatch];
        grid.storePaint(vertexCount, colours, biomes);
        String name = Names.of(patch.face())
                + (patch.level() == 0 ? "" : "_" + patch.level() + "_" + patch.column() + "_" + patch.row());
        sortByBiome(triangulate(patch, standIns, biomes), name);
        vertexCount += verticesInPatch;
    }

    /**
     * Gives the border of the patch that was added last the normals of the coarsest patch at each vertex.
     *
     * @param steps for a patch of the same level, how many of its quads make one of what is drawn there
     */
    void matchNormals(Patch patch, ToIntFunction<Patch> steps) {
        PatchGrid lone = new PatchGrid(globe, 0);
        for (Patch.Edge edge : Patch.Edge.values()) {
            int step = steps.applyAsInt(patch.neighbour(edge));
            boolean isSide = edge == Patch.Edge.LEFT || edge == Patch.Edge.RIGHT;
            for (int i = step; step > 1 && i < quads; i += step) {
                coarsenNormal(patch, isSide ? lineOf(edge) : i, isSide ? i : lineOf(edge), step, lone);
            }
        }
        for (Patch.Edge side : List.of(Patch.Edge.LEFT, Patch.Edge.RIGHT)) {
            for (Patch.Edge end : List.of(Patch.Edge.TOP, Patch.Edge.BOTTOM)) {
                int step = patch.atCorner(side, end).mapToInt(steps).max().orElseThrow();
                if (step > 1) {
                    coarsenNormal(patch, lineOf(side), lineOf(end), step, lone);
                }
            }
        }
    }

    Mesh build() {
        return new Mesh(positions, normals, uvs, colours, indices, vertexCount, parts);
    }

    private int lineOf(Patch.Edge edge) {
        return edge == Patch.Edge.RIGHT || edge == Patch.Edge.BOTTOM ? quads : 0;
    }

    private void coarsenNormal(Patch patch, int column, int row, int step, PatchGrid lone) {
        lone.storeNormal(
                patch.face(),
                (quads << patch.level()) / step,
                (patch.column() * quads + column) / step,
                (patch.row() * quads + row) / step,
                normals,
                vertexCount - verticesInPatch + row * (quads + 1) + column);
    }

    /** The vertex to use for each: itself, or on a stitched edge the nearest one that the neighbour has too. */
    private int[] stitch(ToIntFunction<Patch.Edge> steps) {
        int[] standIns = new int[verticesInPatch];
        Arrays.setAll(standIns, vertex -> vertex);
        for (Patch.Edge edge : Patch.Edge.values()) {
            int step = steps.applyAsInt(edge);
            int first = edge == Patch.Edge.RIGHT ? quads : edge == Patch.Edge.BOTTOM ? quads * (quads + 1) : 0;
            int stride = edge == Patch.Edge.LEFT || edge == Patch.Edge.RIGHT ? quads + 1 : 1;
            for (int i = 1; i < quads; i++) {
                // Ties go toward the nearer corner, where two stitched edges would otherwise fold a triangle over.
                standIns[first + i * stride] =
                        first + (i + (2 * i < quads ? step - 1 : step) / 2) / step * step * stride;
            }
        }
        return standIns;
    }

    /** Returns the used length of the unsorted triangles. */
    private int triangulate(Patch patch, int[] standIns, byte[] biomes) {
        int across = quads << patch.level();
        int length = 0;
        runs.clear();
        runBiome = -1;
        for (int row = 0; row < quads; row++) {
            boolean upper = 2 * (patch.row() * quads + row) < across;
            for (int column = 0, at = row * (quads + 1); column < quads; column++, at++) {
                int a = standIns[at];
                int b = standIns[at + quads + 1];
                int c = standIns[at + quads + 2];
                int d = standIns[at + 1];
                // Quads lean toward the cube's corners, so this is always the shorter diagonal.
                if (upper == 2 * (patch.column() * quads + column) < across) {
                    length = put(a, c, d, biomes, put(a, b, c, biomes, length));
                } else {
                    length = put(b, c, d, biomes, put(a, b, d, biomes, length));
                }
            }
        }
        return length;
    }

    private int put(int a, int b, int c, byte[] biomes, int at) {
        if (a == b || b == c || c == a) {
            return at;
        }
        unsorted[at] = vertexCount + a;
        unsorted[at + 1] = vertexCount + b;
        unsorted[at + 2] = vertexCount + c;
        int biome = biomes[biomes[b] == biomes[c] ? b : a];
        if (biome != runBiome) {
            runBiome = biome;
            runs.add(at);
            runs.add(biome);
        }
        return at + 3;
    }

    private void sortByBiome(int length, String name) {
        int[] next = new int[Biome.ALL.size()];
        runs.add(length);
        for (int run = 1; run < runs.size(); run += 2) {
            next[runs.get(run)] += runs.get(run + 1) - runs.get(run - 1);
        }
        for (Biome biome : Biome.ALL) {
            int count = next[biome.ordinal()] / 3;
            if (count > 0) {
                parts.add(new Mesh.Part(
                        name,
                        globe.terrain().colours().material(biome),
                        triangleCount,
                        count,
                        vertexCount,
                        verticesInPatch));
            }
            next[biome.ordinal()] = 3 * triangleCount;
            triangleCount += count;
        }
        for (int run = 1; run < runs.size(); run += 2) {
            int corners = runs.get(run + 1) - runs.get(run - 1);
            System.arraycopy(unsorted, runs.get(run - 1), indices, next[runs.get(run)], corners);
            next[runs.get(run)] += corners;
        }
    }
}
