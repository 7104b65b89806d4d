package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Satellite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the player has found and taken: the score, the discovery log, and the marks left on each system. */
public final class Journal {
    /** So that an endless flight takes no more memory, the oldest lines go, and the systems left longest ago grow back. */
    static final int MOST_ENTRIES = 500;

    static final int MOST_SYSTEMS = 500;

    private static final int SYSTEM_POINTS = 250;
    private static final int GALAXY_POINTS = 2000;
    private static final int SECRET_POINTS = 300;
    private static final int DERELICT_POINTS = 2500;
    private static final int WINNING_POINTS = 10_000;
    /** Each second that a win takes less than this is worth five points. */
    private static final int PAR_SECONDS = 1800;

    /** One line of the log, with its time in seconds of flight. */
    public record Entry(double seconds, String name, String detail, int points) {
        private static Entry read(DataNode node) {
            return new Entry(
                    SaveFields.number(node, "seconds", 0, Integer.MAX_VALUE),
                    node.required("name").text(),
                    node.required("detail").text(),
                    SaveFields.count(node, "points"));
        }

        private void write(DataWriter out) {
            out.beginObject().name("seconds").value(seconds).name("name").value(name);
            out.name("detail").value(detail).name("points").value(points).endObject();
        }
    }

    /** Each set has a bit for a body's place. A known star has been visited. */
    private record Marks(Chunk chunk, int index, BitSet gone, BitSet known) {
        static Marks read(DataNode node) {
            return new Marks(
                    DriftShip.readChunk(node),
                    SaveFields.count(node, "system"),
                    BitSet.valueOf(SaveFields.base64(node, "gone")),
                    BitSet.valueOf(SaveFields.base64(node, "known")));
        }

        void write(DataWriter out) {
            DriftShip.writeChunk(out.beginObject(), chunk);
            out.name("system")
                    .value(index)
                    .name("gone")
                    .value(Base64.getEncoder().encodeToString(gone.toByteArray()));
            out.name("known")
                    .value(Base64.getEncoder().encodeToString(known.toByteArray()))
                    .endObject();
        }

        Marks copy() {
            return new Marks(chunk, index, (BitSet) gone.clone(), (BitSet) known.clone());
        }
    }

    /** As a save holds it. */
    static final class State {
        private final List<Entry> entries;
        private final List<Marks> marks;
        private final int points;
        private final int systems;

        private State(List<Entry> entries, List<Marks> marks, int points, int systems) {
            this.entries = entries;
            this.marks = marks;
            this.points = points;
            this.systems = systems;
        }

        static State read(DataNode node) {
            return new State(
                    SaveFields.list(node, "entries", MOST_ENTRIES).stream()
                            .map(Entry::read)
                            .toList(),
                    SaveFields.list(node, "marks", MOST_SYSTEMS).stream()
                            .map(Marks::read)
                            .toList(),
                    SaveFields.count(node, "points"),
                    SaveFields.count(node, "systems"));
        }

        void write(DataWriter out) {
            out.beginObject().name("points").value(points).name("systems").value(systems);
            out.name("entries")
                    .list(entries, Entry::write)
                    .name("marks")
                    .list(marks, Marks::write)
                    .endObject();
        }
    }

    private final World world;
    private final DriftShip ship;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private final List<Marks> marks = new ArrayList<>();
    private int points;
    private int systems;
    double seconds;

    Journal(World world, DriftShip ship) {
        this.world = world;
        this.ship = ship;
    }

    /** The latest first. */
    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    public int points() {
        return points;
    }

    /** The number that were visited. */
    public int systems() {
        return systems;
    }

    /** Whether a secret has been found, or for a star its system visited. */
    public boolean knows(int id) {
        Marks found = find(ship.chunk(), SpaceBody.systemOf(id));
        return found != null && found.known.get(SpaceBody.placeOf(id));
    }

    State state() {
        return new State(entries(), marks.stream().map(Marks::copy).toList(), points, systems);
    }

    /** Fills an empty one. */
    void restore(State state) {
        entries.addAll(state.entries);
        state.marks.forEach(each -> marks.add(each.copy()));
        points = state.points;
        systems = state.systems;
    }

