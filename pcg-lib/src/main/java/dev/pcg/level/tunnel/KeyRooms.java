package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses where the keys lie. */
final class KeyRooms {
    private KeyRooms() {}

    /** For each key, the ordinary room of its zone that is furthest off the main way, and then the deepest. */
    static List<MineRoom> choose(List<MineRoom> rooms, int keys) {
        Comparator<MineRoom> remoteness =
                Comparator.comparingInt(MineRoom::detour).thenComparingInt(MineRoom::depth);
        return IntStream.range(0, keys)
                .mapToObj(zone -> rooms.stream()
                        .filter(room -> room.zone() == zone && !room.isSealed())
                        .max(remoteness)
                        .orElseThrow())
                .collect(toReadOnlyList());
    }
}
