package dev.pcg.ship.paint;

import dev.pcg.mesh.Colours;

/**
 * What a shape is painted with.
 *
 * @param rise how far it stands out, in dots, or if negative sinks in
 * @param light the colour that it gives off
 * @param finish its roughness and metalness, a byte each
 */
record Ink(int colour, float opacity, float rise, int light, int finish) {
    static final int SAME_FINISH = -1;

    static final Ink GROOVE = paint(0x0A0B0D).faded(0.55).raised(-1);
    static final Ink SLOT = new Ink(0x0B0C0E, 0.92f, -2, 0, finishOf(0.8, 0.1));
    static final Ink STEEL = new Ink(0x8E949B, 0.85f, 0.8f, 0, finishOf(0.38, 0.9));
    static final Ink DARK_GLASS = new Ink(0x10161F, 1, -0.6f, 0, finishOf(0.12, 0.3));
    static final Ink CAUTION = paint(0xE3AC1E);
    static final Ink BLACK = paint(0x1B1D21);
    static final Ink WHITE = paint(0xE9E7E0);

    static Ink paint(int colour) {
        return new Ink(colour, 1, 0, 0, SAME_FINISH);
    }

    /** A lamp's own colour is dark, or daylight would add to its glow and bleach it. */
    static Ink lamp(int colour) {
        return new Ink(Colours.shade(colour, 0.45), 1, 0, colour, finishOf(0.3, 0));
    }

    /** Black or white, whichever shows on a colour. */
    static Ink against(int colour) {
        return brightness(colour) > 135 ? BLACK : WHITE;
    }

    /** From 0 to 255. */
    static int brightness(int colour) {
        return (3 * (colour >> 16 & 0xFF) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF)) / 10;
    }

    static int finishOf(double roughness, double metalness) {
        return (int) (255 * roughness) << 8 | (int) (255 * metalness);
    }

    Ink faded(double to) {
        return new Ink(colour, (float) to, rise, light, finish);
    }

    Ink raised(double dots) {
        return new Ink(colour, opacity, (float) dots, light, finish);
    }
}
