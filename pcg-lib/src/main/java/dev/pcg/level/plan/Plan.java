package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.graph.LockGraph;
import dev.pcg.level.plan.format.PlanFormat;
import dev.pcg.level.plan.format.PlanLine;
import dev.pcg.param.IntRange;
import dev.pcg.param.schema.Schemas;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A graph of rooms, with their keys, locks and templates. Every plan is sound: a player can reach each room, and can
 * never get stuck. One that is not is refused when it is made, with a {@link PlanException}.
 *
 * <p>A plan may leave to the seed how often a room occurs; {@link #draw} makes those choices. Rooms and links are
 * numbered by their places in {@link #rooms()} and {@link #links()}.
 */
public final class Plan {
    /** With every repeat and copy. */
    public static final int MOST_ROOMS = 2000;

    public static final int MOST_LINKS = 8000;

    /** No plan: it has no rooms, and a generator then makes one of its own. */
    public static final Plan NONE =
            new Plan(List.of(), List.of(), new int[0], List.of(), List.of(), TemplateReuse.ANYWHERE);

    private final List<PlanRoom> rooms;
    private final List<Link> links;
    private final int[] ends;
    private final List<Key> keys;
    private final List<Template> templates;
    private final TemplateReuse reuse;
    private final Graph graph;
    private final @Nullable Choices choices;

    /** Takes parts that are known to fit together. */
    Plan(
            List<PlanRoom> rooms,
            List<Link> links,
            int[] ends,
            List<Key> keys,
            List<Template> templates,
            TemplateReuse reuse) {
        this.rooms = List.copyOf(rooms);
        this.links = List.copyOf(links);
        this.ends = ends;
        this.keys = List.copyOf(keys);
        this.templates = List.copyOf(templates);
        this.reuse = reuse;
        graph = new Graph(rooms.size(), ends);
        choices = null;
    }

    /** The same plan, whose rooms may occur in other numbers than once. */
    Plan(Plan written, Choices choices) {
        rooms = written.rooms;
        links = written.links;
        ends = written.ends;
        keys = written.keys;
        templates = written.templates;
        reuse = written.reuse;
        graph = written.graph;
        this.choices = choices;
    }

    public static PlanBuilder builder() {
        return new PlanBuilder();
    }

    /** Reads the stored form; a fault names its file and line. {@code PlanFiles.readPlan} reads a file with its template files. */
    public static Plan read(DataNode node) {
        return node.isNull() ? NONE : node.convert(PlanFormat::read);
    }

    /** Reads the one-line form, such as {@code "combat x3..5 (crypt +red), [red] boss"}. */
    public static Plan parse(String line) {
        return PlanLine.parse(line);
    }

    /** Writes the stored form, with its templates' rows and without the fields that have their defaults. */
    public void write(DataWriter out) {
        if (isEmpty()) {
            out.nothing();
        } else {
            PlanSketch.of(this).write(out);
        }
    }

    /** Writes the JSON Schema of a plan's file. */
    public static void writeSchema(DataWriter out) {
        Schemas.beginDocument(out, "A pcg plan");
        PlanFormat.writeSchema(out);
        out.endObject();
    }

    /** A builder that starts from this plan. */
    public PlanBuilder toBuilder() {
        PlanBuilder builder = builder().reuse(reuse);
        rooms.forEach(builder::room);
        links.forEach(builder::link);
        templates.forEach(builder::template);
        keys.forEach(key -> builder.colour(key.name(), key.colour()));
        return builder;
    }

    /** Whether it is {@link #NONE}. */
    public boolean isEmpty() {
        return rooms.isEmpty();
    }

    public List<PlanRoom> rooms() {
        return rooms;
    }

    public List<Link> links() {
        return links;
    }

    public List<Template> templates() {
        return templates;
    }

    /** In the order of the rooms that hold them. */
    public List<Key> keys() {
        return keys;
    }

    public TemplateReuse reuse() {
        return reuse;
    }

    /** The key of a name, with its colour. */
    public Key key(String name) {
        return Names.find("key", name, keys, Key::name);
    }

    /** The number of the room with an id. */
    public int indexOf(String id) {
        return rooms.indexOf(Names.find("room", id, rooms, PlanRoom::id));
    }

    /** The number of a link's first room. */
    public int from(int link) {
        return ends[2 * link];
    }

    /** The number of a link's second room. */
    public int to(int link) {
        return ends[2 * link + 1];
    }

    /** A new array with the first and the second room of each link in turn. */
    public int[] ends() {
        return ends.clone();
    }

    /** How many links a room has. */
    public int degree(int room) {
        return graph.degree(room);
    }

    /** A room's own role, or else the usual one for its keys and links. */
    public String roleOf(int room) {
        String role = rooms.get(room).role();
        return role != null ? role : Room.usualRole(!rooms.get(room).holds().isEmpty(), degree(room));
    }

    /** The number of the room in which the player starts. */
    public int entrance() {
        return firstWithRole(Room.ENTRANCE);
    }

    public int exit() {
        return firstWithRole(Room.EXIT);
    }

    /** How many more links it has than it needs to hold together. */
    public int loops() {
        return isEmpty() ? 0 : links.size() - rooms.size() + 1;
    }

    /** One more than the highest floor that a room is on. */
    public int floors() {
        int top = 0;
        for (PlanRoom room : rooms) {
            top = Math.max(top, room.floor());
        }
        return top + 1;
    }

    /** For each room, how many keys no player can do without on the way there. */
    public int[] zones() {
        return locks().zones();
    }

    /**
     * A walk from the entrance to the exit that fetches the keys which it needs. Each step is twice the number of a link,
     * plus one if it goes from the link's second room to its first.
     */
    public int[] walkthrough() {
        return locks().walkthrough().toArray();
    }

    /** A plan with no choices left, with each room on the floor that is given for its number. */
    public Plan withFloors(IntUnaryOperator floorOf) {
        if (hasChoices()) {
            throw new IllegalStateException("draw the plan before giving its rooms floors");
        }
        List<PlanRoom> moved = new ArrayList<>();
        rooms.forEach(room -> moved.add(room.withFloor(floorOf.applyAsInt(moved.size()))));
        return new Plan(moved, links, ends, keys, templates, reuse);
    }

    /** Whether some room is repeated, copied or optional. */
    public boolean hasChoices() {
        return choices != null;
    }

    /** The plan with every optional room, and the most repeats and copies. */
    public Plan largest() {
        return choices == null ? this : choices.largest();
    }

    /** A plan with every choice made. */
    public Plan draw(Seed seed) {
        return draw(seed, drawn -> true);
    }

    /**
     * A plan with every choice made, which {@code fits} accepts. Where the seed's own choices are not sound or do not
     * fit, rooms are put back until they do, so {@code fits} must accept {@link #largest()}.
     */
    public Plan draw(Seed seed, Predicate<Plan> fits) {
        return choices == null ? this : choices.draw(seed, fits);
    }

    /** Bounds on the rooms of a drawn plan. The least is out of reach only if optional rooms stand in for each other. */
    public IntRange roomCounts() {
        return counts(plan -> plan.rooms.size());
    }

    public IntRange loopCounts() {
        return counts(Plan::loops);
    }

    public IntRange keyCounts() {
        return counts(plan -> plan.keys.size());
    }

    /** Refuses a plan whose links must cross on one floor. If the largest lies flat, so does every other draw. */
    public void requireFlat() {
        PlanFaults.crossing(largest()).ifPresent(fault -> {
            throw asWritten(fault);
        });
    }

    /** Moves the blame from a part of {@link #largest()} to the part of this plan that it came from. */
    PlanException asWritten(PlanException fault) {
        return choices == null ? fault : choices.asWritten(fault);
    }

    Graph graph() {
        return graph;
    }

    LockGraph locks() {
        List<String> names = keys.stream().map(Key::name).collect(toReadOnlyList());
        int[] keyRooms = new int[names.size()];
        for (int room = 0; room < rooms.size(); room++) {
            for (String key : rooms.get(room).holds()) {
                keyRooms[names.indexOf(key)] = room;
            }
        }
        List<LockGraph.Edge> edges = new ArrayList<>();
        for (Link link : links) {
            int key = link.key() == null ? LockGraph.NONE : names.indexOf(link.key());
            edges.add(new LockGraph.Edge(from(edges.size()), to(edges.size()), key, link.kind()));
        }
        return new LockGraph(rooms.size(), edges, keyRooms, entrance(), exit());
    }

    private IntRange counts(ToIntFunction<Plan> count) {
        return IntRange.of(count.applyAsInt(choices == null ? this : choices.smallest()), count.applyAsInt(largest()));
    }

    private int firstWithRole(String role) {
        int room = 0;
        while (!role.equals(rooms.get(room).role())) {
            room++;
        }
        return room;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Plan plan
                && rooms.equals(plan.rooms)
                && links.equals(plan.links)
                && keys.equals(plan.keys)
                && templates.equals(plan.templates)
                && reuse == plan.reuse;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rooms, links, keys, templates, reuse);
    }

    @Override
    public String toString() {
        return isEmpty() ? "none" : "(a plan of " + roomCounts() + " rooms)";
    }
}
