package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import org.jspecify.annotations.Nullable;

/**
 * Where the next room would best lie.
 *
 * @param stretch how much more a distance from north to south counts than one from west to east
 * @param beside a room that it must also be joined to, or null
 * @param gap how far from that room it should lie, to leave space for stairs
 * @param choices among how many places the best is taken
 */
record Aim(double x, double y, double stretch, @Nullable Piece beside, int gap, int choices) {
    /** In place of a gap, for a room that is not the last of its ear. */
    static final int OPEN = -1;

    /** Ears are planned a little shorter than they could be, which leaves them slack to go round things. */
    private static final double TAUTNESS = 0.92;

    private static final int CHOICES_IN_EAR = 7;
    private static final int CHOICES_TO_CLOSE = 9;
    /** How many tiles of wall two rooms should face each other along, for a straight way between them. */
    private static final int FACING_TILES = 4;

    private static final int STAIR_SLACK = 3;
    /** A tile of corridor counts as much as so many tiles off the arc. */
    private static final double GAP_COST = 4;

    /**
     * The next point of the circular arc on which an ear would end at its goal.
     *
     * @param hop the distance from the middle of the last room to that of the next
     * @param length the same all the way to the goal
     * @param side 1 or -1, for the side of the straight line on which the arc lies
     */
    static Aim alongArc(Piece from, Piece goal, double hop, double length, int side, int gap) {
        boolean closes = gap != OPEN;
        double east = goal.middleX() - from.middleX();
        double south = goal.middleY() - from.middleY();
        double chord = Math.max(1, Math.sqrt(east * east + south * south));
        double slack = Math.max(0, 1 - chord / (TAUTNESS * length));
        // Close to the angle at which sin(angle) / angle is the chord's share of the arc: from 0 up to pi.
        double angle = side * Math.sqrt(slack) * (2.45 + 0.69 * slack) * (1 - hop / length);
        double cos = StrictMath.cos(angle) * hop / chord;
        double sin = StrictMath.sin(angle) * hop / chord;
        return new Aim(
                from.middleX() + east * cos - south * sin,
                from.middleY() + east * sin + south * cos,
                1,
                closes ? goal : null,
                gap,
                closes ? CHOICES_TO_CLOSE : CHOICES_IN_EAR);
    }

    /** Of a room whose tile 0, 0 lies at some place. Lower is better. */
    double cost(Stamp stamp, int west, int north) {
        double east = west + stamp.width() / 2.0 - x;
        double south = (north + stamp.height() / 2.0 - y) * stretch;
        double distance = Math.sqrt(east * east + south * south);
        if (beside == null) {
            return distance;
        }
        Rect shared = Rect.sized(west, north, stamp.width(), stamp.height()).intersection(beside.box());
        int apart = Math.min(shared.width(), shared.height());
        int facing = Math.max(shared.width(), shared.height());
        return distance
                + GAP_COST
                        * (Math.abs((gap == 0 ? 1 : -gap - STAIR_SLACK) - apart) + Math.max(0, FACING_TILES - facing));
    }
}
