package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Star;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The part of the universe that is live: the galaxy of the chunk that the player is in, and those of its systems that
 * touch a sphere round them. The rules have one, and so does whatever draws them.
 */
public final class Bubble {
    /** In metres. The bubble is recentred when the player leaves the inner sphere. */
    public static final double RADIUS = 140_000;

    public static final double INNER_RADIUS = 40_000;

    /** As a save holds it: its middle, and its systems in the order in which they joined. */
    record State(Vector3dc centre, List<Member> systems) {
        private static final int MOST_SYSTEMS = 100;

        /** A system's index, and how many of its asteroids have joined. */
        record Member(int index, int rocks) {}

        static State read(DataNode node) {
            return new State(
                    SaveFields.vector(node, "centre", Chunk.EDGE),
                    SaveFields.list(node, "systems", MOST_SYSTEMS).stream()
                            .map(item -> new Member(SaveFields.count(item, "index"), SaveFields.count(item, "rocks")))
                            .toList());
        }

        void write(DataWriter out) {
            SaveFields.writeVector(out.beginObject().name("centre"), centre);
            out.name("systems")
                    .list(
                            systems,
                            (member, list) -> list.beginObject()
                                    .name("index")
                                    .value(member.index)
                                    .name("rocks")
                                    .value(member.rocks)
                                    .endObject());
            out.endObject();
        }
    }

    private final Function<Chunk, Galaxy> galaxies;
    private final BiFunction<Chunk, Integer, BitSet> gone;
    private final List<LiveSystem> systems = new ArrayList<>();
    private final List<SpaceBody> bodies = new ArrayList<>();
    private final Vector3d centre = new Vector3d(Double.POSITIVE_INFINITY);
    private Galaxy galaxy;
    private SpaceBody core;

    /** The last function gives, for a system, the set of places where bodies are gone. */
    public Bubble(Galaxy first, Function<Chunk, Galaxy> galaxies, BiFunction<Chunk, Integer, BitSet> gone) {
        this.galaxies = galaxies;
        this.gone = gone;
        galaxy = first;
        core = SpaceBody.core(first);
    }

    public Galaxy galaxy() {
        return galaxy;
    }

    public SpaceBody core() {
        return core;
    }

    public List<LiveSystem> systems() {
        return systems;
    }

    /** The core, and every body of every live system that is not gone. */
    public List<SpaceBody> bodies() {
        return bodies;
    }

    public @Nullable LiveSystem system(int index) {
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i).index == index) {
                return systems.get(i);
            }
        }
        return null;
    }

    /** The system that reaches as far as a point, if any. */
    public @Nullable LiveSystem systemAround(Vector3dc point) {
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i).star.position.distance(point)
                    < systems.get(i).system.star().reach()) {
                return systems.get(i);
            }
        }
        return null;
    }

    /** Null if there is no such body in the bubble, or it is gone. */
    public @Nullable SpaceBody find(int id) {
        SpaceBody body = findEvenIfGone(id);
        return body == null || body.isGone ? null : body;
    }

    @Nullable
    SpaceBody findEvenIfGone(int id) {
        LiveSystem system = system(SpaceBody.systemOf(id));
        return id == SpaceBody.CORE_ID ? core : system == null ? null : system.at(SpaceBody.placeOf(id));
    }

    /** Follows the player, and moves every body to where it is at a time. */
    public void update(Chunk chunk, Vector3dc player, double time) {
        enter(chunk);
        if (!(player.distance(centre) <= INNER_RADIUS)) {
            recentre(player);
        }
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).admitRocks();
        }
        moveAll(time);
    }

    /** Starts afresh at any place and time, with every asteroid there at once. */
    public void settle(Chunk chunk, Vector3dc player, double time) {
        forget();
        update(chunk, player, time);
        for (LiveSystem system : systems) {
            while (!system.isWhole()) {
                system.admitRocks();
            }
        }
        update(chunk, player, time);
    }

    State state() {
        return new State(
                new Vector3d(centre),
                systems.stream()
                        .map(live -> new State.Member(live.index, live.rocks.size()))
                        .toList());
    }

    /** The function gives the places where bodies are gone, by a system's index. */
    void restore(State state, Chunk chunk, double time, IntFunction<BitSet> goneFrom) {
        enter(chunk);
        centre.set(state.centre);
        for (State.Member member : state.systems) {
            if (member.index < galaxy.size() && system(member.index) == null) {
                LiveSystem live = new LiveSystem(galaxy, member.index, goneFrom.apply(member.index));
                live.admitRocks(member.rocks);
                systems.add(live);
            }
        }
        moveAll(time);
    }

    private void enter(Chunk chunk) {
        if (!chunk.equals(galaxy.chunk())) {
            galaxy = galaxies.apply(chunk);
            core = SpaceBody.core(galaxy);
            forget();
        }
    }

    private void moveAll(double time) {
        bodies.clear();
        bodies.add(core);
        for (int i = 0; i < systems.size(); i++) {
            move(systems.get(i).worlds, time);
            move(systems.get(i).rocks, time);
        }
    }

    private void forget() {
        systems.clear();
        centre.set(Double.POSITIVE_INFINITY);
    }

    private void recentre(Vector3dc player) {
        centre.set(player);
        systems.removeIf(system -> !touches(system.index));
        for (int index = 0; index < galaxy.size(); index++) {
            if (touches(index) && system(index) == null) {
                systems.add(new LiveSystem(galaxy, index, gone.apply(galaxy.chunk(), index)));
            }
        }
    }

    private boolean touches(int index) {
        double beyond = galaxy.position(index).distance(centre) - RADIUS;
        return beyond < Star.MOST_REACH && beyond < galaxy.star(index).reach();
    }

    /** What is gone still moves, as its moons keep to its path. */
    private void move(List<SpaceBody> list, double time) {
        for (int i = 0; i < list.size(); i++) {
            SpaceBody body = list.get(i);
            body.moveTo(time);
            if (!body.isGone) {
                bodies.add(body);
            }
        }
    }
}
