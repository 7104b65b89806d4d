package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

    /** How much better a key is hidden in the middle of an ordinary room than in a corridor. */
    private static final int WORTH_OF_A_ROOM = 3;

    private final Maze maze;
    private final Floorplan plan;
    private final RoomDoorways doorways;
    /**
     * For each corridor cell and doorway, its steps from the entrance, where a whole room is one step. The flood back
     * from the goal replaces that by minus the cell's reach: the deepest lock that would have it on the goal's side.
     */
    private final int[] depths;

    private final int[] roomScores;
    private final int deepest;
    private final LockDepths choice;
    /** The cells on the two sides of each opening that a lock at some depth would shut. */
    private final IntList crossings = new IntList();

    private Locksmith(Maze maze, RoomDoorways doorways) {
        this.maze = maze;
        this.doorways = doorways;
        plan = maze.plan();
        depths = new int[maze.cells().length];
        floodFromEntrance();
        int goal = doorwayOf(plan.goal());
        deepest = depths[goal];
        choice = new LockDepths(deepest);
        roomScores = new int[plan.plots().size()];
        floodBackFrom(goal);
        countRooms();
    }

    public static Zones lock(Maze maze, RoomDoorways doorways, IntRange wanted, Rng rng) {
        return wanted.max() == 0 ? Zones.NONE : new Locksmith(maze, doorways).choose(wanted, rng);
    }

    private void floodFromEntrance() {
        IntList ring = new IntList();
        IntList outer = new IntList();
        markRoom(0, 1, ring);
        for (int depth = 2; !ring.isEmpty(); depth++) {
            for (int i = 0; i < ring.size(); i++) {
                int cell = Maze.cellOf(ring.get(i));
                for (int openings = Maze.openingsOf(ring.get(i)); openings != 0; openings &= openings - 1) {
                    int next = maze.through(cell, openings);
                    if (depths[next] == 0) {
                        mark(next, openings, depth, outer);
                    }
                }
            }
            IntList done = ring;
            ring = outer;
            outer = done;
            outer.clear();
        }
    }

    private void floodBackFrom(int goal) {
        IntList current = new IntList();
        IntList shallower = new IntList();
        reach(goal, 0, deepest, current);
        for (int depth = deepest; depth > 0; depth--) {
            while (!current.isEmpty()) {
                int packed = current.take(current.size() - 1);
                int cell = Maze.cellOf(packed);
                for (int openings = Maze.openingsOf(packed); openings != 0; openings &= openings - 1) {
                    int next = maze.through(cell, openings);
                    // A reach is as good as a depth here, since a cell just outside has the two alike.
                    boolean outside = Math.abs(depths[next]) < depth;
                    if (outside) {
                        choice.countDoor(depth);
                        crossings.add(cell);
                        crossings.add(next);
                    }
                    if (depths[next] > 0) {
                        reach(next, openings, outside ? depth - 1 : depth, outside ? shallower : current);
                    }
                }
            }
            IntList emptied = current;
            current = shallower;
            shallower = emptied;
        }
    }

    /** Gives a cell or its room a reach, and scores it as a place for a key: the further off the way, the better. */
    private void reach(int cell, int openingsBefore, int reach, IntList list) {
        int score = 2 + depths[cell] - reach;
        if (plan.isRoom(cell)) {
            roomScores[plan.roomOf(cell)] = score;
        } else {
            choice.countCells(reach, 1, cell, score);
        }
        mark(cell, openingsBefore, -reach, list);
    }

    /**
     * Gives a cell, or each doorway of its room, a value, and lists them, {@link Maze#pack packed} with the openings that
     * lead on. Leaving out those that lead back spares a test that the processor could not foresee.
     */
    private void mark(int cell, int openingsBefore, int value, IntList list) {
        if (plan.isRoom(cell)) {
            markRoom(plan.roomOf(cell), value, list);
        } else {
            depths[cell] = value;
            list.add(Maze.pack(cell, maze.onward(cell, openingsBefore)));
        }
    }

    private void markRoom(int room, int value, IntList list) {
        for (int i = doorways.first(room); i < doorways.first(room + 1); i++) {
            depths[Maze.cellOf(doorways.get(i))] = value;
            list.add(doorways.get(i));
        }
    }

    /** In their own order, which is that of their places in memory, and not in the flood's. */
    private void countRooms() {
        for (int room = 0; room < roomScores.length; room++) {
            Plot plot = plan.plots().get(room);
            choice.countCells(
                    -depths[doorwayOf(room)],
                    plot.block().volume(),
                    maze.size().index(plot.block().middle()),
                    room == 0 ? 0 : plot.isSealed() ? 1 : WORTH_OF_A_ROOM * roomScores[room]);
        }
    }

    private int doorwayOf(int room) {
        return Maze.cellOf(doorways.get(doorways.first(room)));
    }

    private Zones choose(IntRange wanted, Rng rng) {
        int keys = wanted.atMost(deepest - SHALLOWEST_LOCK + 1).draw(rng);
        if (keys == 0) {
            return Zones.NONE;
        }
        int[] locks = choice.choose(keys, IntRange.of(SHALLOWEST_LOCK, deepest), plan.goal() != Floorplan.EXIT, rng);
        byte[] zoneAtReach = new byte[deepest + 1];
        List<Integer> keyCells = new ArrayList<>();
        for (int lock = 0; lock < keys; lock++) {
            Arrays.fill(zoneAtReach, locks[lock], deepest + 1, (byte) (lock + 1));
            keyCells.add(choice.hidingPlace(lock == 0 ? 1 : locks[lock - 1], locks[lock]));
        }
        byte[] zones = zonesOfCells(zoneAtReach);
        IntList lockCells = new IntList();
        for (int i = 0; i < crossings.size(); i++) {
            if (zones[crossings.get(i)] != zones[crossings.get(i ^ 1)]) {
                lockCells.add(crossings.get(i));
            }
        }
        return new Zones(zones, List.copyOf(keyCells), lockCells.toArray());
    }

    private byte[] zonesOfCells(byte[] zoneAtReach) {
        byte[] zones = new byte[depths.length];
        for (int cell = 0; cell < zones.length; cell++) {
            zones[cell] = zoneAtReach[-depths[cell]];
        }
        for (int room = 0; room < plan.plots().size(); room++) {
            byte zone = zones[doorwayOf(room)];
            if (zone > 0) {
                plan.forEachRow(plan.plots().get(room).block(), (from, to) -> Arrays.fill(zones, from, to, zone));
            }
        }
        return zones;
    }
}
