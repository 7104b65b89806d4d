package dev.pcg.viewer.graph;

import dev.pcg.level.Connection;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.IntRange;
import dev.pcg.viewer.overlay.LevelOverlays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Rooms and links as they are drawn: those of a level, or of a plan that may be unsound. */
public record RoomGraph(List<Node> nodes, List<Edge> edges) {
    /** A room. Its note is a few signs beside it, such as how often it is repeated. */
    public record Node(String id, String role, int colour, List<Key> keys, String note) {}

    /** A link, with its number in the plan or among the level's connections. */
    public record Edge(
            int number, int from, int to, @Nullable Key key, LinkKind kind) {}

    public static RoomGraph of(Level level) {
        Map<Integer, List<Key>> keys = level.spawns(SpawnKind.KEY).stream()
                .filter(spawn -> spawn.namedKey() != null)
                .collect(Collectors.groupingBy(Spawn::room, Collectors.mapping(Spawn::namedKey, Collectors.toList())));
        List<Node> nodes = new ArrayList<>();
        for (Room room : level.rooms()) {
            nodes.add(new Node(
                    LevelOverlays.titleOf(room),
                    room.role(),
                    LevelOverlays.colourOf(room.role(), room.safe()),
                    keys.getOrDefault(room.id(), List.of()),
                    ""));
        }
        List<Edge> edges = new ArrayList<>();
        for (Connection way : level.connections()) {
            edges.add(new Edge(edges.size(), way.from(), way.to(), way.namedKey(), way.kind()));
        }
        for (Spawn spawn : level.spawns(SpawnKind.KEY)) {
            Key key = spawn.namedKey();
            if (spawn.room() == Room.NONE && key != null) {
                edges.add(edgeToPassage(level, spawn, edges.size(), nodes.size()));
                nodes.add(new Node(
                        key.name() + " key", "a passage", LevelOverlays.colourOf(Room.KEY, false), List.of(key), ""));
            }
        }
        return new RoomGraph(nodes, edges);
    }

    /** A key that lies in no room gets a node, off the last room that the route passes before it. */
    private static Edge edgeToPassage(Level level, Spawn spawn, int number, int node) {
        Room last = level.entrance();
        Vector3fc from = level.route().get(0);
        for (Vector3fc corner : level.route()) {
            if (corner.equals(spawn.position())) {
                break;
            }
            Optional<Room> room = level.roomAt(corner);
            last = room.orElse(last);
            from = room.isPresent() ? corner : from;
        }
        List<Key> keys = level.spawns(SpawnKind.KEY).stream()
                .flatMap(own -> Stream.ofNullable(own.namedKey()))
                .toList();
        Key needed = null;
        for (Key key : keys) {
            Set<String> others = keys.stream()
                    .filter(other -> !other.equals(key))
                    .map(Key::name)
                    .collect(Collectors.toSet());
            needed = level.pathWithKeys(from, spawn.position(), others).isEmpty() ? key : needed;
        }
        return new Edge(number, last.id(), node, needed, LinkKind.OPEN);
    }

    public static RoomGraph of(PlanSketch plan) {
        Map<String, Key> keys = plan.keys().stream().collect(Collectors.toMap(Key::name, key -> key));
        Map<String, Integer> numbers = new HashMap<>();
        IntStream.range(0, plan.rooms().size())
                .forEach(room -> numbers.putIfAbsent(plan.rooms().get(room).id(), room));
        int[] degrees = new int[plan.rooms().size()];
        List<Edge> edges = new ArrayList<>();
        for (int number = 0; number < plan.links().size(); number++) {
            Link link = plan.links().get(number);
            Integer from = numbers.get(link.from());
            Integer to = numbers.get(link.to());
            if (from != null && to != null) {
                edges.add(new Edge(number, from, to, link.key() == null ? null : keys.get(link.key()), link.kind()));
                degrees[from]++;
                degrees[to]++;
            }
        }
        List<Node> nodes = new ArrayList<>();
        for (PlanRoom room : plan.rooms()) {
            String role = room.role() != null
                    ? room.role()
                    : Room.usualRole(!room.holds().isEmpty(), degrees[nodes.size()]);
            nodes.add(new Node(
                    room.id(),
                    role,
                    LevelOverlays.colourOf(role, room.safe()),
                    room.holds().stream().map(keys::get).toList(),
                    noteOf(room)));
        }
        return new RoomGraph(nodes, edges);
    }

    /** The node of a level's room: that of its name, or for {@code fight-2} the repeated {@code fight}; -1 if there is none. */
    public int nodeOf(String room) {
        int found = -1;
        for (int node = 0; node < nodes.size(); node++) {
            String id = nodes.get(node).id();
            if (standsFor(id, room)
                    && (found < 0 || id.length() > nodes.get(found).id().length())) {
                found = node;
            }
        }
        return found;
    }

    /** Whether a level's room is a plan's room, or could be one of its repeats or copies. */
    public static boolean standsFor(String id, String room) {
        return room.startsWith(id) && room.substring(id.length()).matches("(-[0-9]+)*");
    }

    /** Such as "12 rooms, 1 loop, 2 keys". */
    public String summary() {
        int keys = nodes.stream().mapToInt(node -> node.keys.size()).sum();
        return count(nodes.size(), "room") + ", " + count(Math.max(0, edges.size() - nodes.size() + 1), "loop") + ", "
                + count(keys, "key");
    }

    private static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    /** Equal for graphs that differ only in their names, roles, keys and kinds of link. */
    List<Integer> shape() {
        return Stream.concat(Stream.of(nodes.size()), edges.stream().flatMap(edge -> Stream.of(edge.from, edge.to)))
                .toList();
    }

    private static String noteOf(PlanRoom room) {
        Occurrence often = room.occurrence();
        List<String> signs = new ArrayList<>();
        Stream.of(often.repeat(), often.copies())
                .filter(count -> !count.equals(IntRange.of(1)))
                .forEach(count -> signs.add("\u00D7" + count));
        if (often.chance() < 1) {
            signs.add(Math.round(100 * often.chance()) + "%");
        }
        if (room.floor() > 0) {
            signs.add("F" + room.floor());
        }
        return String.join(" ", signs);
    }
}
