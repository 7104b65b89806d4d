package dev.pcg.inspect;

import java.util.Arrays;

/**
 * The colours that some writers put after a vertex's position. The format has no rule for them, so how they are meant
 * is judged from the whole file: from 0 to 1 or to 255, and four numbers as red, green, blue and alpha or as a weight
 * and then the colour.
 */
final class VertexColours {
    static final int NONE = -1;

    private static final int STRIDE = 4;
    /** A file with a brighter channel than this counts to 255. Overexposed scans may go a little past 1. */
    private static final float BRIGHTEST_FRACTION = 2;

    /** Four numbers for each vertex up to the last coloured one; NaN where there is none. */
    private float[] numbers = new float[0];

    private float brightest;
    private boolean fourStartWithOne = true;
    private boolean fourEndWithOne = true;

    static int rgb(float red, float green, float blue) {
        return (byteOf(red) << 16) | (byteOf(green) << 8) | byteOf(blue);
    }

    /** Takes the three or more finite numbers after a position. Of five, the first is a weight and the last alpha. */
    void set(int vertex, double[] values) {
        int at = STRIDE * vertex;
        if (at >= numbers.length) {
            int length = numbers.length;
            numbers = Arrays.copyOf(numbers, Math.max(at + STRIDE, 2 * length));
            Arrays.fill(numbers, length, numbers.length, Float.NaN);
        }
        boolean four = values.length == STRIDE;
        int first = values.length == STRIDE + 1 ? 1 : 0;
        for (int i = 0; i < (four ? STRIDE : 3); i++) {
            numbers[at + i] = (float) values[first + i];
            brightest = Math.max(brightest, numbers[at + i]);
        }
        fourStartWithOne &= !four || values[0] == 1;
        fourEndWithOne &= !four || values[3] == 1 || values[3] == 255;
    }

    /** A vertex's colour as {@code 0xRRGGBB}, or {@link #NONE}. Ask only when all are set. */
    int of(int vertex) {
        int at = STRIDE * vertex;
        if (at >= numbers.length || Float.isNaN(numbers[at])) {
            return NONE;
        }
        if (fourStartWithOne && !fourEndWithOne && !Float.isNaN(numbers[at + 3])) {
            at++;
        }
        float full = brightest > BRIGHTEST_FRACTION ? 255 : 1;
        return rgb(numbers[at] / full, numbers[at + 1] / full, numbers[at + 2] / full);
    }

    private static int byteOf(float channel) {
        return (int) (Math.max(0, Math.min(1, channel)) * 255 + 0.5);
    }
}
