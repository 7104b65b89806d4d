package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.random.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Draws places for a room at random, and keeps the best that has space for it. Many are drawn for each that is used, so
 * only those that are kept become objects.
 */
final class Scout {
    /** How much longer than the others a corridor's sideways stretch may be. */
    private static final int LONGEST_JOG = 3;
    /** How often stairs double back, in the most compact level. */
    private static final double SWITCHBACK = 0.6;

    private final Board board;
    private final Spacing spacing;
    private final int width;
    private final Rng rng;
    private final Aim aim;
    private final int floor;
    private final int extra;

    private @Nullable Reach best;
    private double least = Double.POSITIVE_INFINITY;

    /** With the tiles by which the corridor is to be longer than usual. */
    Scout(Board board, Spacing spacing, Aim aim, int floor, int extra, Rng rng) {
        this.board = board;
        this.spacing = spacing;
        this.aim = aim;
        this.floor = floor;
        this.extra = extra;
        this.rng = rng;
        width = spacing.width();
    }

    @Nullable
    Reach best() {
        return best;
    }

    /** Draws a place beyond a door of a room on the same floor. The door is in that room's own tiles. */
    void tryBeyond(Piece from, DoorPlace start, Stamp stamp) {
        double roll = rng.nextDouble();
        if (extra == 0 && roll < spacing.sharedWalls()) {
            DoorPlace end = doorFacing(stamp, start.side());
            if (end != null && end.width() == start.width()) {
                int x = from.x() + start.x() - end.x();
                int y = from.y() + start.y() - end.y();
                if (beatsBest(stamp, x, y)) {
                    DoorPlace door = start.moved(from.x(), from.y());
                    best = new Reach(new Piece(stamp, x, y, floor), door, end, Reach.SHARED, start.side(), 0, 0, null);
                }
                return;
            }
        }
        tryApart(start, from.x(), from.y(), stamp, 1 - roll < spacing.bends() * (1 - spacing.sharedWalls()), null);
    }

    /** The same, beyond some stairs. Turning round and running back beside them puts one floor above the other. */
    void tryBeyond(Climb climb, Stamp stamp) {
        DoorPlace start = climb.outlet();
        if (!rng.chance(SWITCHBACK * spacing.compactness())) {
            tryApart(start, 0, 0, stamp, rng.chance(spacing.bends()), climb);
            return;
        }
        Rect flight = climb.stretches().get(climb.stretches().size() - 1).area();
        int back = (start.runsEast() ? flight.height() : flight.width()) + 1 + rng.below(2);
        DoorPlace end = doorFacing(stamp, start.side().opposite());
        tryAlong(start, 0, 0, stamp, end, 0, sideways(start.side()), width + 1, -back, climb);
    }

    /** The start is to be moved by some tiles east and south. */
    private void tryApart(DoorPlace start, int east, int south, Stamp stamp, boolean bends, @Nullable Climb climb) {
        int steps = Math.max(spacing.shortest(), spacing.length().draw(rng)) + extra - width;
        Side side = bends ? sideways(start.side()) : start.side();
        int out = bends ? Math.max(1, rng.between(steps / 3, 2 * steps / 3)) : steps;
        int rest = bends ? Math.max(1, steps - out) : 0;
        boolean jogs = bends && !rng.chance(0.5);
        DoorPlace end = doorFacing(stamp, jogs ? start.side() : side);
        int aside = jogs ? 1 + rng.between(1, LONGEST_JOG) : rest;
        tryAlong(start, east, south, stamp, end, out, side, aside, jogs ? rest : 0, climb);
    }

    private void tryAlong(
            DoorPlace start,
            int east,
            int south,
            Stamp stamp,
            @Nullable DoorPlace end,
            int out,
            Side side,
            int aside,
            int on,
            @Nullable Climb climb) {
        if (end == null) {
            return;
        }
        Side way = start.side();
        int x = east + start.mouthX(width) + (out + on) * way.along(0) + aside * side.along(0) - end.mouthX(width);
        int y = south + start.mouthY(width) + (out + on) * way.along(2) + aside * side.along(2) - end.mouthY(width);
        if (beatsBest(stamp, x, y)) {
            best = new Reach(new Piece(stamp, x, y, floor), start.moved(east, south), end, out, side, aside, on, climb);
        }
    }

    /** If a place does, its cost is the one to beat from then on. */
    private boolean beatsBest(Stamp stamp, int x, int y) {
        double cost = aim.cost(stamp, x, y);
        if (cost < least && board.fits(stamp, x, y, floor)) {
            least = cost;
            return true;
        }
        return false;
    }

    /** A door by which a corridor that runs one way can enter; null if the room has none. */
    private @Nullable DoorPlace doorFacing(Stamp stamp, Side heading) {
        DoorPlace[] places = stamp.places(heading.opposite());
        return places.length == 0 ? null : places[rng.below(places.length)];
    }

    private Side sideways(Side side) {
        return Side.COMPASS.get((side.ordinal() + 1 + 2 * rng.below(2)) % 4);
    }
}
