package dev.pcg.level.relief;

import dev.pcg.internal.Numbers;
import dev.pcg.level.Walker;

/**
 * The sizes of a dungeon, in metres, and how much of it is not flat.
 *
 * @param floorHeight from one floor to the next
 * @param terraces the share of the rooms with space for it that have a raised or a sunken part
 * @param vaults the share of the large rooms with nothing above them that have a tall ceiling
 * @param ramps the share of the flights that have no steps
 */
public record ReliefStyle(
        double cellSize, double floorHeight, Walker walker, double terraces, double vaults, double ramps) {
    // Shares of the floor height.
    public static final double TIER = 0.05;
    public static final double CORRIDOR = 0.7;
    public static final double ROOM = 0.85;

    /** Flights stay this far below the walker's steepest slope, since engines that bake a mesh round it. */
    private static final double SLOPE_SHARE = 0.9;

    /** The fewest tiles over which a flight can climb one floor. */
    public int shortestFlight() {
        return (int)
                Math.ceil(floorHeight / (cellSize * StrictMath.tan(Numbers.radians(SLOPE_SHARE * walker.slope()))));
    }

    /** A walker that cannot climb one tier gets no terraces. */
    public boolean hasTerraces() {
        return terraces > 0 && (float) (TIER * floorHeight) <= walker.step();
    }
}
