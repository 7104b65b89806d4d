package dev.pcg.texture;

/** The top of a {@link StoneHeap} of stones, as two square layers. */
final class Facets {
    /** From 0, between the stones, to about 1. */
    final float[] height;
    /** From -1 to 1: a number for each stone, which differs a little between its faces. */
    final float[] tone;

    private final int side;

    /**
     * @param radius as a share of the spacing; from about 1 the stones leave no gaps
     * @param steepness of the flanks: at 1 they would reach the full height in the middle
     * @param tilt the steepness of the top faces
     */
    record Shape(double radius, double steepness, double tilt) {}

    Facets(int side, float[] height, float[] tone) {
        this.side = side;
        this.height = height;
        this.tone = tone;
    }

    /** Repeated, to be twice as wide and twice as high. */
    Facets doubled() {
        return new Facets(2 * side, doubled(height), doubled(tone));
    }

    private float[] doubled(float[] layer) {
        float[] larger = new float[4 * layer.length];
        for (int half = 0; half < 4 * side; half++) {
            System.arraycopy(layer, half / 2 % side * side, larger, half * side, side);
        }
        return larger;
    }
}
