package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins two rooms that are both in place: through a wall that they share, by a straight corridor, or by any. Rooms on
 * different floors get stairs, and two that nothing can join on their own floor may be joined on another.
 */
final class Router {
    /** How far beyond both rooms a corridor may swing, besides a share of its length. */
    private static final int LEEWAY = 6;
    /** Doors that are looked at for a place for stairs, and how many of those places are searched from. */
    private static final int CLIMB_TRIES = 12;

    private static final int CLIMB_SEARCHES = 2;
    private static final int LONGEST_LEAD = 2;

    private final Board board;
    private final Spacing spacing;
    private final Storeys storeys;
    private final int width;
    private final Wavefront wavefront;

    Router(Board board, Spacing spacing, Storeys storeys) {
        this.board = board;
        this.spacing = spacing;
        this.storeys = storeys;
        width = spacing.width();
        wavefront = new Wavefront(board, width);
    }

    /** A corridor that fits, with at most the given length besides its stairs; null if none is found. */
    @Nullable
    Corridor join(Piece from, Piece to, int longest, Rng rng) {
        if (from.floor() == to.floor()) {
            return level(from, to, longest, spacing.sharedWalls() > 0, rng);
        }
        int allowed = Math.max(longest, spacing.length().max() + width);
        for (int search = 0; search < CLIMB_SEARCHES; search++) {
            boolean forward = rng.chance(0.5);
            Piece goal = forward ? to : from;
            Climb climb = climb(forward ? from : to, goal, goal.floor(), rng);
            Corridor whole =
                    climb == null ? null : after(climb, () -> level(climb.asRoom(), goal, allowed, false, rng));
            if (whole != null) {
                return forward ? whole : whole.reversed();
            }
        }
        return null;
    }

    /** A corridor between two rooms that crosses over or under what is between them, on a floor that neither is on. */
    @Nullable
    Corridor bridge(Piece from, Piece to, int longest, Rng rng) {
        int floor = rng.chance(0.5) ? Math.max(from.floor(), to.floor()) + 1 : Math.min(from.floor(), to.floor()) - 1;
        floor = floor < 0
                ? Math.max(from.floor(), to.floor()) + 1
                : floor == storeys.count() ? Math.min(from.floor(), to.floor()) - 1 : floor;
        int crossing = floor;
        Climb out = crossing < 0 || crossing == storeys.count() ? null : climb(from, to, crossing, rng);
        return out == null
                ? null
                : after(out, () -> {
                    Climb in = climb(to, from, crossing, rng);
                    Corridor back =
                            in == null ? null : after(in, () -> level(in.asRoom(), out.asRoom(), longest, false, rng));
                    return back == null ? null : back.reversed();
                });
    }

    /** Searches with the stairs dug, so that the rest of the corridor keeps clear of them. */
    private @Nullable Corridor after(Climb climb, Supplier<@Nullable Corridor> search) {
        board.paint(climb.stretches(), true);
        Corridor rest = search.get();
        board.paint(climb.stretches(), false);
        Corridor whole = rest == null ? null : climb.then(rest);
        return whole != null && board.fits(whole) ? whole : null;
    }

    /** Stairs from one of a room's doors that end as near another room as a few tries allow. */
    private @Nullable Climb climb(Piece from, Piece toward, int floor, Rng rng) {
        Climb best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < CLIMB_TRIES; i++) {
            Climb climb = Climb.of(
                    from.anyDoor(rng), from.floor(), floor, rng.between(0, LONGEST_LEAD), width, storeys.flight());
            DoorPlace outlet = climb.outlet();
            double distance = Math.abs(outlet.x() - toward.middleX()) + Math.abs(outlet.y() - toward.middleY());
            if (distance < least
                    && board.canDig(climb.stretches())
                    && board.canDig(outlet.straightOut(width, width), floor)) {
                least = distance;
                best = climb;
            }
        }
        return best;
    }

    private @Nullable Corridor level(Piece from, Piece to, int longest, boolean mayShare, Rng rng) {
        Corridor straight = straight(from, to, longest, mayShare, rng);
        if (straight != null || longest < spacing.shortest()) {
            return straight;
        }
        Rect window = from.box()
                .grown(longest + width)
                .intersection(to.box().grown(longest + width))
                .intersection(from.box().union(to.box()).grown(LEEWAY + width + longest / 4))
                .intersection(board.limits());
        Corridor found = window.isEmpty() ? null : wavefront.search(from, to, window, longest - width);
        return found != null && board.fits(found) ? found : null;
    }

    private @Nullable Corridor straight(Piece from, Piece to, int longest, boolean mayShare, Rng rng) {
        List<Corridor> shortest = new ArrayList<>();
        int least = longest;
        for (Side side : Side.COMPASS) {
            boolean runsEast = side.axis() == 2;
            if (side.sign() * (runsEast ? to.middleY() - from.middleY() : to.middleX() - from.middleX()) <= 0) {
                continue;
            }
            DoorPlace[] others = to.stamp().places(side.opposite());
            int shift = runsEast ? to.x() - from.x() : to.y() - from.y();
            int next = 0;
            for (DoorPlace place : from.stamp().places(side)) {
                while (next < others.length && others[next].along(width) + shift < place.along(width)) {
                    next++;
                }
                if (next < others.length && others[next].along(width) + shift == place.along(width)) {
                    DoorPlace end = others[next].moved(to.x(), to.y());
                    Corridor line = line(place.moved(from.x(), from.y()), end, from.floor(), least, mayShare);
                    if (line != null) {
                        if (line.length(width) < least) {
                            least = line.length(width);
                            shortest.clear();
                        }
                        shortest.add(line);
                    }
                }
            }
        }
        return shortest.isEmpty() ? null : rng.pick(shortest);
    }

    private @Nullable Corridor line(DoorPlace start, DoorPlace end, int floor, int longest, boolean mayShare) {
        int length = start.side().sign() * (start.runsEast() ? end.y() - start.y() : end.x() - start.x()) - 1;
        boolean shared = length == -1 && start.width() == end.width() && mayShare;
        if (!shared && (length < spacing.shortest() || length > longest)) {
            return null;
        }
        List<Stretch> tiles = shared ? List.of() : List.of(new Stretch(start.straightOut(width, length), floor));
        Corridor line = new Corridor(start, floor, end, floor, tiles);
        return board.fits(line) ? line : null;
    }
}
