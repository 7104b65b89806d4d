package dev.pcg.preview;

/** Softens one channel of an image. */
final class Blur {
    private Blur() {}

    /** Two passes of a box each way, which is close to a bell. */
    static float[] of(float[] plane, int width, int radius) {
        float[] soft = plane;
        for (int pass = 0; pass < 2; pass++) {
            soft = blurAndTurn(blurAndTurn(soft, width, radius), plane.length / width, radius);
        }
        return soft;
    }

    /** Blurs along the rows, and gives the result with rows and columns swapped. */
    private static float[] blurAndTurn(float[] plane, int width, int radius) {
        int height = plane.length / width;
        float[] turned = new float[plane.length];
        for (int y = 0; y < height; y++) {
            double sum = 0;
            for (int x = -radius; x < width; x++) {
                sum += (x + radius < width ? plane[y * width + x + radius] : 0)
                        - (x > radius ? plane[y * width + x - radius - 1] : 0);
                if (x >= 0) {
                    turned[x * height + y] = (float) (sum / (2 * radius + 1));
                }
            }
        }
        return turned;
    }
}
