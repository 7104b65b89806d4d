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
 * of a square as wide as the corridor. As Akers showed, it is enough to keep each tile's distance modulo 3.
 */
final class Wavefront {
    private final Rect window;
    private final int width;
    /** Words in a row, with a spare one between rows. There is a spare row at each end too. */
    private final int stride;

    private final long[] free;
    private final long[][] reached = new long[3][];

    Wavefront(Board board, int floor, Rect window, int width) {
        this.window = window;
        this.width = width;
        stride = (window.width() + Long.SIZE - 1) / Long.SIZE + 1;
        free = new long[stride * (window.height() + 2)];
        Arrays.setAll(reached, phase -> new long[free.length]);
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

    @Nullable
    Corridor search(Piece from, Piece to, int mostSteps) {
        long[] front = mouths(from);
        long[] goals = mouths(to);
        long[] next = new long[free.length];
        int first = free.length;
        int last = 0;
        for (int i = 0; i < free.length; i++) {
            // A single tile between two doors is no corridor.
            front[i] &= width == 1 ? ~goals[i] : -1L;
            free[i] &= ~front[i];
            reached[0][i] = front[i];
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
            int end = Math.min(free.length - stride - 1, last + stride);
            long[] phase = reached[(step + 1) % 3];
            first = free.length;
            last = 0;
            for (int i = start; i <= end; i++) {
                long sideways = front[i] << 1 | front[i] >>> 1 | front[i - 1] >>> 63 | front[i + 1] << 63;
                long fresh = (sideways | front[i - stride] | front[i + stride]) & free[i];
                next[i] = fresh;
                if (fresh != 0) {
                    free[i] &= ~fresh;
                    phase[i] |= fresh;
                    first = Math.min(first, i);
                    last = i;
                }
            }
            Arrays.fill(front, start, end + 1, 0);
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
            for (int turn = 0; !has(reached[step % 3], x + heading.along(0), y + heading.along(2)); turn++) {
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

    private long[] mouths(Piece piece) {
        long[] mouths = new long[free.length];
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
