package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.ecs.Pool;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;

/** Lists, for each cluster of the view, the lights that may reach it. The clusters are those of lighting.glsl. */
final class LightGrid {
    /** Fills the last group of a list. */
    static final short NO_LIGHT = LampShadows.SLOTS;

    /** So many lights are read at once. Those with shadows all fit in the first group. */
    private static final int GROUP = 4;

    private static final int COLUMNS = 32;
    private static final int ROWS = 18;
    private static final int SLICES = 24;
    private static final int CLUSTERS = COLUMNS * ROWS * SLICES;
    private static final double SLICES_PER_DOUBLING = 4;
    private static final double FIRST_SLICE_METRES = 2;

    /** The low bits of the end of a cluster's list say how many of its lights have shadows. */
    private static final int SHADOW_BITS = 3;

    /** A light, and the clusters in a row that it reaches. */
    private static final class Span {
        int light;
        int first;
        int columns;
    }

    private final float[] sliceStarts = new float[SLICES + 1];
    private final Pool<Span> shadowed = new Pool<>(Span::new);
    private final Pool<Span> plain = new Pool<>(Span::new);
    private final BitSet lights = new BitSet();
    private final int[] ends = new int[CLUSTERS];
    private final Vector3f centre = new Vector3f();
    private final int[] heads = new int[2 * CLUSTERS];
    private short[] lists = new short[0];
    private ByteBuffer bytes = BufferUtils.createByteBuffer(0);

    LightGrid() {
        for (int slice = 1; slice < SLICES; slice++) {
            sliceStarts[slice] = (float) (FIRST_SLICE_METRES * Math.pow(2, slice / SLICES_PER_DOUBLING));
        }
        sliceStarts[0] = Camera.NEAR;
        sliceStarts[SLICES] = Float.MAX_VALUE;
    }

    /** The lights whose numbers are slots of {@link LampShadows} have shadows. */
    void add(int light, Vector3dc position, float radius, Camera camera) {
        lights.set(light);
        camera.view.transformPosition(position.get(centre));
        float depth = -centre.z;
        float xScale = camera.projection.m00();
        float yScale = camera.projection.m11();
        for (int slice = 0; slice < SLICES && sliceStarts[slice] < depth + radius; slice++) {
            float near = Math.max(sliceStarts[slice], depth - radius);
            float far = Math.min(sliceStarts[slice + 1], depth + radius);
            if (near >= far) {
                continue;
            }
            float widest = chord(radius, depth, near, far);
            int bottom = Math.max(0, firstTile((centre.y - widest) * yScale, near, far, ROWS));
            int top = ROWS - Math.max(0, firstTile((-centre.y - widest) * yScale, near, far, ROWS));
            for (int row = bottom; row < top; row++) {
                float low = (2f * row / ROWS - 1) / yScale;
                float high = (2f * (row + 1) / ROWS - 1) / yScale;
                float wide = chord(widest, centre.y, low * (low < 0 ? far : near), high * (high < 0 ? near : far));
                int left = Math.max(0, firstTile((centre.x - wide) * xScale, near, far, COLUMNS));
                int right = COLUMNS - Math.max(0, firstTile((-centre.x - wide) * xScale, near, far, COLUMNS));
                if (left < right) {
                    Span span = (light < LampShadows.SLOTS ? shadowed : plain).add();
                    span.light = light;
                    span.first = (slice * ROWS + row) * COLUMNS + left;
                    span.columns = right - left;
                }
            }
        }
    }

    /**
     * Where each cluster's list starts and ends, then the lists, up to the buffer's position. Those two numbers take as
     * much room as a group does, and count in that unit. It starts afresh afterward.
     *
     * @param culled if not, all clusters share one list of every light
     */
    ByteBuffer finish(boolean culled) {
        int total = culled ? listByCluster() : listAll();
        shadowed.clear();
        plain.clear();
        lights.clear();
        int headBytes = Integer.BYTES * heads.length;
        if (bytes.capacity() < headBytes + Short.BYTES * total) {
            bytes = BufferUtils.createByteBuffer(headBytes + Short.BYTES * lists.length);
        }
        bytes.clear().asIntBuffer().put(heads);
        bytes.position(headBytes).asShortBuffer().put(lists, 0, total);
        return bytes.position(headBytes + Short.BYTES * total);
    }

    /** Returns the length of all the lists. */
    private int listByCluster() {
        Arrays.fill(ends, 0);
        count(shadowed);
        for (int cluster = 0; cluster < CLUSTERS; cluster++) {
            heads[2 * cluster + 1] = ends[cluster];
        }
        count(plain);
        int total = 0;
        for (int cluster = 0; cluster < CLUSTERS; cluster++) {
            int start = total;
            total += wholeGroups(ends[cluster]);
            ends[cluster] = start;
            setHead(cluster, start, total, heads[2 * cluster + 1]);
        }
        clearLists(total);
        write(shadowed);
        write(plain);
        return total;
    }

    private int listAll() {
        int[] all = lights.stream().toArray();
        int total = wholeGroups(all.length);
        int withShadows = lights.get(0, LampShadows.SLOTS).cardinality();
        for (int cluster = 0; cluster < CLUSTERS; cluster++) {
            setHead(cluster, 0, total, withShadows);
        }
        clearLists(total);
        for (int i = 0; i < all.length; i++) {
            lists[i] = (short) all[i];
        }
        return total;
    }

    private void setHead(int cluster, int start, int end, int withShadows) {
        heads[2 * cluster] = CLUSTERS + start / GROUP;
        heads[2 * cluster + 1] = (CLUSTERS + end / GROUP) << SHADOW_BITS | withShadows;
    }

    private void clearLists(int length) {
        lists = lists.length < length ? new short[2 * length] : lists;
        Arrays.fill(lists, 0, length, NO_LIGHT);
    }

    private static int wholeGroups(int count) {
        return (count + GROUP - 1) / GROUP * GROUP;
    }

    private void count(Pool<Span> spans) {
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            for (int cluster = span.first; cluster < span.first + span.columns; cluster++) {
                ends[cluster]++;
            }
        }
    }

    private void write(Pool<Span> spans) {
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            for (int cluster = span.first; cluster < span.first + span.columns; cluster++) {
                lists[ends[cluster]++] = (short) span.light;
            }
        }
    }

    /** Half the widest chord of a circle, between two places along an axis on which it has its middle. */
    private static float chord(float radius, float middle, float from, float to) {
        float off = Math.max(0, Math.max(from - middle, middle - to));
        return (float) Math.sqrt(Math.max(0, radius * radius - off * off));
    }

    /** The lowest tile that an offset from the view's axis falls in, at any depth between two. */
    private static int firstTile(float offset, float near, float far, int tiles) {
        return (int) Math.floor((offset / (offset < 0 ? near : far) + 1) / 2 * tiles);
    }
}
