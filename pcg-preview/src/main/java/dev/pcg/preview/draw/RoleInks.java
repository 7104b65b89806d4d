package dev.pcg.preview.draw;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import java.awt.Color;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The colours of one level's rooms. A role of the user's own gets a colour by its name, and so has the same in every
 * picture. Where two names ask for one colour, the later in the alphabet takes the next that is free. Those for which
 * none is left share {@link #OTHER}.
 */
public final class RoleInks {
    /** Unlike each other, and unlike the colours of the known roles. */
    private static final List<Integer> SPARE =
            List.of(0xE8873A, 0x6A6FE0, 0xF2B8A2, 0x55D6E0, 0x7D8A3C, 0xB4529E, 0xE3DC6A, 0x8A5F48, 0xE6D5BD, 0x2F7F55);

    public static final Color OTHER = new Color(0x7A6A86);

    private static final Map<String, Integer> KNOWN = Map.ofEntries(
            Map.entry(Room.ENTRANCE, 0x4FB286),
            Map.entry(Room.EXIT, 0x4E9BD8),
            Map.entry(Room.KEY, 0xA887CF),
            Map.entry(Room.TREASURE, 0xC9A556),
            Map.entry(Room.COMBAT, 0x8F9BAD),
            Map.entry(Room.HUB, 0x6FA6AB),
            Map.entry("boss", 0xCB6A66),
            Map.entry("danger", 0x9E3F55));

    private final Map<String, Color> own = new HashMap<>();

    public RoleInks(Level level) {
        BitSet taken = new BitSet();
        level.rooms().stream()
                .map(Room::role)
                .filter(RoleInks::isOwn)
                .distinct()
                .sorted()
                .limit(SPARE.size())
                .forEach(role -> {
                    int place = taken.nextClearBit(placeOf(role));
                    place = place < SPARE.size() ? place : taken.nextClearBit(0);
                    taken.set(place);
                    own.put(role, new Color(SPARE.get(place)));
                });
    }

    /** The colour that a role has unless another of its level takes it. */
    public static Color usual(String role) {
        return new Color(KNOWN.getOrDefault(role, SPARE.get(placeOf(role))));
    }

    /** Whether it is none of the roles that pcg knows. */
    public static boolean isOwn(String role) {
        return !KNOWN.containsKey(role);
    }

    public Color of(String role) {
        return isOwn(role) ? own.getOrDefault(role, OTHER) : usual(role);
    }

    private static int placeOf(String role) {
        return Math.floorMod(role.hashCode(), SPARE.size());
    }
}