    /** For a system that was in the bubble when it was saved, and so keeps its turn to grow back. */
    BitSet stillGoneFrom(int index) {
        Marks found = find(ship.chunk(), index);
        return found == null ? goneFrom(ship.chunk(), index) : found.gone;
    }

    /** For a system that is joining the bubble. */
    BitSet goneFrom(Chunk chunk, int index) {
        Marks found = Objects.requireNonNullElseGet(
                find(chunk, index), () -> new Marks(chunk, index, new BitSet(), new BitSet()));
        marks.removeIf(each -> each.index == index && each.chunk.equals(chunk));
        marks.add(found);
        if (marks.size() > MOST_SYSTEMS) {
            marks.remove(0);
        }
        return found.gone;
    }

    void noteSystem(LiveSystem live) {
        if (learn(live.star.id)) {
            systems++;
            int planets = live.system.satellites(Satellite.Kind.PLANET).size();
            write(
                    live.star.name,
                    "Visited: " + Names.of(live.system.star().type()) + " star, " + planets + " planets",
                    SYSTEM_POINTS);
        }
    }

    /** Only the first system of a new galaxy earns its points, so crossing a border to and fro earns nothing. */
    void noteGalaxy(Galaxy galaxy) {
        if (marks.stream().noneMatch(each -> each.chunk.equals(galaxy.chunk()) && each.known.get(0))) {
            write(
                    galaxy.name(),
                    "A galaxy of " + galaxy.size() + " systems, " + Names.of(galaxy.shape()),
                    systems == 0 ? 0 : GALAXY_POINTS);
        }
    }

    /** Returns whether it is new. */
    boolean noteSecret(SpaceBody secret) {
        boolean isNew = learn(secret.id);
        if (isNew) {
            write(
                    secret.name,
                    secret.kind == SpaceBody.Kind.RELIC
                            ? "A relic, heavier than it looks"
                            : "A derelict that can be boarded",
                    SECRET_POINTS);
        }
        return isNew;
    }

    /** The size is its radius as a share of the player's. */
    void noteMeal(SpaceBody body, double size) {
        int worth = (int) Math.ceil(100 * size * size);
        switch (body.kind) {
            case MOON -> write(body.name, "Absorbed: " + body.satellite().description(), worth + 200);
            case PLANET -> write(body.name, "Absorbed: " + body.satellite().description(), worth + 500);
            case STAR -> write(body.name, "A star, swallowed whole", worth + 2000);
            case RELIC -> write(body.name, "Its mass is yours", 500);
            case COMET -> write(body.name, "A comet, caught", worth + 150);
            default -> points += worth;
        }
    }

    void noteRank(Rank before, Rank now) {
        if (now != before) {
            write("A new scale", "Now as large as a " + Names.of(now), 0);
            world.announce(DriftEvent.RANK_REACHED, ship.pose.position, now.ordinal());
        }
    }

    void noteCleared(SpaceBody derelict) {
        write(derelict.name, "Boarded, and its reactor taken", DERELICT_POINTS);
    }

    void noteWin(SpaceBody core) {
        write(
                core.name,
                "Through to whatever lies beyond",
                WINNING_POINTS + 5 * (int) Math.max(0, PAR_SECONDS - seconds));
    }

    private boolean learn(int id) {
        boolean isNew = !knows(id);
        Objects.requireNonNull(find(ship.chunk(), SpaceBody.systemOf(id))).known.set(SpaceBody.placeOf(id));
        return isNew;
    }

    private @Nullable Marks find(Chunk chunk, int index) {
        for (int i = marks.size() - 1; i >= 0; i--) {
            if (marks.get(i).index == index && marks.get(i).chunk.equals(chunk)) {
                return marks.get(i);
            }
        }
        return null;
    }

    private void write(String name, String detail, int worth) {
        points += worth;
        entries.addFirst(new Entry(seconds, name, detail, worth));
        if (entries.size() > MOST_ENTRIES) {
            entries.removeLast();
        }
    }
}
