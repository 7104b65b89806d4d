package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.ecs.Pool;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;

/** Lists, for each cluster of the view, the lights that may reach it. The clusters are those of lighting.glsl. */
final class LightGrid {
    private static final int COLUMNS = 32;
    private static final int ROWS = 18;
    private static final int SLICES = 24;
    private static final int CLUSTERS = COLUMNS * ROWS * SLICES;
    private static final double SLICES_PER_DOUBLING = 4;
    private static final double FIRST_SLICE_METRES = 2;

    /** A light and the tiles that it covers in one slice. */
    private static final class Patch {
        int light;
        int first;
        int columns;
        int rows;
    }

    private final float[] sliceStarts = new float[SLICES + 1];
    private final Pool<Patch> patches = new Pool<>(Patch::new);
    private final int[] ends = new int[CLUSTERS];
    private final Vector3f centre = new Vector3f();
    private ByteBuffer lists = BufferUtils.createByteBuffer(8 * CLUSTERS);

    LightGrid() {
        for (int slice = 1; slice < SLICES; slice++) {
            sliceStarts[slice] = (float) (FIRST_SLICE_METRES * Math.pow(2, slice / SLICES_PER_DOUBLING));
        }
        sliceStarts[0] = Camera.NEAR;
        sliceStarts[SLICES] = Float.MAX_VALUE;
    }

    void add(int light, Vector3dc position, float radius, Camera camera) {
        camera.view.transformPosition(position.get(centre));
        float depth = -centre.z;
        for (int slice = 0; slice < SLICES && sliceStarts[slice] < depth + radius; slice++) {
            float near = Math.max(sliceStarts[slice], depth - radius);
            float far = Math.min(sliceStarts[slice + 1], depth + radius);
            if (near < far) {
                float off = Math.max(0, Math.max(near - depth, depth - far));
                float widest = (float) Math.sqrt(Math.max(0, radius * radius - off * off));
                float xScale = camera.projection.m00();
                float yScale = camera.projection.m11();
                int left = Math.max(0, firstTile((centre.x - widest) * xScale, near, far, COLUMNS));
                int right = COLUMNS - Math.max(0, firstTile((-centre.x - widest) * xScale, near, far, COLUMNS));
                int bottom = Math.max(0, firstTile((centre.y - widest) * yScale, near, far, ROWS));
                int top = ROWS - Math.max(0, firstTile((-centre.y - widest) * yScale, near, far, ROWS));
                if (left < right && bottom < top) {
                    Patch patch = patches.add();
                    patch.light = light;
                    patch.first = (slice * ROWS + bottom) * COLUMNS + left;
                    patch.columns = right - left;
                    patch.rows = top - bottom;
                }
            }
        }
    }

    /** Where each cluster's list starts, then the lists, up to the buffer's position. It starts afresh afterward. */
    ByteBuffer finish() {
        Arrays.fill(ends, 0);
        visit(false);
        int total = CLUSTERS + 1;
        for (int cluster = 0; cluster < CLUSTERS; cluster++) {
            int count = ends[cluster];
            ends[cluster] = total;
            total += count;
        }
        if (lists.capacity() < Integer.BYTES * total) {
            lists = BufferUtils.createByteBuffer(2 * Integer.BYTES * total);
        }
        lists.clear().asIntBuffer().put(ends).put(total);
        visit(true);
        patches.clear();
        return lists.position(Integer.BYTES * total);
    }

    private void visit(boolean writing) {
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            for (int row = 0; row < patch.rows; row++) {
                int start = patch.first + row * COLUMNS;
                for (int cluster = start; cluster < start + patch.columns; cluster++) {
                    if (writing) {
                        lists.putInt(Integer.BYTES * ends[cluster], patch.light);
                    }
                    ends[cluster]++;
                }
            }
        }
    }

    /** The lowest tile that an offset from the view's axis falls in, at any depth between two. */
    private static int firstTile(float offset, float near, float far, int tiles) {
        return (int) Math.floor((offset / (offset < 0 ? near : far) + 1) / 2 * tiles);
    }
}
