package dev.pcg.field;

import dev.pcg.internal.IntList;
import java.lang.ref.WeakReference;
import java.util.List;
import org.joml.Vector3dc;

/** Meshes a field by spreading over its surface from quad to quad, so that it samples only the cubes that the surface cuts. */
final class SurfaceWalk {
    private static final int FIRST_CAPACITY = 2048;
    private static final int MOST_STEPS_DOWN = 1 << 16;

    // A cube's word has a bit for each axis whose edge was queued, and above those the number of its record plus one.
    private static final int QUEUED_BITS = 3;
    private static final int RECORD = 1 + CubeCases.MOST_PATCHES;
    private static final int NO_VERTEX = -1;

    /** A thread's last walk, whose working memory is several times its surface's, until the collector takes it. */
    private static final ThreadLocal<WeakReference<SurfaceWalk>> SPARE = new ThreadLocal<>();

    private final SampleBlocks samples;
    private Isosurface.Region region;
    private float voxel;
    private final Contour contour;

    /** For each cube that was met: its case, and the vertex of each patch. */
    private final IntList cubes = new IntList(RECORD * FIRST_CAPACITY);

    /** For each edge that waits: the x, y and z of its low end, and then its axis above the slot of that end. */
    private final IntList queue = new IntList(4 * FIRST_CAPACITY);

    private final float[] corners = new float[8];
    private final int[] cornerSlots = new int[8];

    private SurfaceWalk(ScalarField field, float voxel, Isosurface.Region region) {
        this.region = region;
        this.voxel = voxel;
        samples = new SampleBlocks(field, voxel);
        contour = new Contour(voxel, FIRST_CAPACITY, FIRST_CAPACITY);
    }

    static Isosurface follow(
            ScalarField field, float voxel, List<? extends Vector3dc> starts, Isosurface.Region region) {
        WeakReference<SurfaceWalk> spare = SPARE.get();
        SurfaceWalk walk = spare == null ? null : spare.get();
        // A field may itself follow a surface.
        SPARE.remove();
        if (walk == null) {
            walk = new SurfaceWalk(field, voxel, region);
        } else {
            walk.restart(field, voxel, region);
        }
        starts.forEach(walk::startBelow);
        Isosurface surface = walk.run();
        SPARE.set(new WeakReference<>(walk));
        return surface;
    }

    private void restart(ScalarField field, float otherVoxel, Isosurface.Region otherRegion) {
        region = otherRegion;
        voxel = otherVoxel;
        samples.restart(field, voxel);
        contour.restart(voxel);
        cubes.clear();
        queue.clear();
    }

    /** Starts from the first surface straight below a point. */
    private void startBelow(Vector3dc point) {
        int x = (int) Math.round(point.x() / voxel);
        int y = (int) Math.round(point.y() / voxel);
        int z = (int) Math.round(point.z() / voxel);
        boolean isOpen = samples.value(samples.slotOf(x, y, z), x, y, z) > 0;
        for (int below = y - 1; below > y - MOST_STEPS_DOWN; below--) {
            int slot = samples.slotOf(x, below, z);
            if (samples.value(slot, x, below, z) > 0 != isOpen) {
                enqueue(slot, x, below, z, 1);
                return;
            }
        }
        throw new IllegalArgumentException("there is no surface below a starting point");
    }

    private Isosurface run() {
        for (int head = 0; head < queue.size(); head += 4) {
            visit(queue.get(head), queue.get(head + 1), queue.get(head + 2), queue.get(head + 3));
        }
        return contour.withoutUnused().build();
    }

    private void visit(int x, int y, int z, int slotAndAxis) {
        int axis = slotAndAxis >>> 30;
        int slot = slotAndAxis << 2 >>> 2;
        int alongX = axis == 0 ? 1 : 0;
        int alongY = axis == 1 ? 1 : 0;
        int alongZ = axis >> 1;
        double outside =
                region.outside((x + 0.5 * alongX) * voxel, (y + 0.5 * alongY) * voxel, (z + 0.5 * alongZ) * voxel);
        if (outside > 1) {
            return;
        }
        // The next two axes are this one's direction, turned.
        int a = vertexAt(slot, x, y, z, 0, 0, 0, 4 * axis);
        int b = vertexAt(slot, x, y, z, -alongZ, -alongX, -alongY, 4 * axis + 1);
        int c = vertexAt(slot, x, y, z, alongX - 1, alongY - 1, alongZ - 1, 4 * axis + 3);
        int d = vertexAt(slot, x, y, z, -alongY, -alongZ, -alongX, 4 * axis + 2);
        if (outside < 0) {
            contour.addQuad(a, b, c, d, Contour.openBit(samples.value(slot, x, y, z)));
        }
    }

    /** The vertex on one edge of the cube at a step from a point. */
    private int vertexAt(int from, int x, int y, int z, int stepX, int stepY, int stepZ, int edge) {
        int slot = samples.slotBeside(from, x, y, z, stepX, stepY, stepZ);
        int record = ((samples.word(slot) >>> QUEUED_BITS) - 1) * RECORD;
        if (record >= 0) {
            int vertex = cubes.get(record + 1 + CubeCases.patchOf(cubes.get(record), edge));
            if (vertex != NO_VERTEX) {
                return vertex;
            }
        }
        return addPatch(slot, record, x + stepX, y + stepY, z + stepZ, edge);
    }

    private int addPatch(int slot, int known, int x, int y, int z, int edge) {
        samples.load(slot, x, y, z, cornerSlots, corners);
        int record = known < 0 ? addCube(slot, x, y, z) : known;
        int cube = cubes.get(record);
        int patch = CubeCases.patchOf(cube, edge);
        int edges = CubeCases.edgesOf(cube, patch);
        int vertex = contour.addVertex(edges, corners, x, y, z);
        cubes.set(record + 1 + patch, vertex);
        for (int left = edges & ~(1 << edge); left != 0; left &= left - 1) {
            int next = Integer.numberOfTrailingZeros(left);
            int low = CubeCases.lowCorner(next);
            enqueue(cornerSlots[low], x + (low & 1), y + (low >> 1 & 1), z + (low >> 2), next >> 2);
        }
        return vertex;
    }

    private int addCube(int slot, int x, int y, int z) {
        int cube = Contour.caseOf(corners);
        int face = CubeCases.doubledFace(cube);
        if (face != CubeCases.NO_FACE) {
            int[] place = {x, y, z};
            place[face >> 1] += 2 * (face & 1) - 1;
            float[] beyond = new float[8];
            samples.load(
                    samples.slotOf(place[0], place[1], place[2]), place[0], place[1], place[2], new int[8], beyond);
            cube += CubeCases.doubledFace(Contour.caseOf(beyond)) == (face ^ 1) ? CubeCases.FLIPPED : 0;
        }
        int record = cubes.size();
        cubes.add(cube);
        for (int patch = 0; patch < CubeCases.MOST_PATCHES; patch++) {
            cubes.add(NO_VERTEX);
        }
        samples.setWord(slot, samples.word(slot) | (record / RECORD + 1) << QUEUED_BITS);
        return record;
    }

    private void enqueue(int slot, int x, int y, int z, int axis) {
        int word = samples.word(slot);
        if ((word >> axis & 1) == 0) {
            samples.setWord(slot, word | 1 << axis);
            queue.add(x);
            queue.add(y);
            queue.add(z);
            queue.add(axis << 30 | slot);
        }
    }
}
