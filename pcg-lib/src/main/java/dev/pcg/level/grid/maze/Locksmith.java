package dev.pcg.level.grid.maze;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.Arrays;

/**
 * Places locks on a finished maze, loops and all.
 *
 * <p>A lock at depth t shuts every way into the goal's side: the cells that can reach the goal without going
 * shallower than t. So no loop leads round it, though it may take several doors. Those sides nest, and the shortest
 * way to any cell outside one never enters it, so a key anywhere in its own zone lies before its lock.
 */
public final class Locksmith {
    /** The entrance has depth 1, and the first key needs a place outside it. */
    private static final int SHALLOWEST_LOCK = 3;

    private final Maze maze;
    private final Floorplan plan;

    private final int[] depths;
    /** For each cell, the deepest lock that would have it on the goal's side. */
    private final int[] reaches;
    /** For each depth, the doors that a lock there would take. */
    private final int[] doorCounts;

    private Locksmith(Maze maze) {
        this.maze = maze;
        plan = maze.plan();
        depths = maze.depths();
        reaches = new int[depths.length];
        int goal = maze.size().index(plan.plots().get(plan.goal()).door());
        doorCounts = new int[depths[goal] + 1];
        floodBackFrom(goal);
    }

    public static Zones lock(Maze maze, IntRange wanted, Rng rng) {
        return wanted.max() == 0 ? Zones.NONE : new Locksmith(maze).choose(wanted, rng);
    }

    private void floodBackFrom(int goal) {
        IntList current = new IntList();
        maze.mark(goal, 0, reaches, depths[goal], current);
        IntList shallower = new IntList();
        for (int depth = depths[goal]; depth > 0; depth--) {
            while (!current.isEmpty()) {
                int packed = current.take(current.size() - 1);
                int cell = Maze.cellOf(packed);
                for (int openings = Maze.openingsOf(packed); openings != 0; openings &= openings - 1) {
                    int next = maze.through(cell, openings);
                    boolean outside = depths[next] < depth;
                    doorCounts[depth] += outside ? 1 : 0;
                    if (reaches[next] == 0) {
                        maze.mark(next, openings, reaches, outside ? depth - 1 : depth, outside ? shallower : current);
                    }
                }
            }
            IntList emptied = current;
            current = shallower;
            shallower = emptied;
        }
    }

    private Zones choose(IntRange wanted, Rng rng) {
        int deepest = doorCounts.length - 1;
        int keys = wanted.atMost(deepest - SHALLOWEST_LOCK + 1).draw(rng);
        if (keys == 0) {
            return Zones.NONE;
        }
        LockDepths choice = new LockDepths(doorCounts);
        int[] scores = scoreHidingPlaces();
        for (int cell = 0; cell < scores.length; cell++) {
            if (reaches[cell] != 0) {
                choice.countCell(reaches[cell], scores[cell]);
            }
        }
        int[] locks = choice.choose(keys, IntRange.of(SHALLOWEST_LOCK, deepest), plan.goal() != Floorplan.EXIT, rng);
        byte[] zoneAtDepth = new byte[deepest + 1];
        for (int lock = 0; lock < keys; lock++) {
            Arrays.fill(zoneAtDepth, locks[lock], deepest + 1, (byte) (lock + 1));
        }
        byte[] zones = new byte[depths.length];
        int[] keyCells = new int[keys];
        int[] bestScores = new int[keys];
        for (int cell = 0; cell < depths.length; cell++) {
            int zone = zoneAtDepth[reaches[cell]];
            zones[cell] = (byte) zone;
            if (zone < keys && scores[cell] > bestScores[zone]) {
                bestScores[zone] = scores[cell];
                keyCells[zone] = cell;
            }
        }
        return new Zones(zones, Arrays.stream(keyCells).boxed().collect(toReadOnlyList()));
    }

    /**
     * Favours the middle of an ordinary room off the way, then any place far off it. 0 rules a cell out. The scores take
     * the place of the depths, to spare the memory.
     */
    private int[] scoreHidingPlaces() {
        int[] scores = depths;
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] = 2 * Math.min(1, depths[cell]) + depths[cell] - reaches[cell];
        }
        for (int room = 0; room < plan.plots().size(); room++) {
            Plot plot = plan.plots().get(room);
            int middle = maze.size().index(plot.block().middle());
            int asCorridor = scores[middle];
            plan.forEachRow(plot.block(), (from, to) -> Arrays.fill(scores, from, to, 0));
            if (room > 0) {
                scores[middle] = plot.isSealed() ? 1 : 3 * asCorridor;
            }
        }
        return scores;
    }
}
