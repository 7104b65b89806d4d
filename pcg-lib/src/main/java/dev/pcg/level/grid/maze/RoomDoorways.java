package dev.pcg.level.grid.maze;

import dev.pcg.internal.IntList;
import dev.pcg.level.volume.carve.Block;
import java.util.BitSet;
import java.util.List;

/** The cells of each room that open out of it, so that a flood can take a room in one step. */
public final class RoomDoorways {
    /** {@link Maze#pack Packed} with their openings outward, by room and then in reading order. */
    private final IntList doorways;

    private final int[] firstOfRoom;
    private final GridSize size;

    /** Those of a maze that is carved no further. */
    public RoomDoorways(Maze maze) {
        List<Plot> plots = maze.plan().plots();
        size = maze.size();
        doorways = new IntList(4 * plots.size());
        firstOfRoom = new int[plots.size() + 1];
        for (int room = 0; room < plots.size(); room++) {
            find(plots.get(room).block(), maze.cells());
            firstOfRoom[room + 1] = doorways.size();
        }
    }

    /** The cells on both sides of every doorway. */
    public BitSet cellsBeside() {
        BitSet cells = new BitSet(size.cells());
        int[] offsets = size.offsets();
        for (int i = 0; i < doorways.size(); i++) {
            int cell = Maze.cellOf(doorways.get(i));
            cells.set(cell);
            for (int openings = Maze.openingsOf(doorways.get(i)); openings != 0; openings &= openings - 1) {
                cells.set(cell + offsets[Integer.numberOfTrailingZeros(openings)]);
            }
        }
        return cells;
    }

    int count() {
        return doorways.size();
    }

    /** The number of a room's first doorway. Its last is the one before the next room's first. */
    int first(int room) {
        return firstOfRoom[room];
    }

    int get(int number) {
        return doorways.get(number);
    }

    private void find(Block room, byte[] cells) {
        for (int z = room.z0(); z < room.z1(); z++) {
            for (int x = room.x0(), cell = size.index(x, room.y0(), z); x < room.x1(); x++, cell++) {
                int outward = cells[cell] & ~Maze.innerSides(room, x, z);
                if (outward != 0) {
                    doorways.add(Maze.pack(cell, outward));
                }
            }
        }
    }
}
