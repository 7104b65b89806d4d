package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Locks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Where the rooms and shafts are, before any corridor is dug. The plots are the entrance, the exit, the final pins
 * from the exit backward, and then the rest. The free cells of each layer always stay connected.
 */
public final class Floorplan {
    public static final int EXIT = 1;

    private static final char FREE = 0;
    private static final char EXCLUDED = Character.MAX_VALUE;

    private final Footprint footprint;
    private final GridSize size;
    /** For each cell: free, excluded, or its room's id plus one. */
    private final char[] owners;

    private final List<Plot> plots = new ArrayList<>();
    private final IntList shafts = new IntList();
    private int start = -1;
    private int goal = EXIT;

    Floorplan(Footprint footprint) {
        this.footprint = footprint;
        size = footprint.size();
        owners = new char[size.cells()];
        for (int layer = 0; layer < size.layers(); layer++) {
            int first = layer * size.area();
            footprint.forEachGap((from, to) -> Arrays.fill(owners, first + from, first + to, EXCLUDED));
        }
    }

    Footprint footprint() {
        return footprint;
    }

    public GridSize size() {
        return size;
    }

    public List<Plot> plots() {
        return plots;
    }

    /** For each layer but the top one, the cell from which a shaft leads up. */
    IntList shafts() {
        return shafts;
    }

    /** The cell of the entrance from which the maze grows. It counts as free. */
    int start() {
        return start;
    }

    /** The room that all locks lie before: the first final pin, or else the exit. */
    int goal() {
        return goal;
    }

    public int roomOf(int cell) {
        return owners[cell] == EXCLUDED ? Room.NONE : owners[cell] - 1;
    }

    /** A number that is the same for the cells of one room, and for all free cells. */
    int owner(int cell) {
        return owners[cell];
    }

    boolean isRoom(int cell) {
        // Adding one takes the excluded round to 0, and the free to 1.
        return (char) (owners[cell] + 1) > 1;
    }

    /** Whether the maze may grow into a cell. */
    boolean isFree(int cell) {
        return owners[cell] == FREE || cell == start;
    }

    boolean isFree(Cell cell) {
        return size.contains(cell) && isFree(size.index(cell));
    }

    void add(Plot plot) {
        if (plots.isEmpty()) {
            start = size.index(plot.door());
        }
        plots.add(plot);
        forEachRow(plot.block(), (from, to) -> Arrays.fill(owners, from, to, (char) plots.size()));
    }

    /** Adds a room that the goal's doorway is moved to open into, and that becomes the goal. */
    void addBeforeGoal(Plot plot, Cell goalDoor, Side goalSide) {
        plots.set(goal, new Plot(plots.get(goal).block(), plots.get(goal).role(), goalDoor, goalSide));
        goal = plots.size();
        add(plot);
    }

    /** Takes back every room but the entrance. */
    void clearPastEntrance() {
        while (plots.size() > 1) {
            forEachRow(plots.remove(plots.size() - 1).block(), (from, to) -> Arrays.fill(owners, from, to, FREE));
        }
        goal = EXIT;
    }

    public void forEachRow(Block block, Block.RowAction action) {
        for (int z = block.z0(); z < block.z1(); z++) {
            action.accept(size.index(block.x0(), block.y0(), z), size.index(block.x1(), block.y0(), z));
        }
    }

