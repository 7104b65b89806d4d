package dev.pcg.texture;

/** A box blur that wraps at the edges, in a time that does not depend on its radius. */
final class Blur {
    private Blur() {}

    static float[] of(float[] layer, int side, int reach) {
        int radius = Math.max(1, Math.min(reach, side / 4));
        float[] blurred = new float[layer.length];
        float[] columns = new float[side];
        for (int row = -radius - 1; row < radius; row++) {
            for (int x = 0; x < side; x++) {
                columns[x] += layer[(row & (side - 1)) * side + x];
            }
        }
        for (int y = 0; y < side; y++) {
            slide(columns, layer, ((y + radius) & (side - 1)) * side, ((y - radius - 1) & (side - 1)) * side);
            across(columns, radius, blurred, y * side);
        }
        return blurred;
    }

    private static void slide(float[] columns, float[] layer, int entering, int leaving) {
        for (int x = 0; x < columns.length; x++) {
            columns[x] += layer[entering + x] - layer[leaving + x];
        }
    }

    private static void across(float[] columns, int radius, float[] blurred, int start) {
        int wrap = columns.length - 1;
        float share = 1f / ((2 * radius + 1) * (2 * radius + 1));
        float sum = 0;
        for (int x = -radius - 1; x < radius; x++) {
            sum += columns[x & wrap];
        }
        for (int x = 0; x < columns.length; x++) {
            sum += columns[(x + radius) & wrap] - columns[(x - radius - 1) & wrap];
            blurred[start + x] = sum * share;
        }
    }
}
