package dev.pcg.level.cave.dig;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.param.IntRange;
import java.util.List;

/**
 * What a cave's layout goes by. Lengths are in metres. Its margins suit the coarsest mesh, so that the resolution of the
 * mesh plays no part in the layout.
 *
 * @param clearance the radius of the ball that must pass along every trail
 */
public record DigStyle(
        List<ChamberKind> kinds,
        List<Landmark> landmarks,
        IntRange chamberSize,
        IntRange tunnelLength,
        double tunnelWidth,
        double winding,
        double steepness,
        double floorHeight,
        boolean walking,
        double clearance) {
    public static final double COARSEST_VOXEL = 1;

    /** The least rock between two hollows. It is more than a voxel's diagonal, after their edges have been rounded off. */
    static final double WALL = 2.8 * COARSEST_VOXEL;

    /** How far a tunnel's radius strays from the usual, as a share of it. */
    public static final double SWELL = 0.15;

    /** A triangle lies within three voxels' span, so by Jung's theorem it cuts at most this off a squared distance. */
    private static final double CHORD_LOSS = 3.65 * COARSEST_VOXEL * COARSEST_VOXEL;

    private static final double LEAST_HEADROOM = 1;
    private static final double FLOOR_MARGIN = 0.55;
    private static final double ROUGH_MARGIN = 1.3;
    private static final double COLLAR_MARGIN = 0.25;
    private static final double DOOR_OVERLAP = 0.5;
    private static final double SHORTEST_STEP = 3.5;
    private static final double WALKING_SLOPE = 0.28;

    /** The radius round a trail that is always open, so that the triangles keep the clearance. */
    public double core() {
        double kept = Math.max(clearance, LEAST_HEADROOM);
        return Math.sqrt(kept * kept + CHORD_LOSS);
    }

    /** How far a level trail runs above its floor. */
    public double drop() {
        return clearance + FLOOR_MARGIN;
    }

    public double tunnelRadius() {
        return Math.max(tunnelWidth / 2, core());
    }

    /** The radius round a tunnel's trail that its walls never pass. */
    public double reach() {
        return tunnelRadius() * (1 + SWELL) + ROUGH_MARGIN;
    }

    /** The radius of the smooth, round stretch that holds a door. */
    public double collar() {
        return core() + COLLAR_MARGIN;
    }

    /** Half the side of a door. */
    public double doorReach() {
        return collar() + DOOR_OVERLAP;
    }

    /** The length of each straight piece of a tunnel. */
    double step() {
        return Math.max(SHORTEST_STEP, Math.max(0.75 * reach(), 1.2 * doorReach()));
    }

    /** How far apart the points of two tunnels must be; the lines between those come a little nearer. */
    double spacing() {
        return 2 * reach() + WALL + step() / 8;
    }

    /** Rise over run. */
    double steepestSlope() {
        return walking ? WALKING_SLOPE : 0.35 + 0.85 * steepness;
    }
}
