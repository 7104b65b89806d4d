package dev.pcg.level.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.Template;
import dev.pcg.level.theme.Theme;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What every dungeon must be, and plans to try. */
public final class Dungeons {
    /** With doors anywhere, in corners, in a notch and through a thick wall, and with floor that meets at a corner. */
    public static final List<Template> TEMPLATES = List.of(
            Template.of("closet", List.of("#+#", "+.+", "#+#")),
            Template.of("corners", List.of("#+##+#", "+....+", "#.$..#", "+....+", "#+##+#"), Map.of('$', "merchant")),
            Template.of(
                    "horseshoe",
                    List.of("#####   #####", "#...#   #...#", "#...##+##...#", "+...........+", "######+######")),
            Template.of("thick", List.of("###+###", "###.###", "###.###", "+.....+", "#.....#", "##+++##")),
            Template.of("chequered", List.of("######", "#....#", "#.#..#", "#..#.#", "#....#", "######"))
                    .withOrientations(false, false));

    private Dungeons() {}

    /** Sound by its plain walls, as themes have slower tests of their own, and just what its plan asks for. */
    public static void check(DungeonLevel level) {
        DungeonLevel plain = level.recipe().with(Dungeon.THEME, Theme.PLAIN).generate();
        assertEquals(List.of(), LevelCheck.of(plain).faults());
        checkPlan(level);
    }

    /** The rooms, links and keys that are found on the tiles are those of the plan. */
    static void checkPlan(DungeonLevel level) {
        Plan plan = level.plan();
        Layout layout = level.layout();
        assertEquals(
                plan.rooms().stream().map(PlanRoom::id).sorted().toList(),
                layout.rooms().stream().map(LayoutRoom::name).sorted().toList());
        assertEquals(
                plan.links().stream()
                        .map(link -> describe(link.from(), link.to(), link.key(), link.kind()))
                        .sorted()
                        .toList(),
                layout.links().stream()
                        .map(link -> describe(
                                layout.rooms().get(link.from()).name(),
                                layout.rooms().get(link.to()).name(),
                                link.key() == null ? null : link.key().name(),
                                link.kind()))
                        .sorted()
                        .toList());
        for (Spawn key : level.spawns(SpawnKind.KEY)) {
            PlanRoom room =
                    plan.rooms().get(plan.indexOf(level.rooms().get(key.room()).name()));
            assertTrue(room.holds().contains(key.namedKey().name()));
        }
        assertEquals(plan.keys().size(), level.spawns(SpawnKind.KEY).size());
    }

    static Plan planOf(Graph graph) {
        PlanBuilder plan = Plan.builder().room("r0", Room.ENTRANCE).room("r1", Room.EXIT);
        IntStream.range(2, graph.nodes()).forEach(room -> plan.room("r" + room));
        IntStream.range(0, graph.edges())
                .forEach(link -> plan.link("r" + graph.origin(2 * link), "r" + graph.target(2 * link)));
        return plan.build();
    }

    private static String describe(String from, String to, String key, LinkKind kind) {
        boolean inOrder = kind.isDirected() || from.compareTo(to) < 0;
        return (inOrder ? from + " " + to : to + " " + from) + " " + key + " " + kind;
    }
}
