package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
        // Depth first, which in a tree gives the same depths as breadth first and stays within the cache.
        IntList way = new IntList();
        way.add(maze.plan().start());
        depths[maze.plan().start()] = 1;
        while (!way.isEmpty()) {
            int cell = way.get(way.size() - 1);
            int openings = maze.cells()[cell];
            while (openings != 0 && depths[maze.through(cell, openings)] != 0) {
                openings &= openings - 1;
            }
            if (openings != 0) {
                way.add(maze.through(cell, openings));
                depths[maze.through(cell, openings)] = way.size();
            } else {
                served[way.take(way.size() - 1)]++;
                served[way.isEmpty() ? cell : way.get(way.size() - 1)] += served[cell];
            }
        }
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
                int cell = maze.size().index(x, room.y0(), z);
                if (x > room.x0()) {
                    maze.link(cell, Side.WEST);
                }
                if (z > room.z0()) {
                    maze.link(cell, Side.NORTH);
                }
            }
        }
    }

    /**
     * Enters a room from its porch nearest the entrance, and diverts the busiest corridors on other sides to start
     * from it. Each is cut off from its old way back and lies deeper than the way in, so no loop or island forms.
     */
    private void leadThrough(Plot plot, Rng rng) {
        List<Porch> porches = porches(plot.block());
        Porch in = Collections.min(porches, Comparator.comparingInt(porch -> depths[porch.cell]));
        maze.link(in.cell, in.toRoom);
        porches.sort(Comparator.comparingInt(porch -> -served[porch.cell]));
        int sidesUsed = in.toRoom.bit();
        int waysOn = rng.between(1, MOST_WAYS_ON);
        for (Porch porch : porches) {
            int back = wayBack(porch.cell);
            boolean canDivert = depths[porch.cell] > depths[in.cell] && back != 0 && back < Side.UP.bit();
            if (canDivert && (sidesUsed & porch.toRoom.bit()) == 0 && Integer.bitCount(sidesUsed) <= waysOn) {
                maze.unlink(porch.cell, Side.ALL.get(Integer.numberOfTrailingZeros(back)));
                maze.link(porch.cell, porch.toRoom);
                sidesUsed |= porch.toRoom.bit();
            }
        }
    }

    private List<Porch> porches(Block room) {
        List<Porch> porches = new ArrayList<>();
        for (Side side : Side.COMPASS) {
            Block wall = room.face(side);
            for (int i = 0; i < wall.volume(); i++) {
                Cell cell = wall.cell(i).step(side);
                if (maze.plan().isFree(cell)) {
                    porches.add(new Porch(maze.size().index(cell), side.opposite()));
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
