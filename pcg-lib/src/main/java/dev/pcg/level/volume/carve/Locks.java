package dev.pcg.level.volume.carve;

import dev.pcg.data.Names;
import dev.pcg.level.KeyColour;
import dev.pcg.mesh.Material;
import dev.pcg.param.IntRange;
import dev.pcg.param.RangeType;
import java.util.List;

/** What both generators agree on about keys. Lock {@code n} parts zone {@code n} from the next, and its key is in zone {@code n}. */
public final class Locks {
    public static final List<KeyColour> COLOURS = List.of(KeyColour.values());
    public static final RangeType COUNT = new RangeType(0, COLOURS.size());

    private Locks() {}

    /**
     * The stretch of the way from which a lock's place is chosen. Stretches are spread evenly and never overlap.
     *
     * @param places the steps from the entrance at which a lock may stand; at least as many as there are locks
     * @param guardsGoal whether the last lock must take the last place, as it does before a final pinned room
     */
    public static IntRange stretch(int lock, int locks, IntRange places, boolean guardsGoal) {
        if (guardsGoal && lock == locks - 1) {
            return IntRange.of(places.max());
        }
        long count = places.max() - places.min() + 1L;
        int first = places.min() + (int) (count * lock / locks);
        int last = places.min() + (int) (count * (lock + 1) / locks) - 1;
        // The later part, so that there is some level to search before each lock.
        return new IntRange(first + (last - first + 1) / 2, last);
    }

    /** What shows a lock's colour on its doorway. */
    public static Material materialOf(KeyColour key) {
        return Material.glowing("lock_" + Names.of(key), key.rgb());
    }
}
