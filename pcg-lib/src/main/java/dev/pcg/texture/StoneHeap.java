package dev.pcg.texture;

import dev.pcg.random.Rng;

/**
 * Angular stones that lie over and through each other, which is how broken rock looks and noise does not. A stone is the
 * lowest of some planes: steep ones round it, and gentle ones on top. The highest stone shows.
 */
final class StoneHeap {
    private static final int FLANKS = 6;
    private static final int PLANES = FLANKS + 3;

    private final float[] height;
    private final float[] tone;
    private final int side;
    private final Facets.Shape shape;
    private final Rng rng;
    private final float[] level = new float[PLANES];
    private final float[] slopeX = new float[PLANES];
    private final float[] slopeY = new float[PLANES];
    private final float[] tones = new float[PLANES];
    private final float[] rowLevel = new float[PLANES];

    static Facets of(int side, int across, int down, Facets.Shape shape, Rng rng) {
        StoneHeap heap = new StoneHeap(side, across, down, shape, rng);
        return new Facets(side, heap.height, heap.tone);
    }

    private StoneHeap(int side, int across, int down, Facets.Shape shape, Rng rng) {
        this.side = side;
        this.shape = shape;
        this.rng = rng;
        height = new float[side * side];
        tone = new float[side * side];
        double width = (double) side / across;
        double depth = (double) side / down;
        for (int row = 0; row < down; row++) {
            double shift = rng.nextDouble();
            for (int column = 0; column < across; column++) {
                double size = shape.radius() * rng.uniform(0.75, 1.2);
                cut(size * width, size * depth);
                lay(
                        (int) ((column + shift + 0.7 * rng.nextDouble()) * width),
                        (int) ((row + 0.8 * rng.nextDouble()) * depth),
                        (int) (1.3 * size * width) + 1,
                        (int) (1.3 * size * depth) + 1);
            }
        }
    }

    private void cut(double halfWidth, double halfHeight) {
        double own = rng.uniform(-0.8, 0.8);
        double top = rng.uniform(0.55, 1);
        double turn = rng.nextDouble();
        for (int plane = 0; plane < PLANES; plane++) {
            boolean flank = plane < FLANKS;
            turn += 1.0 / (flank ? FLANKS : PLANES - FLANKS);
            // Two zigzags go round a diamond, which is near enough to a circle, with no trigonometry.
            float bearing = (float) (turn + rng.uniform(-0.05, 0.05));
            double x = PatternCurves.zigzag(bearing) - 0.5;
            double y = PatternCurves.zigzag(bearing + 0.25f) - 0.5;
            double slope = flank ? shape.steepness() * rng.uniform(0.7, 1.4) : shape.tilt() * rng.uniform(0.2, 1.4);
            double scale = slope / Math.sqrt(x * x + y * y);
            level[plane] = (float) (flank ? slope * rng.uniform(0.75, 1) : top + slope * rng.uniform(0, 0.4));
            slopeX[plane] = (float) (x * scale / halfWidth);
            slopeY[plane] = (float) (y * scale / halfHeight);
            tones[plane] = (float) (own + rng.uniform(-0.2, 0.2));
        }
    }

    private void lay(int middleX, int middleY, int reachX, int reachY) {
        for (int y = -reachY; y <= reachY; y++) {
            float from = -reachX;
            float to = reachX;
            for (int plane = 0; plane < PLANES; plane++) {
                rowLevel[plane] = level[plane] + slopeY[plane] * y;
                if (slopeX[plane] > 0) {
                    from = Math.max(from, -rowLevel[plane] / slopeX[plane]);
                } else if (slopeX[plane] < 0) {
                    to = Math.min(to, -rowLevel[plane] / slopeX[plane]);
                }
            }
            if (from <= to) {
                layRow(((middleY + y) & (side - 1)) * side, middleX, (int) Math.ceil(from), (int) Math.floor(to));
            }
        }
    }

    /** Follows the lowest plane from one crossing to the next, so a pixel costs one plane and not all. */
    private void layRow(int start, int middleX, int from, int last) {
        for (int x = from; x <= last; ) {
            int lowest = 0;
            float least = Float.MAX_VALUE;
            for (int plane = 0; plane < PLANES; plane++) {
                float here = rowLevel[plane] + slopeX[plane] * x;
                if (here < least) {
                    least = here;
                    lowest = plane;
                }
            }
            float slope = slopeX[lowest];
            float base = rowLevel[lowest];
            float crossing = last;
            for (int plane = 0; plane < PLANES; plane++) {
                if (slopeX[plane] < slope) {
                    crossing = Math.min(crossing, (rowLevel[plane] - base) / (slope - slopeX[plane]));
                }
            }
            for (int end = Math.max(x, (int) Math.floor(crossing)); x <= end; x++) {
                int at = start + ((middleX + x) & (side - 1));
                float here = base + slope * x;
                if (here > height[at]) {
                    height[at] = here;
                    tone[at] = tones[lowest];
                }
            }
        }
    }
}
