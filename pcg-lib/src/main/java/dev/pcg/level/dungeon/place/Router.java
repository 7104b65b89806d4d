package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins two rooms that are both in place: through a wall that they share, by a straight corridor, or by any. */
final class Router {
    /** How far beyond both rooms a corridor may swing, besides a share of its length. */
    private static final int LEEWAY = 6;

    private final Board board;
    private final Spacing spacing;
    private final int width;

    Router(Board board, Spacing spacing) {
        this.board = board;
        this.spacing = spacing;
        width = spacing.width();
    }

    /** A corridor of at most the given length that fits, or null. */
    @Nullable
    Corridor join(Piece from, Piece to, int longest, Rng rng) {
        Corridor straight = straight(from, to, longest, rng);
        if (straight != null || longest < spacing.shortest()) {
            return straight;
        }
        Rect window = from.box()
                .grown(longest + width)
                .intersection(to.box().grown(longest + width))
                .intersection(from.box().union(to.box()).grown(LEEWAY + width + longest / 4))
                .intersection(board.limits());
        Corridor found =
                window.isEmpty() ? null : new Wavefront(board, window, width).search(from, to, longest - width);
        return found != null && board.fits(found) ? found : null;
    }

    private @Nullable Corridor straight(Piece from, Piece to, int longest, Rng rng) {
        List<Corridor> shortest = new ArrayList<>();
        int least = longest;
        for (Side side : Side.COMPASS) {
            boolean runsEast = side.axis() == 2;
            if (side.sign() * (runsEast ? to.middleY() - from.middleY() : to.middleX() - from.middleX()) <= 0) {
                continue;
            }
            List<DoorPlace> others = to.stamp().places(side.opposite());
            int shift = runsEast ? to.x() - from.x() : to.y() - from.y();
            int next = 0;
            for (DoorPlace place : from.stamp().places(side)) {
                while (next < others.size() && others.get(next).along(width) + shift < place.along(width)) {
                    next++;
                }
                if (next < others.size() && others.get(next).along(width) + shift == place.along(width)) {
                    Corridor line = line(
                            place.moved(from.x(), from.y()), others.get(next).moved(to.x(), to.y()), least);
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

    private @Nullable Corridor line(DoorPlace start, DoorPlace end, int longest) {
        int length = start.side().sign() * (start.runsEast() ? end.y() - start.y() : end.x() - start.x()) - 1;
        boolean shared = length == -1 && start.width() == end.width() && spacing.sharedWalls() > 0;
        if (!shared && (length < spacing.shortest() || length > longest)) {
            return null;
        }
        Corridor line = new Corridor(start, end, shared ? List.of() : List.of(start.straightOut(width, length)));
        return board.fits(line) ? line : null;
    }
}
