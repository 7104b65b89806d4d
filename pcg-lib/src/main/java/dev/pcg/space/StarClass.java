package dev.pcg.space;

/** The kinds of star, from the coolest. */
public enum StarClass {
    RED(34, 0xFF7A52, 2700, 0.55),
    ORANGE(26, 0xFFAE66, 3200, 0.8),
    YELLOW(20, 0xFFE3A0, 3800, 1),
    WHITE(12, 0xEEF2FF, 4500, 1.25),
    BLUE(8, 0x8FB4FF, 5400, 1.6);

    final double weight;
    final int colour;
    final double radius;
    /** How far out its planets are warm, as a multiple of the usual. */
    final double warmth;

    StarClass(double weight, int colour, double radius, double warmth) {
        this.weight = weight;
        this.colour = colour;
        this.radius = radius;
        this.warmth = warmth;
    }

    /** Of a typical one; sRGB, as {@code 0xRRGGBB}. */
    public int colour() {
        return colour;
    }
}
