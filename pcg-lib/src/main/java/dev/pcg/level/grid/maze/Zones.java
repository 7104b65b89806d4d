package dev.pcg.level.grid.maze;

import dev.pcg.level.KeyColour;
import dev.pcg.level.volume.carve.Locks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many keys each cell takes to reach, and where the keys lie. A lock stands wherever two zones meet. */
public final class Zones {
    static final Zones NONE = new Zones(new byte[0], List.of(), new int[0]);

    private final byte[] zones;
    private final List<Integer> keyCells;
    private final int[] lockCells;

    Zones(byte[] zones, List<Integer> keyCells, int[] lockCells) {
        this.lockCells = lockCells;
        this.zones = zones;
        this.keyCells = keyCells;
    }

    public int of(int cell) {
        return zones.length == 0 ? 0 : zones[cell];
    }

    public List<Integer> keyCells() {
        return keyCells;
    }

    /** The cells on both sides of every lock. The array is shared. */
    public int[] lockCells() {
        return lockCells;
    }

    /** The lock between two joined cells, if there is one. */
    public @Nullable KeyColour lockBetween(int a, int b) {
        return of(a) == of(b) ? null : Locks.COLOURS.get(Math.min(of(a), of(b)));
    }
}
