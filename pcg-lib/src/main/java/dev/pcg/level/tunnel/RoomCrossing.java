package dev.pcg.level.tunnel;

import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PathGrid;
import java.util.ArrayList;
import java.util.List;

/** Finds a way across one room, round its obstacles, half a cell from every wall. */
final class RoomCrossing {
    /** Just under half a cell, so that a line along cell centres may pass a solid next to it. */
    private static final double MARGIN = 0.499;

    private RoomCrossing() {}

    /** The cells between whose centres to fly straight, both ends included. */
    static List<Cell> find(RoomShape room, Cell from, Cell to) {
        if (isClear(room, from, to)) {
            return List.of(from, to);
        }
        PathGrid grid = new PathGrid(0).reset(room.block());
        room.solids().forEach(grid::block);
        List<Cell> cells = grid.find(from, to);
        List<Cell> corners = new ArrayList<>(List.of(from));
        for (int at = 0; at < cells.size() - 1; ) {
            int next = cells.size() - 1;
            while (!isClear(room, cells.get(at), cells.get(next))) {
                next--;
            }
            corners.add(cells.get(next));
            at = next;
        }
        return corners;
    }

    /** The room's own walls need no test: both ends are within them, and a box is convex. */
    static boolean isClear(RoomShape room, Cell from, Cell to) {
        for (Block solid : room.solids()) {
            double enter = 0;
            double leave = 1;
            for (int axis = 0; axis < 3; axis++) {
                double start = from.get(axis) + 0.5;
                double speed = to.get(axis) - from.get(axis);
                // With no speed these are infinite, and their signs still say whether the line is within the slab.
                double low = (solid.start(axis) - MARGIN - start) / speed;
                double high = (solid.end(axis) + MARGIN - start) / speed;
                enter = Math.max(enter, Math.min(low, high));
                leave = Math.min(leave, Math.max(low, high));
            }
            if (enter <= leave) {
                return false;
            }
        }
        return true;
    }
}
