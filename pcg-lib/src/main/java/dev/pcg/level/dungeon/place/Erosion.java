package dev.pcg.level.dungeon.place;

import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;

/** Roughens a corridor, so that it looks worn by water and not dug. It only takes rock that nothing else is beside. */
public final class Erosion {
    private static final int ROUNDS = 2;
    /** In tiles along the corridor. */
    private static final IntRange BULGE = IntRange.of(2, 5);

    private static final IntRange GAP = IntRange.of(1, 3);

    private Erosion() {}

    /** Widens one link's corridor on the board. */
    public static void erode(Board board, int link, Rng rng) {
        Corridor corridor = board.corridor(link);
        if (corridor.tiles().isEmpty() || corridor.hasStairs()) {
            return;
        }
        BitPlane own = new BitPlane(corridor.start().tiles());
        corridor.tiles().forEach(part -> own.fill(part.area(), true));
        board.paint(corridor.tiles(), false);
        int floor = corridor.startFloor();
        List<Stretch> tiles = new ArrayList<>(corridor.tiles());
        for (int round = 0; round < ROUNDS; round++) {
            for (Stretch part : corridor.tiles()) {
                for (Side side : Side.COMPASS) {
                    for (Rect bulge : bulges(part.area().grown(round), side, rng)) {
                        widen(board, floor, own, bulge, side, tiles);
                    }
                }
            }
        }
        board.dig(2 * link, new Corridor(corridor.start(), floor, corridor.end(), floor, tiles));
    }

    /** Some runs of the tiles along one side of a rectangle. */
    private static List<Rect> bulges(Rect part, Side side, Rng rng) {
        List<Rect> bulges = new ArrayList<>();
        int length = side.axis() == 2 ? part.width() : part.height();
        for (int start = rng.between(-1, 2); start < length; start += GAP.draw(rng)) {
            int end = Math.min(length, start + BULGE.draw(rng));
            bulges.add(
                    side.axis() == 2
                            ? Rect.sized(part.x0() + start, side.sign() < 0 ? part.y0() - 1 : part.y1(), end - start, 1)
                            : Rect.sized(
                                    side.sign() < 0 ? part.x0() - 1 : part.x1(), part.y0() + start, 1, end - start));
            start = end;
        }
        return bulges;
    }

    /** Digs those tiles of a bulge that have corridor behind them and behind both neighbours, so that walls step gently. */
    private static void widen(Board board, int floor, BitPlane own, Rect bulge, Side side, List<Stretch> tiles) {
        for (int y = bulge.y0(); y < bulge.y1(); y++) {
            for (int x = bulge.x0(); x < bulge.x1(); x++) {
                Rect tile = Rect.sized(x, y, 1, 1);
                Rect behind = side.axis() == 2
                        ? Rect.sized(x - 1, y - side.sign(), 3, 1)
                        : Rect.sized(x - side.sign(), y - 1, 1, 3);
                if (own.count(behind, 3) == 3 && board.canDig(tile, floor) && joinsCleanly(own, x, y)) {
                    own.fill(tile, true);
                    tiles.add(new Stretch(tile, floor));
                }
            }
        }
    }

    /** Whether a tile is beside the corridor, and touches it nowhere only at a corner. */
    private static boolean joinsCleanly(BitPlane own, int x, int y) {
        boolean beside = false;
        for (int corner = 0; corner < 4; corner++) {
            int east = corner % 2 * 2 - 1;
            int south = corner / 2 * 2 - 1;
            boolean bySide = own.get(x + east, y) || own.get(x, y + south);
            if (!bySide && own.get(x + east, y + south)) {
                return false;
            }
            beside |= bySide;
        }
        return beside && !own.get(x, y);
    }
}
