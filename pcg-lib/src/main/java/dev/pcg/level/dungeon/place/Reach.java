package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.random.Rng;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place for a room, with the corridor that leads to it from a room in place. */
record Reach(Piece piece, Corridor corridor) {
    /** How much longer than the others a corridor's sideways stretch may be. */
    private static final int LONGEST_JOG = 3;
    /** How often stairs double back, in the most compact level. */
    private static final double SWITCHBACK = 0.6;

    /**
     * Draws one at random, without looking at what is in the way; null if the room has no door for it.
     *
     * @param start a door of the room in place
     * @param extra tiles by which the corridor is to be longer than usual
     */
    static @Nullable Reach draw(DoorPlace start, int floor, Stamp stamp, Spacing spacing, int extra, Rng rng) {
        return draw(start, floor, stamp, spacing, extra, rng.nextDouble(), rng);
    }

    /** The same, beyond some stairs. */
    static @Nullable Reach after(Climb climb, Stamp stamp, Spacing spacing, int extra, Rng rng) {
        Reach rest = rng.chance(SWITCHBACK * spacing.compactness())
                ? back(climb, stamp, spacing.width(), rng)
                : draw(climb.outlet(), climb.to(), stamp, spacing, extra, rng.uniform(spacing.sharedWalls(), 1), rng);
        return rest == null ? null : new Reach(rest.piece, climb.then(rest.corridor));
    }

    /** Turns round at the end of the stairs and runs back beside them, which puts one floor above the other. */
    private static @Nullable Reach back(Climb climb, Stamp stamp, int width, Rng rng) {
        DoorPlace start = climb.outlet();
        List<DoorPlace> places = stamp.places(start.side());
        if (places.isEmpty()) {
            return null;
        }
        int[] corners = {start.mouthX(width), start.mouthY(width), 0, 0, 0, 0};
        go(corners, 1, sideways(start.side(), rng), width + 1);
        Rect flight = climb.stretches().get(climb.stretches().size() - 1).area();
        go(
                corners,
                2,
                start.side().opposite(),
                (start.runsEast() ? flight.height() : flight.width()) + 1 + rng.below(2));
        return along(start, climb.to(), corners, stamp, rng.pick(places), width);
    }

    /** A low roll gives a shared wall, and a high one a bend. */
    private static @Nullable Reach draw(
            DoorPlace start, int floor, Stamp stamp, Spacing spacing, int extra, double roll, Rng rng) {
        int width = spacing.width();
        boolean shared = extra == 0 && roll < spacing.sharedWalls();
        boolean bends = !shared && 1 - roll < spacing.bends() * (1 - spacing.sharedWalls());
        Side turned = bends ? sideways(start.side(), rng) : start.side();
        Side heading = bends && rng.chance(0.5) ? turned : start.side();
        List<DoorPlace> places = stamp.places(heading.opposite());
        if (places.isEmpty()) {
            return null;
        }
        DoorPlace end = rng.pick(places);
        if (shared && end.width() == start.width()) {
            Piece piece = new Piece(stamp, start.x() - end.x(), start.y() - end.y(), floor);
            return new Reach(piece, new Corridor(start, floor, end.moved(piece.x(), piece.y()), floor, List.of()));
        }
        int steps = Math.max(spacing.shortest(), spacing.length().draw(rng)) + extra - width;
        int[] corners = new int[!bends ? 4 : heading == turned ? 6 : 8];
        corners[0] = start.mouthX(width);
        corners[1] = start.mouthY(width);
        int first = bends ? Math.max(1, rng.between(steps / 3, 2 * steps / 3)) : steps;
        go(corners, 1, start.side(), first);
        if (bends && heading == turned) {
            go(corners, 2, turned, Math.max(1, steps - first));
        } else if (bends) {
            go(corners, 2, turned, 1 + rng.between(1, LONGEST_JOG));
            go(corners, 3, heading, Math.max(1, steps - first));
        }
        return along(start, floor, corners, stamp, end, width);
    }

    private static Side sideways(Side side, Rng rng) {
        return Side.COMPASS.get((side.ordinal() + 1 + 2 * rng.below(2)) % 4);
    }

    /** The room that has one of its doors at the last corner. */
    private static Reach along(DoorPlace start, int floor, int[] corners, Stamp stamp, DoorPlace end, int width) {
        Piece piece = new Piece(
                stamp,
                corners[corners.length - 2] - end.mouthX(width),
                corners[corners.length - 1] - end.mouthY(width),
                floor);
        return new Reach(piece, Corridor.through(start, end.moved(piece.x(), piece.y()), floor, width, corners));
    }

    private static void go(int[] corners, int corner, Side way, int steps) {
        corners[2 * corner] = corners[2 * corner - 2] + steps * way.along(0);
        corners[2 * corner + 1] = corners[2 * corner - 1] + steps * way.along(2);
    }
}
