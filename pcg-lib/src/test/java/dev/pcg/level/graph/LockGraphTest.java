package dev.pcg.level.graph;

import static dev.pcg.level.graph.LockGraph.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.internal.IntList;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.LockGraph.Edge;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares with a search of every state that a player can be in. */
class LockGraphTest {
    /** Where a player is, which keys they hold and which shortcuts they have opened, as bits. */
    private record State(int place, int keys, int opened) {}

    @SuppressWarnings("ArrayRecordComponent") // Games are never compared.
    private record Game(int places, List<Edge> edges, int[] keyPlaces) {
        static Game random(Rng rng) {
            int places = rng.between(2, 7);
            int[] keyPlaces = new int[rng.below(4)];
            Arrays.setAll(keyPlaces, key -> rng.chance(0.05) ? NONE : rng.below(places));
            List<Edge> edges = new ArrayList<>();
            for (int i = 1, count = places + rng.below(5); i < count; i++) {
                int a = i < places ? i : rng.between(1, places - 1);
                int b = rng.below(a);
                int key = keyPlaces.length > 0 && rng.chance(0.3) ? rng.below(keyPlaces.length) : NONE;
                LinkKind kind = rng.chance(0.3) ? LinkKind.ONE_WAY : rng.pick(List.of(LinkKind.values()));
                edges.add(rng.chance(0.25) ? new Edge(a, b, key, kind) : new Edge(b, a, key, kind));
            }
            return new Game(places, edges, keyPlaces);
        }

        Optional<State> cross(State state, int half) {
            Edge edge = edges.get(half / 2);
            boolean isBack = half % 2 == 1;
            int bar = edge.kind() == LinkKind.SHORTCUT ? 1 << (half / 2) : 0;
            boolean passes = state.place == (isBack ? edge.to() : edge.from())
                    && (edge.key() == NONE || (state.keys & (1 << edge.key())) != 0)
                    && (isBack ? edge.kind() != LinkKind.ONE_WAY : (state.opened & bar) == bar);
            return Optional.of(new State(isBack ? edge.from() : edge.to(), state.keys, state.opened | bar))
                    .filter(next -> passes);
        }

        int keysIn(int place) {
            return IntStream.range(0, keyPlaces.length)
                    .map(key -> keyPlaces[key] == place ? 1 << key : 0)
                    .sum();
        }

        State unbar(State state) {
            int bars = IntStream.range(0, edges.size())
                    .filter(i -> edges.get(i).kind() == LinkKind.SHORTCUT
                            && edges.get(i).to() == state.place)
                    .map(i -> 1 << i)
                    .sum();
            return new State(state.place, state.keys, state.opened | bars);
        }

        /** Taking a key or lifting a bar is a move of its own, which a player need not make. */
        List<State> moves(State state, int shunnedKeys) {
            List<State> next = new ArrayList<>(List.of(unbar(state)));
            for (int half = 0; half < 2 * edges.size(); half++) {
                cross(state, half).ifPresent(next::add);
            }
            for (int key = 0; key < keyPlaces.length; key++) {
                if (keyPlaces[key] == state.place) {
                    next.add(new State(state.place, state.keys | ((1 << key) & ~shunnedKeys), state.opened));
                }
            }
            return next;
        }

        /** Each state that a player can be in, with those that lead to it. */
        Map<State, List<State>> states(int shunnedKeys) {
            Map<State, List<State>> sources = new LinkedHashMap<>(Map.of(START, new ArrayList<>()));
            Deque<State> open = new ArrayDeque<>(List.of(START));
            while (!open.isEmpty()) {
                State state = open.pop();
                for (State next : moves(state, shunnedKeys)) {
                    if (!sources.containsKey(next)) {
                        open.push(next);
                    }
                    sources.computeIfAbsent(next, unused -> new ArrayList<>()).add(state);
                }
            }
            return sources;
        }

        BitSet reached(int shunnedKeys) {
            BitSet reached = new BitSet();
            states(shunnedKeys).keySet().forEach(state -> reached.set(state.place));
            return reached;
        }

        /** The states from which no moves lead to the last place. */
        Set<State> stuck() {
            Map<State, List<State>> stuck = states(0);
            Deque<State> free = new ArrayDeque<>(stuck.keySet());
            free.removeIf(state -> state.place != places - 1);
            while (!free.isEmpty()) {
                free.addAll(Objects.requireNonNullElse(stuck.remove(free.pop()), List.of()));
            }
            return stuck.keySet();
        }
    }

    private static final State START = new State(0, 0, 0);

    @Test
    void agreesWithASearchOfAllStates() {
        int[] outcomes = new int[3];
        for (int seed = 0; seed < 75 * Recipes.SWEEP_SEEDS; seed++) {
            Game game = Game.random(Seed.of(seed).rng());
            int exit = game.places - 1;
            LockGraph locks = new LockGraph(game.places, game.edges, game.keyPlaces, 0, exit);
            String name = "seed " + seed + ": " + game.edges + Arrays.toString(game.keyPlaces);
            BitSet reached = game.reached(0);
            Set<State> stuck = game.stuck();
            assertEquals(reached, locks.reachable(), name);
            if (reached.cardinality() < game.places) {
                int place = assertInstanceOf(
                                LockGraph.Unreachable.class, locks.fault().orElse(null), name)
                        .place();
                assertFalse(reached.get(place), name);
                outcomes[0]++;
            } else if (!stuck.isEmpty()) {
                int edge = assertInstanceOf(LockGraph.Trap.class, locks.fault().orElse(null), name)
                        .edge();
                assertTrue(
                        game.states(0).keySet().stream()
                                .flatMap(state -> game.cross(state, 2 * edge).stream())
                                .anyMatch(stuck::contains),
                        name);
                outcomes[1]++;
            } else {
                assertEquals(Optional.empty(), locks.fault(), name);
                assertZones(game, locks, name);
                assertWalkable(game, locks.walkthrough(), name);
                outcomes[2]++;
            }
        }
        assertTrue(Arrays.stream(outcomes).allMatch(count -> count > Recipes.SWEEP_SEEDS), Arrays.toString(outcomes));
    }

    private static void assertZones(Game game, LockGraph locks, String name) {
        int[] zones = new int[game.places];
        for (int key = 0; key < game.keyPlaces.length; key++) {
            BitSet reached = game.reached(1 << key);
            Arrays.setAll(zones, place -> zones[place] + (reached.get(place) ? 0 : 1));
        }
        assertEquals(Arrays.toString(zones), Arrays.toString(locks.zones()), name);
    }

    private static void assertWalkable(Game game, IntList walk, String name) {
        State state = START;
        for (int half : walk.toArray()) {
            state = game.cross(
                            game.unbar(new State(state.place, state.keys | game.keysIn(state.place), state.opened)),
                            half)
                    .orElseThrow(() -> new AssertionError(name));
        }
        assertEquals(game.places - 1, state.place, name);
    }
}
