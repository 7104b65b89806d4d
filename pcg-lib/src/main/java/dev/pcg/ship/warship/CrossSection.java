package dev.pcg.ship.warship;

import dev.pcg.ship.yard.Profile;

/**
 * The cross-section of a {@link ArmourBlock}, in a square from -1 to 1.
 *
 * <pre>
 *   ______
 *   deck  \  glacis
 *          | belt
 *        |   trench
 *          | skirt
 *   ______/  bilge
 * </pre>
 *
 * @param deck half the width of the top, as {@code keel} is of the bottom
 * @param shoulder the height at which the glacis ends, as {@code chine} is that at which the bilge starts
 * @param trenchDepth in the ship's units
 * @param nose the height that reaches furthest forward when an end is raked
 */
record CrossSection(
        double deck,
        double shoulder,
        double trenchTop,
        double trenchBottom,
        double trenchDepth,
        double chine,
        double keel,
        double nose) {
    /** The faces between one corner and the next, from the top down. */
    enum Band {
        GLACIS,
        BELT,
        TRENCH_ROOF,
        TRENCH,
        TRENCH_FLOOR,
        SKIRT,
        BILGE
    }

    static final int CORNERS = 8;
    /** Its foot, which is widest, stands in a deck; its trench is a gallery of windows. */
    static final CrossSection HOUSE = new CrossSection(0.8, 0.7, 0.5, 0.14, 0.025, -0.2, 1.12, -1);

    static final CrossSection BRIDGE = new CrossSection(0.84, 0.7, 0.42, -0.2, 0.025, -0.5, 0.7, 0.5);
    /** The lips of a trench slope by this much, so that the strips of an end never lie level. */
    private static final double LIP = 0.04;

    /** A hull in a faction's manner. */
    static CrossSection hull(Profile profile, double trenchDepth) {
        return switch (profile) {
            case BEVELLED -> new CrossSection(0.72, 0.62, 0.2, -0.16, trenchDepth, -0.62, 0.66, 0);
            case CHINED -> new CrossSection(0.52, 0.34, 0.16, -0.16, trenchDepth, -0.36, 0.5, 0);
            case SLOPED -> new CrossSection(0.55, 0.26, 0.04, -0.3, trenchDepth, -0.62, 0.72, -0.15);
            default -> new CrossSection(0.56, 0.6, 0.17, -0.17, trenchDepth, -0.6, 0.48, 0);
        };
    }

    boolean isTrench(int corner) {
        return corner == 3 || corner == 4;
    }

    /** A trench's corners are given at its mouth. */
    double x(int corner) {
        return switch (corner) {
            case 0 -> deck;
            case 1 -> 0.93;
            case 6 -> keel > 1 ? 1.03 : 0.93;
            case 7 -> keel;
            default -> 1;
        };
    }

    double y(int corner) {
        return switch (corner) {
            case 0 -> 1;
            case 1 -> shoulder;
            case 2 -> trenchTop + LIP;
            case 3 -> trenchTop;
            case 4 -> trenchBottom;
            case 5 -> trenchBottom - LIP;
            case 6 -> chine;
            default -> -1;
        };
    }
}
