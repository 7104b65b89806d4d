package dev.pcg.texture;

/** The small curves that patterns are made of. */
final class PatternCurves {
    private PatternCurves() {}

    static float clamp(float value) {
        return Math.min(1, Math.max(0, value));
    }

    /** Smoothly from 0 at one value to 1 at the other, which may be the lower. */
    static float smooth(float from, float to, float value) {
        float share = clamp((value - from) * (1 / (to - from)));
        return share * share * (3 - 2 * share);
    }

    /** Rises steeply from 0, and levels off at 1 like a worn edge. */
    static float shoulder(float value) {
        float share = clamp(value);
        return share * (2 - share);
    }

    static float mix(float from, float to, float share) {
        return from + share * (to - from);
    }

    /** 1 at every whole number, falling straight to 0 halfway between. */
    static float zigzag(float value) {
        return Math.abs(2 * (value - (float) Math.floor(value)) - 1);
    }

    /** A line along the zeros of some noise, 1 in its middle. */
    static float contour(float noise, float width) {
        return Math.max(0, 1 - Math.abs(noise) / width);
    }

    /** One of four unrelated numbers from -1 to 1 in a cell's id. */
    static float share(int id, int which) {
        return (byte) (id >> (Byte.SIZE * which)) * (1f / 128);
    }
}
