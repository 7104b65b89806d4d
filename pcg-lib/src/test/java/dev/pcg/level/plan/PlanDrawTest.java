package dev.pcg.level.plan;

import static dev.pcg.level.plan.Stored.ends;
import static dev.pcg.level.plan.Stored.links;
import static dev.pcg.level.plan.Stored.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.Embedding;
import dev.pcg.param.IntRange;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlanDrawTest {
    @Test
    void aPlanWithNoChoicesIsItsOwnDraw() {
        Plan plan = ends().link("in", "out").build();
        assertSame(plan, plan.draw(Seed.of(1), drawn -> false));
    }

    @Test
    void repeatsLieInARowAndNoneLeavesOneLink() {
        Plan plan = ends().room(PlanRoom.of("a").withRepeat(0, 2))
                .link(Link.of("in", "a").withKind(LinkKind.OPEN))
                .link(Link.of("a", "out").withKind(LinkKind.ONE_WAY))
                .build();
        assertEquals(
                Set.of("in>out:one-way", "in>a-1:open a-1>out:one-way", "a-1>a-2 in>a-1:open a-2>out:one-way"),
                draws(plan));
        assertEquals(IntRange.of(2, 4), plan.roomCounts());
    }

    @Test
    void copiesLieSideBySide() {
        Plan plan = ends().room(PlanRoom.of("a").withCopies(1, 2))
                .chain("in", "a", "out")
                .build();
        assertEquals(Set.of("in>a-1 a-1>out", "in>a-1 in>a-2 a-1>out a-2>out"), draws(plan));
        assertEquals(IntRange.of(0, 1), plan.loopCounts());
    }

    @Test
    void aRoomGoesWithAllThatOnlyItLeadsTo() {
        Plan hub = Plan.parse("hall (hub? (cell) (cell))");
        assertEquals(Set.of("entrance>hall hall>exit", links(hub)), draws(hub));
        for (String line : List.of("hall (crypt? +red) ([red] vault)", "hall (crypt +red) ([red] vault?)")) {
            Plan plan = Plan.parse(line);
            assertEquals(IntRange.of(0, 1), plan.keyCounts());
            assertEquals(2, draws(plan).size());
        }
    }

    @Test
    void theChanceIsKept() {
        Plan plan = Plan.parse("shop?0.3");
        long shops = IntStream.range(0, 2000)
                .filter(seed -> plan.draw(Seed.of(seed)).rooms().size() == 3)
                .count();
        assertEquals(0.3, shops / 2000.0, 0.035);
    }

    @Test
    void aRoomThatCannotBeMissedIsRefusedUpFront() {
        assertEquals(
                "the room 'crypt' is optional, but without it the exit cannot be reached",
                refusal(() -> Plan.parse("hall (crypt? +red), [red] boss")));
        assertEquals(
                "the room 'gate' is optional, but without it its two links cannot become one, as they differ in key",
                refusal(() -> Plan.parse("hall +red +blue, [red] gate?, [blue] boss")));
        PlanBuilder clash =
                ends().room(PlanRoom.of("a").withRepeat(1, 2)).room("a-2").chain("in", "a", "a-2", "out");
        assertTrue(refusal(clash::build).contains("would share the id 'a-2'"));
    }

    @Test
    void aLongPlanWithManyOneWayLinksStillNamesTheRoomThatCannotBeMissed() {
        PlanBuilder plan = ends();
        String last = "in";
        for (int i = 0; i < 1500; i++) {
            plan.room("r" + i).link(Link.of(last, "r" + i).withKind(LinkKind.ONE_WAY));
            last = "r" + i;
            if (i < 249) {
                plan.room(PlanRoom.of("side" + i).withChance(0.5)).chain(last, "side" + i);
            }
        }
        plan.room(PlanRoom.of("crypt").withChance(0.5).withHolds("red"))
                .chain(last, "crypt")
                .link(Link.of(last, "out").withKey("red"));
        assertEquals("the room 'crypt' is optional, but without it the exit cannot be reached", refusal(plan::build));
    }

    @Test
    void roomsComeBackOnlyAsFarAsNeeded() {
        Plan plan = Plan.parse("hall +red +blue, [red] a?, b?, [blue] boss");
        assertEquals(3, draws(plan).size());
        Plan row = Plan.parse("a x1..9");
        assertEquals(row.largest(), row.draw(Seed.of(1), drawn -> drawn.rooms().size() == 11));
    }

    @Test
    void everyDrawOfARandomPlanPassesTheChecksOfAWrittenOne() {
        int accepted = 0;
        for (int seed = 0; seed < 25 * Recipes.SWEEP_SEEDS; seed++) {
            Plan plan;
            try {
                plan = withRandomChoices(seed).build();
            } catch (PlanException refused) {
                continue;
            }
            accepted++;
            boolean isFlat = Embedding.of(plan.largest().graph()).isPresent();
            for (int i = 0; i < 5; i++) {
                Plan drawn = plan.draw(Seed.of(i));
                assertFalse(drawn.hasChoices());
                Plan checked = drawn.toBuilder().build();
                assertEquals(checked, drawn);
                assertTrue(Arrays.equals(checked.ends(), drawn.ends()));
                assertTrue(!isFlat || Embedding.of(drawn.graph()).isPresent());
                assertWithin(plan.roomCounts(), drawn.rooms().size());
                assertWithin(plan.loopCounts(), drawn.loops());
                assertWithin(plan.keyCounts(), drawn.keys().size());
            }
        }
        assertTrue(accepted > 5 * Recipes.SWEEP_SEEDS, accepted + " were accepted");
    }

    private static PlanBuilder withRandomChoices(int seed) {
        Rng rng = Seed.of(seed).rng();
        Plan base = PlanGenerator.generate(Seed.of(seed), 11, rng.below(3), rng.below(3));
        PlanBuilder plan = base.toBuilder();
        for (int i = 0; i < 4; i++) {
            int least = rng.below(3);
            int kind = rng.below(4);
            plan.change(
                    base.rooms().get(rng.between(1, 9)).id(),
                    room -> kind == 0
                            ? room.withRepeat(least, 3)
                            : kind == 1 ? room.withCopies(least, 2) : room.withChance(0.4));
        }
        if (rng.chance(0.5)) {
            plan.link(Link.of(
                            base.rooms().get(rng.below(11)).id(),
                            base.rooms().get(rng.below(11)).id())
                    .withKind(rng.pick(List.of(LinkKind.values()))));
        }
        return plan;
    }

    private static void assertWithin(IntRange range, int count) {
        assertTrue(count >= range.min() && count <= range.max(), count + " is not in " + range);
    }

    private static Set<String> draws(Plan plan) {
        return IntStream.range(0, 60)
                .mapToObj(seed -> links(plan.draw(Seed.of(seed)).toBuilder().build()))
                .collect(Collectors.toSet());
    }
}
