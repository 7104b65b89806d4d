package dev.pcg.level.grid.maze;

import dev.pcg.Listener;
import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.Side;

/** Fills in dead ends from their tips, so the short ones vanish first. Rooms and loops are never touched. */
public final class Pruner {
    private Pruner() {}

    /** Fills in every dead end to learn how much there is, then digs the last of them out again. */
    public static void prune(Maze maze, double share) {
        if (share == 0) {
            return;
        }
        byte[] cells = maze.cells();
        IntList tips = new IntList();
        for (int cell = 0; cell < cells.length; cell++) {
            if (isTip(maze, cell)) {
                tips.add(cell);
            }
        }
        IntList openings = new IntList();
        for (int i = 0; i < tips.size(); i++) {
            int tip = tips.get(i);
            int next = maze.through(tip, cells[tip]);
            openings.add(Integer.numberOfTrailingZeros(cells[tip]));
            maze.unlink(tip, Side.ALL.get(openings.get(i)));
            if (isTip(maze, next)) {
                tips.add(next);
            }
        }
        int filled = (int) Math.round(share * tips.size());
        for (int i = tips.size() - 1; i >= filled; i--) {
            maze.link(tips.get(i), Side.ALL.get(openings.get(i)));
        }
        for (int i = 0; i < filled; i++) {
            maze.step(Listener.Step.FILL, tips.get(i));
        }
    }

    private static boolean isTip(Maze maze, int cell) {
        return Integer.bitCount(maze.cells()[cell]) == 1 && maze.plan().roomOf(cell) == Room.NONE;
    }
}
