package dev.pcg.texture;

/** What a part of a machine is covered with: a value for each of these layers of a {@link PatternCanvas}. */
record Coat(float shade, float accent, float dirt, float steel, float glow) {
    static final Coat ACCENT = new Coat(1, 1, 0, 0, 0);
    static final Coat DARK = new Coat(1, 0, 0.8f, 0, 0);
    static final Coat GAP = new Coat(1, 0, 1, 0, 0);
    static final Coat STEEL = new Coat(0.85f, 0, 0, 1, 0);

    /** The main colour, darker below 1. */
    static Coat paint(float shade) {
        return new Coat(shade, 0, 0, 0, 0);
    }

    static Coat light(float glow) {
        return new Coat(1, 0, 1 - glow, 0, glow);
    }
}
