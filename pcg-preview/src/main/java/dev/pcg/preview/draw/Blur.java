package dev.pcg.preview.draw;

/** Softens one channel of an image. */
public final class Blur {
    private Blur() {}

    /** Two passes of a box each way, which is close to a bell. With no radius, it gives the plane itself. */
    public static float[] of(float[] plane, int width, int radius) {
        if (radius == 0) {
            return plane;
        }
        float[] soft = new float[plane.length];
        float[] between = new float[plane.length];
        for (int pass = 0; pass < 2; pass++) {
            across(pass == 0 ? plane : soft, width, radius, between);
            down(between, width, radius, soft);
        }
        return soft;
    }

    private static void across(float[] plane, int width, int radius, float[] result) {
        double share = 1.0 / (2 * radius + 1);
        for (int start = 0; start < plane.length; start += width) {
            double sum = 0;
            for (int x = -radius; x < width; x++) {
                sum += (x + radius < width ? plane[start + x + radius] : 0)
                        - (x > radius ? plane[start + x - radius - 1] : 0);
                result[start + Math.max(0, x)] = (float) (sum * share);
            }
        }
    }

    /** Every column at once, so that memory is read in order. */
    private static void down(float[] plane, int width, int radius, float[] result) {
        int height = plane.length / width;
        float share = 1f / (2 * radius + 1);
        float[] sums = new float[width];
        float[] row = new float[width];
        for (int y = -radius; y < height; y++) {
            if (y + radius < height) {
                System.arraycopy(plane, (y + radius) * width, row, 0, width);
                add(row, share, sums);
            }
            if (y > radius) {
                System.arraycopy(plane, (y - radius - 1) * width, row, 0, width);
                add(row, -share, sums);
            }
            System.arraycopy(sums, 0, result, Math.max(0, y) * width, width);
        }
    }

    /** With one index for both arrays, the compiler does several at a time. */
    public static void add(float[] values, float weight, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weight * values[i];
        }
    }
}
