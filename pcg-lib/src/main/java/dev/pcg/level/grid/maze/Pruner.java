package dev.pcg.level.grid.maze;

import dev.pcg.Listener;

/** Fills in dead ends from their tips, so the short ones vanish first. Rooms and loops are never touched. */
public final class Pruner {
    /** Has a bit for each set of openings that is just one. */
    private static final long ONE_OPENING = 1L << 1 | 1L << 2 | 1L << 4 | 1L << 8 | 1L << 16 | 1L << 32;

    private Pruner() {}

    /** Fills in every dead end to learn how much there is, then digs the last of them out again. */
    public static void prune(Maze maze, double share) {
        if (share == 0) {
            return;
        }
        byte[] cells = maze.cells();
        Floorplan plan = maze.plan();
        // Whether a cell is a tip cannot be foreseen, so each is listed and the count decides, with no branch.
        int[] tips = new int[cells.length + 1];
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            tips[count] = cell;
            count += tipsAt(cell, cells, plan);
        }
        byte[] openings = new byte[tips.length];
        for (int i = 0; i < count; i++) {
            openings[i] = cells[tips[i]];
            int next = maze.through(tips[i], openings[i]);
            maze.toggle(tips[i], openings[i]);
            tips[count] = next;
            count += tipsAt(next, cells, plan);
        }
        int filled = (int) Math.round(share * count);
        for (int i = count - 1; i >= filled; i--) {
            maze.toggle(tips[i], openings[i]);
        }
        for (int i = 0; i < filled; i++) {
            maze.step(Listener.Step.FILL, tips[i]);
        }
    }

    /** 1 for a corridor's cell with one opening, and otherwise 0. */
    private static int tipsAt(int cell, byte[] cells, Floorplan plan) {
        return (int) (ONE_OPENING >>> cells[cell]) & (plan.isRoom(cell) ? 0 : 1);
    }
}
