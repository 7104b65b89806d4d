package dev.pcg.gl.render;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.lwjgl.BufferUtils;

/**
 * All that a frame draws, put in order by sorting one number for each item. Items in a row that share a drawable
 * become one instanced draw.
 *
 * <pre>
 * opaque                  stage | drawable, last first | distance, nearest first | item
 * sky, soft, transparent  stage | distance, furthest first | drawable | item
 * offscreen, interface    stage | 0                                   | item
 * </pre>
 */
public final class DrawQueue {
    static final int RECORD_BYTES = 4 * Vec4.BYTES;

    private static final int ITEM_BITS = 16;
    private static final int DRAWABLE_BITS = 13;
    private static final int DISTANCE_BITS = 31;
    private static final int STAGE_SHIFT = ITEM_BITS + DRAWABLE_BITS + DISTANCE_BITS;
    private static final int LAST_DRAWABLE = (1 << DRAWABLE_BITS) - 1;
    private static final int MOST = 1 << ITEM_BITS;

    /** The queues, in the order of drawing. */
    public enum Queue {
        /** Each draws into a picture of its own, for a later queue to read. */
        OFFSCREEN,
        OPAQUE,
        /** It is hidden by a depth test, and cannot read the depth. */
        SKY,
        /** Large and blurred, so that it may be drawn with fewer pixels. */
        SOFT,
        /** It reads the depth, and has no test. */
        TRANSPARENT,
        INTERFACE
    }

    /** Draws some records in a row. */
    public interface Drawable {
        void draw(int first, int count);
    }

    private final long[] keys = new long[MOST];
    private final Drawable[] drawables = new Drawable[MOST];
    private final IdentityHashMap<Drawable, Integer> numbers = new IdentityHashMap<>();
    private final ByteBuffer submitted = BufferUtils.createByteBuffer(RECORD_BYTES * (MOST + 1));
    private final ByteBuffer sorted = BufferUtils.createByteBuffer(RECORD_BYTES * MOST);
    private int count;
    private int queuesInUse;

    /** Returns where to write the item's record: up to four {@code vec4}. Items past the limit are not drawn. */
    public ByteBuffer submit(Queue queue, Drawable drawable, float distance) {
        submitted.position(RECORD_BYTES * count);
        if (count < MOST) {
            long number = numbers.computeIfAbsent(drawable, absent -> numbers.size()) & LAST_DRAWABLE;
            // The bits of floats that are not negative sort as the numbers do.
            long near = Float.floatToIntBits(Math.abs(distance));
            long middle = switch (queue) {
                // What is submitted first is the ground for the rest, which hides some of it.
                case OPAQUE -> (LAST_DRAWABLE - number) << DISTANCE_BITS | near;
                case SKY, SOFT, TRANSPARENT -> (Integer.MAX_VALUE - near) << DRAWABLE_BITS | number;
                case OFFSCREEN, INTERFACE -> 0;
            };
            drawables[count] = drawable;
            keys[count] = (long) queue.ordinal() << STAGE_SHIFT | middle << ITEM_BITS | count;
            queuesInUse |= 1 << queue.ordinal();
            count++;
        }
        return submitted;
    }

    /** Returns the records in the order of drawing, up to the buffer's position. */
    public ByteBuffer sort() {
        Arrays.sort(keys, 0, count);
        sorted.clear();
        for (int place = 0; place < count; place++) {
            sorted.put(RECORD_BYTES * place, submitted, RECORD_BYTES * item(place), RECORD_BYTES);
        }
        return sorted.position(RECORD_BYTES * count);
    }

    public boolean has(Queue queue) {
        return (queuesInUse & 1 << queue.ordinal()) != 0;
    }

    /** The first number of a sorted record. */
    public float firstNumber(int place) {
        return submitted.getFloat(RECORD_BYTES * item(place));
    }

    @SuppressWarnings("ReferenceEquality")
    public void draw(Queue queue) {
        for (int first = 0, end = 1; first < count; first = end++) {
            if (keys[first] >>> STAGE_SHIFT == queue.ordinal()) {
                Drawable drawable = drawables[item(first)];
                while (end < count
                        && keys[end] >>> STAGE_SHIFT == queue.ordinal()
                        && drawables[item(end)] == drawable) {
                    end++;
                }
                drawable.draw(first, end - first);
            }
        }
    }

    public void clear() {
        Arrays.fill(drawables, 0, count, null);
        numbers.clear();
        count = 0;
        queuesInUse = 0;
    }

    private int item(int place) {
        return (int) keys[place] & (MOST - 1);
    }
}
