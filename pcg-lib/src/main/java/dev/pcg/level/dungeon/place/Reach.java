package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.random.Rng;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place for a room, drawn at random without a look at what is in the way, and the corridor that would lead to it.
 * Many are drawn for each that is used, so the corridor is only a few numbers until it is asked for.
 *
 * <p>The corridor goes out, aside and on, and any of the three may be no steps at all.
 *
 * @param start a door of the room in place, or the outlet of the stairs from it
 * @param end the new room's door, in its stamp's own tiles
 * @param out {@link #SHARED} if the two rooms touch
 */
record Reach(
        Piece piece,
        DoorPlace start,
        DoorPlace end,
        int out,
        Side side,
        int aside,
        int on,
        @Nullable Climb climb) {
    private static final int SHARED = -1;
    /** How much longer than the others a corridor's sideways stretch may be. */
    private static final int LONGEST_JOG = 3;
    /** How often stairs double back, in the most compact level. */
    private static final double SWITCHBACK = 0.6;

    /**
     * Draws one; null if the room has no door for it.
     *
     * @param extra tiles by which the corridor is to be longer than usual
     */
    static @Nullable Reach draw(DoorPlace start, int floor, Stamp stamp, Spacing spacing, int extra, Rng rng) {
        double roll = rng.nextDouble();
        if (extra == 0 && roll < spacing.sharedWalls()) {
            DoorPlace end = doorFacing(stamp, start.side(), rng);
            if (end != null && end.width() == start.width()) {
                Piece piece = new Piece(stamp, start.x() - end.x(), start.y() - end.y(), floor);
                return new Reach(piece, start, end, SHARED, start.side(), 0, 0, null);
            }
        }
        return apart(
                start,
                floor,
                stamp,
                spacing,
                extra,
                1 - roll < spacing.bends() * (1 - spacing.sharedWalls()),
                null,
                rng);
    }

    /** The same, beyond some stairs. Turning round and running back beside them puts one floor above the other. */
    static @Nullable Reach after(Climb climb, Stamp stamp, Spacing spacing, int extra, Rng rng) {
        DoorPlace start = climb.outlet();
        if (!rng.chance(SWITCHBACK * spacing.compactness())) {
            return apart(start, climb.to(), stamp, spacing, extra, rng.chance(spacing.bends()), climb, rng);
        }
        Rect flight = climb.stretches().get(climb.stretches().size() - 1).area();
        int back = (start.runsEast() ? flight.height() : flight.width()) + 1 + rng.below(2);
        DoorPlace end = doorFacing(stamp, start.side().opposite(), rng);
        return along(
                start,
                climb.to(),
                stamp,
                end,
                spacing.width(),
                0,
                sideways(start.side(), rng),
                spacing.width() + 1,
                -back,
                climb);
    }

    Corridor corridor(int width) {
        DoorPlace door = end.moved(piece.x(), piece.y());
        if (out == SHARED) {
            return new Corridor(start, piece.floor(), door, piece.floor(), List.of());
        }
        int x = start.mouthX(width);
        int y = start.mouthY(width);
        int bendX = x + out * start.side().along(0);
        int bendY = y + out * start.side().along(2);
        Corridor level = aside == 0
                ? Corridor.through(start, door, piece.floor(), width, x, y, bendX, bendY)
                : Corridor.through(
                        start,
                        door,
                        piece.floor(),
                        width,
                        x,
                        y,
                        bendX,
                        bendY,
                        bendX + aside * side.along(0),
                        bendY + aside * side.along(2),
                        door.mouthX(width),
                        door.mouthY(width));
        return climb == null ? level : climb.then(level);
    }

    private static @Nullable Reach apart(
            DoorPlace start,
            int floor,
            Stamp stamp,
            Spacing spacing,
            int extra,
            boolean bends,
            @Nullable Climb climb,
            Rng rng) {
        int width = spacing.width();
        int steps = Math.max(spacing.shortest(), spacing.length().draw(rng)) + extra - width;
        if (!bends) {
            return along(
                    start, floor, stamp, doorFacing(stamp, start.side(), rng), width, steps, start.side(), 0, 0, climb);
        }
        Side side = sideways(start.side(), rng);
        int out = Math.max(1, rng.between(steps / 3, 2 * steps / 3));
        int rest = Math.max(1, steps - out);
        return rng.chance(0.5)
                ? along(start, floor, stamp, doorFacing(stamp, side, rng), width, out, side, rest, 0, climb)
                : along(
                        start,
                        floor,
                        stamp,
                        doorFacing(stamp, start.side(), rng),
                        width,
                        out,
                        side,
                        1 + rng.between(1, LONGEST_JOG),
                        rest,
                        climb);
    }

    private static @Nullable Reach along(
            DoorPlace start,
            int floor,
            Stamp stamp,
            @Nullable DoorPlace end,
            int width,
            int out,
            Side side,
            int aside,
            int on,
            @Nullable Climb climb) {
        if (end == null) {
            return null;
        }
        int x = start.mouthX(width) + (out + on) * start.side().along(0) + aside * side.along(0) - end.mouthX(width);
        int y = start.mouthY(width) + (out + on) * start.side().along(2) + aside * side.along(2) - end.mouthY(width);
        return new Reach(new Piece(stamp, x, y, floor), start, end, out, side, aside, on, climb);
    }

    /** A door by which a corridor that runs one way can enter. */
    private static @Nullable DoorPlace doorFacing(Stamp stamp, Side heading, Rng rng) {
        DoorPlace[] places = stamp.places(heading.opposite());
        return places.length == 0 ? null : places[rng.below(places.length)];
    }

    private static Side sideways(Side side, Rng rng) {
        return Side.COMPASS.get((side.ordinal() + 1 + 2 * rng.below(2)) % 4);
    }
}
