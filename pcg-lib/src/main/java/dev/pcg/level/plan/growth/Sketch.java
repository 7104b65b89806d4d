package dev.pcg.level.plan.growth;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanStyle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A generated plan while it grows. Its rooms and keys are numbers; the first room is the entrance, the last the exit. */
public final class Sketch {
    public static final int NONE = -1;
    static final int ENTRANCE = 0;
    static final int MOST_LINKS = 4;

    private static final List<KeyColour> COLOURS = List.of(KeyColour.values());

    private final LinkKind ordinary;
    private final int[] degrees;
    private final int[] lastLinks;
    private final int[] held;
    private final @Nullable String[] roles;
    private final @Nullable LoopPattern[] roomPatterns;
    private final int[] ends;
    private final int[] locks;
    private final LinkKind[] kinds;
    private final @Nullable LoopPattern[] linkPatterns;
    private final BitSet farEnds = new BitSet();
    private int rooms;
    private int links;

    public Sketch(int roomCount, int linkCount, PlanStyle style) {
        ordinary = style.ordinary();
        degrees = new int[roomCount];
        lastLinks = new int[roomCount];
        held = new int[roomCount];
        roles = new String[roomCount];
        roomPatterns = new LoopPattern[roomCount];
        ends = new int[2 * linkCount];
        locks = new int[linkCount];
        kinds = new LinkKind[linkCount];
        linkPatterns = new LoopPattern[linkCount];
        Arrays.fill(held, NONE);
        Arrays.fill(locks, NONE);
        roles[ENTRANCE] = Room.ENTRANCE;
        roles[roomCount - 1] = Room.EXIT;
    }

    int rooms() {
        return rooms;
    }

    /** With a link that is kept for a gate. */
    int degree(int room) {
        return degrees[room];
    }

    /** Whether it has neither a role nor a key yet. */
    boolean isPlain(int room) {
        return roles[room] == null && held[room] == NONE;
    }

    /** Whether a loop leads out to it, so that it should hold a prize unless the way goes on. */
    boolean isFarEnd(int room) {
        return farEnds.get(room);
    }

    boolean isByEntrance(int room) {
        return ends[2 * lastLinks[room]] == ENTRANCE;
    }

    void markFarEnd(int room) {
        farEnds.set(room);
    }

    public int addRoom() {
        return rooms++;
    }

    /** Adds a room behind another. */
    public int extend(int from) {
        return extend(from, ordinary, null);
    }

    int extend(int from, LinkKind kind, @Nullable LoopPattern pattern) {
        int room = addRoom();
        roomPatterns[room] = pattern;
        link(from, room, kind, pattern);
        return room;
    }

    void link(int from, int to, LinkKind kind, @Nullable LoopPattern pattern) {
        ends[2 * links] = from;
        ends[2 * links + 1] = to;
        kinds[links] = kind;
        linkPatterns[links] = pattern;
        degrees[from]++;
        degrees[to]++;
        lastLinks[to] = links++;
    }

    /** Keeps one of a room's links for {@link #addGate}. */
    void keepGate(int room) {
        degrees[room]++;
    }

    /** Adds the room behind a gate that was kept, which needs a key or {@link #NONE}. */
    public int addGate(int from, int key) {
        degrees[from]--;
        locks[links] = key;
        return extend(from, key == NONE ? ordinary : LinkKind.DOOR, null);
    }

    void putKey(int room, int key) {
        held[room] = key;
    }

    public void setRole(int room, String role) {
        roles[room] = role;
    }

    /** Makes the door of a dead end a secret one. */
    void hide(int deadEnd) {
        kinds[lastLinks[deadEnd]] = LinkKind.SECRET;
    }

    /** What a plan is made of. {@code ends} has the numbers of the two rooms of each link. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
    public record Parts(List<PlanRoom> rooms, List<Link> links, int[] ends, List<Key> keys) {}

    public Parts finish(int keyCount) {
        Key[] keys = new Key[keyCount];
        Arrays.setAll(keys, Sketch::keyOf);
        PlanRoom[] planRooms = new PlanRoom[rooms];
        Map<String, Integer> counts = new HashMap<>();
        for (int room = 0; room < rooms; room++) {
            String role = roles[room];
            List<String> holds = held[room] == NONE ? List.of() : List.of(keys[held[room]].name());
            String word = role != null ? role : Room.usualRole(!holds.isEmpty(), degrees[room]);
            boolean isSingle = room == ENTRANCE || room == rooms - 1 || word.equals(RoleAssigner.BOSS);
            String id = isSingle
                    ? word
                    : holds.isEmpty() ? word + "-" + counts.merge(word, 1, Integer::sum) : holds.get(0) + "-key";
            planRooms[room] = new PlanRoom(
                    id,
                    role,
                    RoleAssigner.isSafe(word),
                    holds,
                    List.of(),
                    null,
                    null,
                    List.of(),
                    propertiesOf(roomPatterns[room]),
                    0,
                    Occurrence.ONCE);
        }
        Link[] planLinks = new Link[links];
        Arrays.setAll(
                planLinks,
                link -> new Link(
                        planRooms[ends[2 * link]].id(),
                        planRooms[ends[2 * link + 1]].id(),
                        locks[link] == NONE ? null : keys[locks[link]].name(),
                        kinds[link],
                        propertiesOf(linkPatterns[link])));
        return new Parts(List.of(planRooms), List.of(planLinks), ends, List.of(keys));
    }

    /** After the eight colours come {@code red-2}, {@code blue-2} and so on. */
    private static Key keyOf(int number) {
        Key plain = Key.of(COLOURS.get(number % COLOURS.size()));
        return number < COLOURS.size()
                ? plain
                : new Key(plain.name() + "-" + (number / COLOURS.size() + 1), plain.colour());
    }

    private static CustomProperties propertiesOf(@Nullable LoopPattern pattern) {
        return pattern == null ? CustomProperties.NONE : pattern.properties;
    }
}
