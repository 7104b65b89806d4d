package dev.pcg.preview.draw;

/** One channel of an image, in linear light. A wide blur is cheap if it is done on a map that has been halved a few times. */
public final class LightMap {
    public final int width;
    public final int height;
    /** In rows from the top. */
    public final float[] values;

    public LightMap(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
    }

    /** The side of a map after so many halvings. */
    public static int side(int pixels, int halvings) {
        return ((pixels - 1) >> halvings) + 1;
    }

    /** How many halvings make a map of so many pixels about so many cells wide. */
    public static int halvings(int pixels, int cells) {
        return Math.max(0, 31 - Integer.numberOfLeadingZeros(pixels * 10 / (7 * cells)));
    }

    /** Each cell is the mean of four. */
    public LightMap halved() {
        LightMap half = new LightMap(side(width, 1), side(height, 1));
        for (int y = 0; y < height; y++) {
            int from = y * width;
            int to = (y >> 1) * half.width;
            for (int x = 0; x < width / 2; x++) {
                half.values[to + x] += 0.25f * (values[from + 2 * x] + values[from + 2 * x + 1]);
            }
            if (width % 2 == 1) {
                half.values[to + width / 2] += 0.25f * values[from + width - 1];
            }
        }
        return half;
    }

    /** Spreads each cell over five by five, and multiplies it by a weight. */
    public LightMap blurred(float weight) {
        LightMap soft = new LightMap(width, height);
        float share = weight / 81;
        float[] row = new float[width + 4];
        for (int y = 0; y < height; y++) {
            int twoUp = start(y - 2);
            int up = start(y - 1);
            int own = start(y);
            int down = start(y + 1);
            int twoDown = start(y + 2);
            for (int x = 0; x < width; x++) {
                row[x + 2] =
                        bell(values[twoUp + x], values[up + x], values[own + x], values[down + x], values[twoDown + x]);
            }
            for (int x = 0; x < width; x++) {
                soft.values[own + x] = share * bell(row[x], row[x + 1], row[x + 2], row[x + 3], row[x + 4]);
            }
        }
        return soft;
    }

    /** Enlarges this smoothly, and adds it to the map of which it is the half. */
    public void addDoubledTo(LightMap whole) {
        float[] row = new float[width + 2];
        for (int y = 0; y < whole.height; y++) {
            int near = start(y >> 1);
            int far = start((y >> 1) + 2 * (y & 1) - 1);
            if (isDark(near) && isDark(far)) {
                continue;
            }
            for (int x = 0; x < width; x++) {
                row[x + 1] = (3 * values[near + x] + values[far + x]) * (1f / 16);
            }
            row[0] = row[1];
            row[width + 1] = row[width];
            addDoubled(row, whole.values, y * whole.width, whole.width);
        }
    }

    private static void addDoubled(float[] row, float[] sums, int first, int count) {
        for (int x = 0; x < count / 2; x++) {
            float near = 3 * row[x + 1];
            sums[first + 2 * x] += near + row[x];
            sums[first + 2 * x + 1] += near + row[x + 2];
        }
        if (count % 2 == 1) {
            sums[first + count - 1] += 3 * row[count / 2 + 1] + row[count / 2];
        }
    }

    private boolean isDark(int rowStart) {
        for (int x = 0; x < width; x++) {
            if (values[rowStart + x] > 0) {
                return false;
            }
        }
        return true;
    }

    private int start(int y) {
        return width * Math.max(0, Math.min(height - 1, y));
    }

    private static float bell(float a, float b, float c, float d, float e) {
        return (a + e) + 2 * (b + d) + 3 * c;
    }
}
