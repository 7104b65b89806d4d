package dev.pcg.level.built;

import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.Walker;
import dev.pcg.level.volume.carve.Cavity;

/**
 * The size of a level's passages, and how far things may reach into one without being in anyone's way. What keeps
 * within it needs to know nothing of the paths. All is in metres.
 *
 * @param module the width of the level's cells or tiles
 * @param proud how far a post may stand out from a wall
 * @param overhead how far a lamp may hang from the middle of the ceiling
 * @param headCut how much of an upper corner may be cut off, along each side
 * @param footCut the same for a lower corner
 * @param propScale the size of props, against that of their drawings
 * @param step the highest ledge that a walker climbs
 */
public record Clearance(
        double module,
        double width,
        double height,
        double proud,
        double overhead,
        double headCut,
        double footCut,
        double propScale,
        double step,
        boolean isWalked) {
    // A ship is a ball of 0.45 of the narrowest side, so these shares of that side leave it room.
    private static final double SHIP_GAP = 0.04;
    private static final double SHIP_CUT = 0.22;

    /** Engines that bake a navigation mesh need more than the walker's own size. */
    private static final double RADII_TO_A_WALL = 2.3;

    private static final double HEADROOM = 1.15;
    private static final double PERSON = 1.8;
    private static final double SHIP_PROPS = 0.95;
    /** Even in the tightest passage, a share of its width that keeps faces from flickering. */
    private static final double LEAST_GAP = 0.005;

    /** For a lattice that has no level, and so is taken to be flown through. */
    public static Clearance of(Cavity cavity, double module) {
        double narrowest = Math.min(cavity.passageWidth(), cavity.passageHeight());
        double gap = SHIP_GAP * narrowest;
        double cut = SHIP_CUT * narrowest;
        return new Clearance(
                module,
                cavity.passageWidth(),
                cavity.passageHeight(),
                gap,
                gap,
                cut,
                cut,
                SHIP_PROPS * narrowest / 2,
                0,
                false);
    }

    public static Clearance of(Cavity cavity, Level level) {
        Clearance flown = of(cavity, level.cellSize());
        return level.walker().map(walker -> flown.walkedBy(walker, level)).orElse(flown);
    }

    private Clearance walkedBy(Walker walker, Level level) {
        double lift = level.route().get(0).y()
                - level.spawns(SpawnKind.PLAYER).get(0).position().y();
        double least = LEAST_GAP * 2 * unit();
        double headroom = Math.max(HEADROOM * walker.height(), lift + level.clearance());
        double above = Math.max(least, height - headroom);
        double aside = Math.min(0.8 * (width / 2 - level.clearance()), width / 2 - RADII_TO_A_WALL * walker.radius());
        double out = Math.max(least, Math.min(aside, 0.16 * unit()));
        return new Clearance(
                module,
                width,
                height,
                out,
                above,
                Math.min(0.75 * above, 0.6 * unit()),
                1.2 * out,
                Math.min(unit(), walker.height() / PERSON),
                walker.step(),
                true);
    }

    /** What a metre of a theme stands for. */
    double unit() {
        return Math.min(width, height) / 2;
    }

    /** How far a beam hangs below its ceiling. */
    double drop() {
        return Math.min(isWalked ? overhead / 4 : overhead, 0.18 * unit());
    }

    /** How far solids go into what they touch. No two lengths of a theme add up to it, so no edges coincide. */
    double sink() {
        return 0.0173 * unit();
    }

    /** Solids that meet end to end stay this far apart, as their edges would else be one. */
    double joint() {
        return 0.0011 * unit();
    }
}