    /** Whether every cell of a block is on the grid, within the outline, and in no room. */
    boolean isVacant(Block block) {
        if (block.x0() < 0 || block.z0() < 0 || block.x1() > size.width() || block.z1() > size.height()) {
            return false;
        }
        // From the far corner, which is where a scan that moves east and south meets something new.
        for (int z = block.z1() - 1; z >= block.z0(); z--) {
            for (int x = block.x1() - 1; x >= block.x0(); x--) {
                if (owners[size.index(x, block.y0(), z)] != FREE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether any cell of a block is in a room. */
    boolean hasRoomIn(Block block) {
        for (int z = Math.max(0, block.z0()); z < Math.min(block.z1(), size.height()); z++) {
            for (int x = Math.max(0, block.x0()); x < Math.min(block.x1(), size.width()); x++) {
                if (isRoom(size.index(x, block.y0(), z))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Whether a room can go on a vacant block without walling anything off: the free cells beside it must be joined
     * by the ring of cells around it, so that any way through it has a way round.
     *
     * @param joinsGoal whether it may touch the exit and the final pins; otherwise it must touch no room
     */
    boolean leavesWayRound(Block block, boolean joinsGoal) {
        int x = block.x0() - 1;
        int z = block.z0() - 1;
        int runs = 0;
        boolean runIsBeside = false;
        boolean firstRunIsBeside = false;
        boolean unbroken = true;
        for (int edge = 0; edge < 4; edge++) {
            Side along = Side.COMPASS.get((edge + 1) % 4);
            for (int i = 0; i <= block.size(along.axis()); i++, x += along.along(0), z += along.along(2)) {
                int cell = size.contains(x, block.y0(), z) ? size.index(x, block.y0(), z) : -1;
                if (cell >= 0 && isFree(cell)) {
                    runIsBeside |= i > 0;
                    continue;
                }
                if (cell >= 0 && roomOf(cell) != Room.NONE && (!joinsGoal || roomOf(cell) == 0)) {
                    return false;
                }
                runs += runIsBeside ? 1 : 0;
                firstRunIsBeside |= unbroken && runIsBeside;
                unbroken = false;
                runIsBeside = false;
            }
        }
        // The last run goes on into the first, since the walk began at a corner that is free if that run exists.
        return runs + (runIsBeside && !firstRunIsBeside ? 1 : 0) == 1;
    }

    /** The loops that the free cells allow, counted up to a limit. */
    int maxLoops(int limit) {
        // Each square of four free cells is a loop, so most plans need only a glance.
        int squares = 0;
        for (int z = 1; z < size.height() && squares < limit; z++) {
            for (int cell = z * size.width() + 1; cell < (z + 1) * size.width(); cell++) {
                int north = cell - size.width();
                squares += (owners[cell] | owners[cell - 1] | owners[north] | owners[north - 1]) == FREE ? 1 : 0;
            }
        }
        return squares >= limit ? limit : Math.min(limit, maxLoops());
    }

    /** The loops that the free cells allow: their walls, less those that a tree must open. */
    public int maxLoops() {
        int walls = 0;
        int free = 0;
        for (int row = 0, cell = 0; row < size.height() * size.layers(); row++) {
            boolean hasNorth = row % size.height() > 0;
            for (int x = 0; x < size.width(); x++, cell++) {
                if (isFree(cell)) {
                    free++;
                    walls += x > 0 && isFree(cell - 1) ? 1 : 0;
                    walls += hasNorth && isFree(cell - size.width()) ? 1 : 0;
                    walls += cell >= size.area() && isFree(cell - size.area()) ? 1 : 0;
                }
            }
        }
        return walls - free + 1;
    }

    /**
     * The keys that fit in any maze on this plan: one less than the steps to the goal with every wall open, where a
     * room is one step. The first step takes no lock, as its key could only lie with the player.
     */
    public int maxKeys() {
        return maxKeys(Locks.COLOURS.size());
    }

    /** The same, counted up to a limit. */
    int maxKeys(int limit) {
        BitSet seen = new BitSet();
        List<Cell> ring = new ArrayList<>();
        enter(plots.get(0).door(), seen, ring);
        Cell porch = plots.get(goal).door().step(plots.get(goal).doorSide());
        for (int keys = 0; keys < limit; keys++) {
            List<Cell> next = new ArrayList<>();
            for (Cell cell : ring) {
                if (cell.stepsTo(porch) == 0) {
                    return keys;
                }
                for (int side = 0; side < Side.ALL.size() && keys + 1 < limit; side++) {
                    enter(cell.step(Side.ALL.get(side)), seen, next);
                }
            }
            ring = next;
        }
        return limit;
    }

    private void enter(Cell cell, BitSet seen, List<Cell> ring) {
        if (!size.contains(cell) || owners[size.index(cell)] == EXCLUDED || seen.get(size.index(cell))) {
            return;
        }
        int room = roomOf(size.index(cell));
        if (room == Room.NONE || !plots.get(room).isSealed()) {
            Block block = room == Room.NONE ? Block.of(cell) : plots.get(room).block();
            for (int i = 0; i < block.volume(); i++) {
                seen.set(size.index(block.cell(i)));
                ring.add(block.cell(i));
            }
        }
    }
}
