package dev.pcg.level.dungeon.place;

import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lee's search for the shortest corridor between two rooms, 64 tiles at a time. A bit stands for the north-west tile
 * of a square as wide as the corridor. As Akers showed, it is enough to keep each tile's distance modulo 3. It keeps its
 * memory from one search to the next.
 */
final class Wavefront {
    private static final int PHASES = 3;

    private final Board board;
    private final int width;
    private Rect window = new Rect(0, 0, 0, 0);
    /** Words in a row, with a spare one between rows. There is a spare row at each end too. */
    private int stride;
    /** The words in use of each plane. */
    private int length;

    /** One for each phase of the distance, and then four for the free squares, the goals, and two fronts. */
    private final long[][] planes = new long[PHASES + 4][0];

    private long[] free = {};

    Wavefront(Board board, int width) {
        this.board = board;
        this.width = width;
    }

    private void survey(int floor) {
        stride = (window.width() + Long.SIZE - 1) / Long.SIZE + 1;
        length = stride * (window.height() + 2);
        for (int i = 0; i < planes.length; i++) {
            planes[i] = planes[i].length < length ? new long[2 * length] : planes[i];
            Arrays.fill(planes[i], 0, length, 0);
        }
        free = planes[PHASES];
        for (int y = 1; y <= window.height(); y++) {
            Arrays.fill(free, y * stride, (y + 1) * stride - 1, -1L);
            free[(y + 1) * stride - 2] = -1L >>> -window.width();
        }
        block(board.open(floor), 1);
        BitPlane thickWalls = board.thickWalls(floor);
        if (thickWalls != null) {
            block(thickWalls, 0);
        }
    }

    /** A corridor within an area; null if there is none of so few steps. */
    @Nullable
    Corridor search(Piece from, Piece to, Rect area, int mostSteps) {
        window = area;
        survey(from.floor());
        long[] goals = markMouths(to, planes[PHASES + 1]);
        long[] front = markMouths(from, planes[PHASES + 2]);
        long[] next = planes[PHASES + 3];
        int first = length;
        int last = 0;
        for (int i = 0; i < length; i++) {
            // A single tile between two doors is no corridor.
            front[i] &= width == 1 ? ~goals[i] : -1L;
            free[i] &= ~front[i];
            planes[0][i] = front[i];
            first = front[i] == 0 ? first : Math.min(first, i);
            last = front[i] == 0 ? last : i;
        }
        for (int step = 0; first <= last; step++) {
            for (int i = first; i <= last; i++) {
                if ((front[i] & goals[i]) != 0) {
                    int x = window.x0() + i % stride * Long.SIZE + Long.numberOfTrailingZeros(front[i] & goals[i]);
                    return trace(from, to, x, window.y0() + i / stride - 1, step);
                }
            }
            if (step >= mostSteps) {
                break;
            }
            int start = Math.max(stride, first - stride);
            int end = Math.min(length - stride - 1, last + stride);
            long[] phase = planes[(step + 1) % PHASES];
            for (int i = start; i <= end; i++) {
                long sideways = front[i] << 1 | front[i] >>> 1 | front[i - 1] >>> 63 | front[i + 1] << 63;
                long fresh = (sideways | front[i - stride] | front[i + stride]) & free[i];
                next[i] = fresh;
                free[i] &= ~fresh;
                phase[i] |= fresh;
            }
            Arrays.fill(front, start, end + 1, 0);
            first = start;
            last = end;
            while (first <= last && next[first] == 0) {
                first++;
            }
            while (first <= last && next[last] == 0) {
                last--;
            }
            long[] spent = front;
            front = next;
            next = spent;
        }
        return null;
    }

    /** Walks back from the goal, straight on for as long as it can. */
    private Corridor trace(Piece from, Piece to, int goalX, int goalY, int steps) {
        DoorPlace end = doorAt(to, goalX, goalY);
        IntList corners = new IntList();
        int x = goalX;
        int y = goalY;
        corners.add(x);
        corners.add(y);
        Side heading = end.side();
        for (int step = steps - 1; step >= 0; step--) {
            for (int turn = 0; !has(planes[step % PHASES], x + heading.along(0), y + heading.along(2)); turn++) {
                if (turn == 0 && step < steps - 1) {
                    corners.add(x);
                    corners.add(y);
                }
                heading = Side.COMPASS.get(turn);
            }
            x += heading.along(0);
            y += heading.along(2);
        }
        corners.add(x);
        corners.add(y);
        return Corridor.through(doorAt(from, x, y), end, from.floor(), width, corners.toArray());
    }

    private void block(BitPlane tiles, int margin) {
        for (int y = window.y0() - margin; y < window.y1() + width - 1 + margin; y++) {
            int firstRow = Math.max(0, y - window.y0() - width + 1 - margin);
            int lastRow = Math.min(window.height() - 1, y - window.y0() + margin);
            for (int word = 0; word < stride - 1; word++) {
                long near = 0;
                for (int east = -margin; east < width + margin; east++) {
                    near |= tiles.word(window.x0() + word * Long.SIZE + east, y);
                }
                for (int row = firstRow; row <= lastRow && near != 0; row++) {
                    free[(row + 1) * stride + word] &= ~near;
                }
            }
        }
    }

    private long[] markMouths(Piece piece, long[] mouths) {
        for (Side side : Side.COMPASS) {
            for (DoorPlace place : piece.stamp().places(side)) {
                int x = piece.x() + place.mouthX(width);
                int y = piece.y() + place.mouthY(width);
                if (has(free, x, y)) {
                    mouths[index(x, y)] |= 1L << (x - window.x0());
                }
            }
        }
        return mouths;
    }

    private DoorPlace doorAt(Piece piece, int x, int y) {
        for (Side side : Side.COMPASS) {
            for (DoorPlace place : piece.stamp().places(side)) {
                if (piece.x() + place.mouthX(width) == x && piece.y() + place.mouthY(width) == y) {
                    return place.moved(piece.x(), piece.y());
                }
            }
        }
        throw new IllegalStateException("a corridor ends at no door");
    }

    private boolean has(long[] bits, int x, int y) {
        return x >= window.x0()
                && x < window.x1()
                && y >= window.y0()
                && y < window.y1()
                && (bits[index(x, y)] >>> (x - window.x0()) & 1) != 0;
    }

    private int index(int x, int y) {
        return (y - window.y0() + 1) * stride + (x - window.x0()) / Long.SIZE;
    }
}
