package dev.pcg.level.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.Embedding;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.graph.LockGraph;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlanGeneratorTest {
    @Test
    void everyCountOfASmallPlanIsMet() {
        int seed = 0;
        for (int rooms = PlanGenerator.FEWEST_ROOMS; rooms <= 20; rooms++) {
            for (int loops = 0; loops <= PlanGenerator.maxLoops(rooms); loops++) {
                for (int keys = 0; keys <= PlanGenerator.maxKeys(rooms); keys++) {
                    for (int i = 0; i <= Recipes.SWEEP_SEEDS / 20; i++) {
                        check(seed++, rooms, loops, keys);
                    }
                }
            }
        }
    }

    @Test
    void soAreRandomAndExtremeCounts() {
        for (int seed = 0; seed < 5 * Recipes.SWEEP_SEEDS; seed++) {
            Rng rng = Seed.of(seed).rng();
            int rooms = rng.between(20, 120);
            check(
                    seed,
                    rooms,
                    rng.between(0, PlanGenerator.maxLoops(rooms)),
                    rng.between(0, rng.between(0, PlanGenerator.maxKeys(rooms))));
        }
        check(1, Plan.MOST_ROOMS, PlanGenerator.maxLoops(Plan.MOST_ROOMS), Key.MOST);
        check(2, Plan.MOST_ROOMS, 0, 0);
    }

    @Test
    void countsThatCannotBeMetAreRefused() {
        assertEquals(
                "a plan of that size has from 0 to 2 loops, not 3",
                assertThrows(BadInputException.class, () -> PlanGenerator.generate(Seed.of(1), 10, 3, 0))
                        .getMessage());
        assertThrows(BadInputException.class, () -> PlanGenerator.generate(Seed.of(1), 1, 0, 0));
        assertThrows(BadInputException.class, () -> PlanGenerator.generate(Seed.of(1), 10, 0, 4));
    }

    @Test
    void aUsualPlanHasABossSafeRoomsAndEveryPattern() {
        Set<String> patterns = new TreeSet<>();
        for (int seed = 0; seed < 100; seed++) {
            Plan plan = PlanGenerator.generate(Seed.of(seed), 25, 3, 2);
            assertEquals("boss", plan.links().get(plan.links().size() - 1).from());
            assertEquals(1, plan.degree(plan.exit()));
            assertTrue(plan.rooms().stream().anyMatch(PlanRoom::safe));
            assertTrue(plan.rooms().get(plan.entrance()).holds().isEmpty());
            plan.links().forEach(link -> link.properties().text("pattern").ifPresent(patterns::add));
        }
        assertEquals(Set.of("lock-before-key", "short-way-back", "rival-routes", "secret-way", "ring"), patterns);
    }

    @Test
    void theStyleDecidesTheKindsOfLinksAndTheDeadEnds() {
        Plan plain = PlanGenerator.generate(Seed.of(1), 200, 20, 3, new PlanStyle(0.5, 0, 0, LinkKind.OPEN));
        plain.links().forEach(link -> assertEquals(link.key() == null ? LinkKind.OPEN : LinkKind.DOOR, link.kind()));
        Plan directed = PlanGenerator.generate(Seed.of(1), 200, 20, 3, new PlanStyle(0.5, 0, 1, LinkKind.DOOR));
        assertEquals(
                20,
                directed.links().stream()
                        .filter(link -> link.kind().isDirected())
                        .count());
        assertEquals(2, deadEnds(0));
        assertTrue(deadEnds(1) > deadEnds(0.3) * 2);
    }

    @Test
    void aLargePlanSpreadsNoFasterThanAPlaneCanHold() {
        for (int seed = 0; seed < 3; seed++) {
            Graph graph = PlanGenerator.generate(Seed.of(seed), 2000, 200, 0).graph();
            for (int room = 0; room < graph.nodes(); room += 37) {
                int[] distances = graph.distancesFrom(room);
                for (int reach : new int[] {6, 12, 24}) {
                    long near = Arrays.stream(distances)
                            .filter(distance -> distance <= reach)
                            .count();
                    assertTrue(near <= 2 * reach * (reach + 1) + 1, near + " rooms within " + reach);
                }
            }
        }
    }

    private static long deadEnds(double branching) {
        Plan plan = PlanGenerator.generate(Seed.of(1), 300, 0, 0, PlanStyle.USUAL.withBranching(branching));
        return IntStream.range(0, 300).filter(room -> plan.degree(room) == 1).count();
    }

    private static void check(int seed, int rooms, int loops, int keys) {
        Rng rng = Seed.of(seed).child("style").rng();
        PlanStyle style = new PlanStyle(rng.below(3) / 2.0, rng.below(3) / 2.0, rng.below(3) / 2.0, LinkKind.DOOR);
        Plan plan = PlanGenerator.generate(Seed.of(seed), rooms, loops, keys, style);
        String name = "seed " + seed + " with " + List.of(rooms, loops, keys);
        assertEquals(
                List.of(rooms, loops, keys),
                List.of(plan.rooms().size(), plan.loops(), plan.keys().size()),
                name);
        // The generator skips the checks that a builder makes.
        Plan checked = plan.toBuilder().build();
        assertEquals(checked, plan, name);
        assertTrue(Arrays.equals(checked.ends(), plan.ends()), name);
        assertTrue(IntStream.range(0, rooms).allMatch(room -> plan.degree(room) <= 4), name);

        int[] distances = plan.graph().distancesFrom(0);
        for (int link = 0; link < plan.links().size(); link++) {
            assertEquals(1, Math.abs(distances[plan.from(link)] - distances[plan.to(link)]), "an odd loop in " + name);
        }
        int[] withApex = IntStream.concat(
                        Arrays.stream(plan.ends()),
                        IntStream.range(0, rooms).flatMap(room -> IntStream.of(room, rooms)))
                .toArray();
        assertTrue(Embedding.of(new Graph(rooms + 1, withApex)).isPresent(), "not outerplanar: " + name);

        LockGraph locks = plan.locks();
        for (int key = 0; key < keys; key++) {
            assertFalse(locks.reachWithout(key).get(plan.exit()), name);
        }
        for (int link = 0; link < plan.links().size(); link++) {
            assertTrue(plan.links().get(link).key() == null || isBridge(plan, link), name);
        }
        for (int half : locks.walkthrough().toArray()) {
            assertFalse(plan.links().get(half / 2).kind() == LinkKind.SECRET, "a secret is needed in " + name);
        }
    }

    private static boolean isBridge(Plan plan, int link) {
        int[] ends = plan.ends();
        ends[2 * link + 1] = plan.from(link);
        return new Graph(plan.rooms().size(), ends).distancesFrom(plan.from(link))[plan.to(link)] < 0;
    }
}
