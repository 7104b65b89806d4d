package dev.pcg.level.grid.maze;

import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;

/** Opens up the rooms and joins each to the maze. With each room counted as one place, the result is still a tree. */
public final class RoomOpener {
    /** A room that corridors lead through gets at most so many ways on. */
    private static final int MOST_WAYS_ON = 2;

    /** A cell before one of a room's walls, and the side of it that the room is on. */
    private record Porch(int cell, Side toRoom) {}

    private final Maze maze;
    private final int[] depths;
    /** For each cell, how many cells are reached through it. */
    private final int[] served;

    private RoomOpener(Maze maze) {
        this.maze = maze;
        depths = new int[maze.cells().length];
        served = new int[depths.length];
        // In a tree, a cell leads on by every opening but the one that it was reached by. Depth first stays in the
        // cache.
        byte[] cells = maze.cells();
        int start = maze.plan().start();
        int[] order = new int[cells.length];
        int count = 0;
        // The cells still to visit are stacked from the far end of the same array, each with its way back.
        int top = order.length;
        order[--top] = Maze.pack(start, 0);
        depths[start] = 1;
        while (top < order.length) {
            int packed = order[top++];
            order[count++] = packed;
            int cell = Maze.cellOf(packed);
            for (int openings = cells[cell] & ~Maze.openingsOf(packed); openings != 0; openings &= openings - 1) {
                int next = maze.through(cell, openings);
                depths[next] = depths[cell] + 1;
                order[--top] = Maze.pack(next, Maze.opposite(openings & -openings));
            }
        }
        for (int last = count - 1; last > 0; last--) {
            int cell = Maze.cellOf(order[last]);
            served[maze.through(cell, order[last])] += ++served[cell];
        }
        served[start]++;
    }

    public static void join(Maze maze, double throughShare, Rng rng) {
        RoomOpener traffic = throughShare > 0 ? new RoomOpener(maze) : null;
        for (Plot plot : maze.plan().plots()) {
            openInside(maze, plot.block());
            if (traffic != null && plot.role() == null && rng.chance(throughShare)) {
                traffic.leadThrough(plot, rng);
            } else if (!Room.ENTRANCE.equals(plot.role())) {
                maze.link(maze.size().index(plot.door()), plot.doorSide());
            }
        }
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
        List<Porch> porches = porches(plot.block());
        Porch in = porches.get(0);
        for (Porch porch : porches) {
            in = depths[porch.cell] < depths[in.cell] ? porch : in;
        }
        maze.link(in.cell, in.toRoom);
        int sidesUsed = in.toRoom.bit();
        for (int waysOn = rng.between(1, MOST_WAYS_ON); waysOn > 0; waysOn--) {
            Porch busiest = null;
            for (Porch porch : porches) {
                if ((sidesUsed & porch.toRoom.bit()) == 0
                        && (busiest == null || served[porch.cell] > served[busiest.cell])
                        && depths[porch.cell] > depths[in.cell]
                        && (wayBack(porch.cell) & (Side.UP.bit() - 1)) != 0) {
                    busiest = porch;
                }
            }
            if (busiest != null) {
                maze.toggle(busiest.cell, wayBack(busiest.cell));
                maze.link(busiest.cell, busiest.toRoom);
                sidesUsed |= busiest.toRoom.bit();
            }
        }
    }

    private List<Porch> porches(Block room) {
        List<Porch> porches = new ArrayList<>(2 * (room.size(0) + room.size(2)));
        GridSize size = maze.size();
        for (Side side : Side.COMPASS) {
            Block outside = room.face(side).moved(side.along(0), 0, side.along(2));
            if (size.contains(outside.x0(), outside.y0(), outside.z0())) {
                int cell = size.index(outside.x0(), outside.y0(), outside.z0());
                for (int left = outside.volume(); left > 0; left--, cell += side.axis() == 0 ? size.width() : 1) {
                    if (maze.plan().isFree(cell)) {
                        porches.add(new Porch(cell, side.opposite()));
                    }
                }
            }
        }
        return porches;
    }

    /** The bit of the opening by which the maze reached a cell; 0 at the start, and once it has been diverted. */
    private int wayBack(int cell) {
        for (int openings = maze.cells()[cell]; openings != 0; openings &= openings - 1) {
            int depth = depths[maze.through(cell, openings)];
            if (depth != 0 && depth < depths[cell]) {
                return Integer.lowestOneBit(openings);
            }
        }
        return 0;
    }
}
