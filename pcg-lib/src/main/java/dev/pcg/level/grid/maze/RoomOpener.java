package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.random.Rng;

/** Opens up the rooms and joins each to the maze. With each room counted as one place, the result is still a tree. */
public final class RoomOpener {
    /** A room that corridors lead through gets at most so many ways on. */
    private static final int MOST_WAYS_ON = 2;

    private final Maze maze;
    /** For each cell its depth, which is 0 outside the tree, and then how many cells are reached through it. */
    private final int[] traffic;
    /** The free cells before a room's walls, each {@link Maze#pack packed} with the side of it that the room is on. */
    private final IntList porches = new IntList();

    private RoomOpener(Maze maze) {
        this.maze = maze;
        traffic = new int[2 * maze.cells().length];
        int start = maze.plan().start();
        int[] order = new int[maze.cells().length + 1];
        int count = listOutward(start, order);
        traffic[2 * start] = 1;
        for (int i = 1; i < count; i++) {
            int cell = Maze.cellOf(order[i]);
            traffic[2 * cell] = depthOf(maze.through(cell, order[i])) + 1;
        }
        for (int last = count - 1; last > 0; last--) {
            int cell = Maze.cellOf(order[last]);
            traffic[2 * maze.through(cell, order[last]) + 1] += ++traffic[2 * cell + 1];
        }
        traffic[2 * start + 1]++;
    }

    public static void join(Maze maze, double throughShare, Rng rng) {
        RoomOpener opener = throughShare > 0 ? new RoomOpener(maze) : null;
        for (Plot plot : maze.plan().plots()) {
            openInside(maze, plot.block());
            if (opener != null && plot.role() == null && rng.chance(throughShare)) {
                opener.leadThrough(plot, rng);
            } else if (!Room.ENTRANCE.equals(plot.role())) {
                maze.link(maze.size().index(plot.door()), plot.doorSide());
            }
        }
    }

    /** Lists the cells of the tree breadth first, each packed with its way back, and counts them. */
    private int listOutward(int start, int[] order) {
        byte[] cells = maze.cells();
        int width = maze.size().width();
        int count = 1;
        order[0] = Maze.pack(start, 0);
        for (int next = 0; next < count; next++) {
            int cell = Maze.cellOf(order[next]);
            int onward = cells[cell] & ~Maze.openingsOf(order[next]);
            // Which sides lead on cannot be foreseen, so each is listed and the count decides, with no branch.
            order[count] = Maze.pack(cell - width, 4);
            count += onward & 1;
            order[count] = Maze.pack(cell + 1, 8);
            count += onward >> 1 & 1;
            order[count] = Maze.pack(cell + width, 1);
            count += onward >> 2 & 1;
            order[count] = Maze.pack(cell - 1, 2);
            count += onward >> 3 & 1;
            for (int shafts = onward >> 4 << 4; shafts != 0; shafts &= shafts - 1) {
                order[count++] = Maze.pack(maze.through(cell, shafts), Maze.opposite(shafts));
            }
        }
        return count;
    }

    private static void openInside(Maze maze, Block room) {
        for (int z = room.z0(); z < room.z1(); z++) {
            for (int x = room.x0(); x < room.x1(); x++) {
                maze.cells()[maze.size().index(x, room.y0(), z)] |= (byte) Maze.innerSides(room, x, z);
            }
        }
    }

    /**
     * Enters a room from its porch nearest the entrance, and diverts the busiest corridors on other sides to start
     * from it. Each is cut off from its old way back and lies deeper than the way in, so no loop or island forms.
     */
    private void leadThrough(Plot plot, Rng rng) {
        findPorches(plot.block());
        // The least depth above the place in the list, so that the first wins ties.
        long nearest = Long.MAX_VALUE;
        for (int i = 0; i < porches.size(); i++) {
            nearest = Math.min(nearest, (long) depthOf(Maze.cellOf(porches.get(i))) << Integer.SIZE | i);
        }
        int in = porches.get((int) nearest);
        int sidesUsed = open(in);
        for (int waysOn = rng.between(1, MOST_WAYS_ON); waysOn > 0; waysOn--) {
            int busiest = busiestPorch(sidesUsed, depthOf(Maze.cellOf(in)));
            if (busiest >= 0) {
                maze.toggle(Maze.cellOf(busiest), wayBack(Maze.cellOf(busiest)));
                sidesUsed |= open(busiest);
            }
        }
    }

    /** Of the porches on other sides that lie deeper, the one that serves the most cells; -1 if none can be diverted. */
    private int busiestPorch(int sidesUsed, int depth) {
        int busiest = -1;
        int most = -1;
        for (int i = 0; i < porches.size(); i++) {
            int porch = porches.get(i);
            int cell = Maze.cellOf(porch);
            // Negative only if all three are: it serves more, lies deeper, and is on a side not used.
            int better = (most - servedBy(cell)) & (depth - depthOf(cell)) & ((sidesUsed & porch) - 1);
            if (better < 0 && (wayBack(cell) & (Side.UP.bit() - 1)) != 0) {
                busiest = porch;
                most = servedBy(cell);
            }
        }
        return busiest;
    }

    /** Returns the bit of the side that it opened. */
    private int open(int porch) {
        int side = Maze.openingsOf(porch);
        maze.toggle(Maze.cellOf(porch), side & ~maze.cells()[Maze.cellOf(porch)]);
        return side;
    }

    private void findPorches(Block room) {
        porches.clear();
        findPorches(room.x0(), room.y0(), room.z0() - 1, room.size(0), Side.SOUTH);
        findPorches(room.x1(), room.y0(), room.z0(), room.size(2), Side.WEST);
        findPorches(room.x0(), room.y0(), room.z1(), room.size(0), Side.NORTH);
        findPorches(room.x0() - 1, room.y0(), room.z0(), room.size(2), Side.EAST);
    }

    private void findPorches(int x, int layer, int z, int length, Side toRoom) {
        GridSize size = maze.size();
        if (size.contains(x, layer, z)) {
            int stride = toRoom.axis() == 0 ? size.width() : 1;
            for (int left = length, cell = size.index(x, layer, z); left > 0; left--, cell += stride) {
                if (depthOf(cell) > 0) {
                    porches.add(Maze.pack(cell, toRoom.bit()));
                }
            }
        }
    }

    private int depthOf(int cell) {
        return traffic[2 * cell];
    }

    private int servedBy(int cell) {
        return traffic[2 * cell + 1];
    }

    /** The bit of the opening by which the maze reached a cell; 0 at the start, and once it has been diverted. */
    private int wayBack(int cell) {
        for (int openings = maze.cells()[cell]; openings != 0; openings &= openings - 1) {
            int depth = depthOf(maze.through(cell, openings));
            if (depth != 0 && depth < depthOf(cell)) {
                return Integer.lowestOneBit(openings);
            }
        }
        return 0;
    }
}
