package dev.pcg.level.plan;

import static dev.pcg.level.plan.Stored.ends;
import static dev.pcg.level.plan.Stored.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TemplateChoiceTest {
    @Test
    void theCheckAgreesWithTryingEverythingAndThenEverySeedSucceeds() {
        int feasible = 0;
        int plans = 25 * Recipes.SWEEP_SEEDS;
        for (int seed = 0; seed < plans; seed++) {
            Plan plan = randomPlan(seed);
            boolean fits = TemplateChoice.fits(plan, TemplateChoiceTest::doors);
            assertEquals(canComplete(plan, new ArrayList<>()), fits, "seed " + seed);
            feasible += fits ? 1 : 0;
            for (int i = 0; i < 5 && fits; i++) {
                List<Optional<Template>> chosen = TemplateChoice.choose(
                        plan, List.of(), TemplateChoiceTest::doors, Seed.of(i).rng());
                assertTrue(IntStream.range(0, chosen.size()).allMatch(room -> isAllowed(plan, chosen, room)));
            }
        }
        assertTrue(feasible > plans / 10 && feasible < plans * 9 / 10, feasible + " were feasible");
    }

    @Test
    void aLongRowAlternatesBetweenTwoTemplates() {
        Plan plan = ends().room(PlanRoom.of("hall").withRepeat(1998, 1998).withTemplates("a", "b"))
                .chain("in", "hall", "out")
                .template(template("a", 2))
                .template(template("b", 2))
                .reuse(TemplateReuse.APART)
                .build()
                .largest();
        assertEquals(999, Collections.frequency(ids(plan, List.of(), 1), "a"));
    }

    @Test
    void roomsTakeTemplatesByRoleAndWeightWhileTheySuitAndLast() {
        Plan plan = Plan.parse("room x1000 (room), boss, shop safe").toBuilder()
                .change("entrance", room -> room.withShape(FloorShape.CAVE))
                .build()
                .largest();
        List<Template> library = List.of(
                template("common", 2).withRoles("combat").withWeight(3),
                template("rare", 2).withRoles("combat", "hub"),
                template("unique", 2).withRoles("combat").withMost(1),
                template("narrow", 1).withRoles("boss"),
                Template.of("ambush", List.of("e."), Map.of('e', "enemy")).withRoles("shop"),
                template("any", 1));
        List<String> ids = ids(plan, library, 1);
        assertEquals(750, Collections.frequency(ids, "common"), 45);
        assertEquals(1, Collections.frequency(ids, "unique"));
        assertEquals("-", ids.get(0));
        assertEquals(List.of("-", "any", "-", "-", "any"), ids.subList(1000, 1005));
    }

    @Test
    void aRefusalNamesTheRoomAndTheTemplate() {
        PlanBuilder plan =
                ends().room(PlanRoom.of("hall").withTemplates("cell")).chain("in", "hall", "out");
        Plan fewDoors = plan.template(template("cell", 1)).build();
        assertEquals(
                "the room 'hall' has 2 links, but its template 'cell' has places for only 1 of their doors",
                refusal(() -> TemplateChoice.check(fewDoors, TemplateChoiceTest::doors)));
        Plan crowded =
                plan.change("hall", room -> room.withSpawns("a", "b", "c")).build();
        assertEquals(
                "the room 'hall' needs 3 free tiles for its keys and spawns, but its template 'cell' has 2",
                refusal(() -> TemplateChoice.check(crowded, template -> 4)));
        Plan twice = plan.change("hall", room -> room.withSpawns().withRepeat(1, 2))
                .reuse(TemplateReuse.NEVER)
                .build();
        assertEquals(
                "the room 'hall-2' has no template left: 2 rooms need 'cell', but \"reuse\": \"never\" allows 1",
                refusal(() -> TemplateChoice.check(twice, template -> 4)));
    }

    @Test
    void aKeyNeedsAFreeTileOrAMarkerThatIsNotAnothers() {
        for (String marked : List.of("red", "blue")) {
            TileMarker marker =
                    new TileMarker("key", 1, 1, null, Key.named(List.of(marked)).get(0), CustomProperties.NONE);
            Plan plan = Plan.parse("hall (niche +red), [red] boss").toBuilder()
                    .change("niche", room -> room.withTemplates("niche"))
                    .template(Template.of("niche", List.of(".")).withMarkers(List.of(marker)))
                    .build();
            assertEquals(marked.equals("red"), TemplateChoice.fits(plan, TemplateChoiceTest::doors));
        }
    }

    private static List<String> ids(Plan plan, List<Template> library, int seed) {
        return TemplateChoice.choose(
                        plan, library, TemplateChoiceTest::doors, Seed.of(seed).rng())
                .stream()
                .map(template -> template.map(Template::id).orElse("-"))
                .toList();
    }

    private static int doors(Template template) {
        return template.properties().number("doors").orElse(4.0).intValue();
    }

    private static Template template(String id, int doors) {
        return Template.of(id, List.of("..")).withProperties(CustomProperties.NONE.with("doors", doors));
    }

    private static Plan randomPlan(int seed) {
        Rng rng = Seed.of(seed).rng();
        Plan base = PlanGenerator.generate(Seed.of(seed), 8, rng.below(3), 0);
        PlanBuilder plan = base.toBuilder().reuse(rng.pick(List.of(TemplateReuse.values())));
        for (int i = 0; i < 4; i++) {
            plan.template(template("t" + i, rng.between(2, 5)).withMost(rng.between(1, 4)));
        }
        for (PlanRoom room : base.rooms()) {
            String[] ids = Stream.generate(() -> "t" + rng.below(4))
                    .limit(rng.below(4))
                    .toArray(String[]::new);
            plan.change(room.id(), plain -> plain.withTemplates(ids));
        }
        return plan.build();
    }

    private static boolean canComplete(Plan plan, List<Optional<Template>> chosen) {
        if (chosen.size() == plan.rooms().size()) {
            return true;
        }
        return Stream.concat(
                        Stream.of(Optional.<Template>empty()),
                        plan.templates().stream().map(Optional::of))
                .map(option -> Stream.concat(chosen.stream(), Stream.of(option)).toList())
                .anyMatch(longer -> isAllowed(plan, longer, chosen.size()) && canComplete(plan, longer));
    }

    /** Whether a room's template is one that it names, and agrees with the others so far. */
    private static boolean isAllowed(Plan plan, List<Optional<Template>> chosen, int room) {
        List<String> named = plan.rooms().get(room).templates();
        if (chosen.get(room).isEmpty()) {
            return named.isEmpty();
        }
        Template template = chosen.get(room).orElseThrow();
        boolean hasLikeNeighbour = IntStream.range(0, plan.degree(room))
                .map(i -> plan.graph().target(plan.graph().half(room, i)))
                .anyMatch(other -> other < chosen.size() && chosen.get(other).equals(chosen.get(room)));
        return named.contains(template.id())
                && doors(template) >= plan.degree(room)
                && Collections.frequency(chosen, chosen.get(room))
                        <= (plan.reuse() == TemplateReuse.NEVER ? 1 : template.most())
                && !(hasLikeNeighbour && plan.reuse() == TemplateReuse.APART);
    }
}
