package dev.pcg.level.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.LayoutException;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.Template;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Arrangements, locks, moves and paint, over seeds and styles. */
class EditingTest {
    static final int SEEDS = Math.max(2, Recipes.SWEEP_SEEDS / 20);
    private static final List<String> STYLES = List.of(
            "",
            "preset=zelda",
            "preset=ruin",
            "preset=caverns",
            "preset=palace",
            "preset=keep",
            "templates=../samples/rooms/crypt.json",
            "plan=../samples/plans/barracks.json floors=2");

    @Test
    void aSettledRecipeGivesTheSameLevel() {
        forLevels(level -> assertEquals(level.hash(), level.settled().generate().hash()));
    }

    @Test
    void lockedRoomsKeepPlaceShapeAndContentsUnderAnySeedAndStyle() {
        AtomicInteger others = new AtomicInteger();
        AtomicInteger unchanged = new AtomicInteger();
        forLevels(level -> {
            Rng rng = level.recipe().seed().rng();
            List<String> locked = List.of(anyRoom(level, rng), anyRoom(level, rng));
            Recipe<DungeonLevel> recipe = level.settled().with(Dungeon.LOCKED, locked);
            Recipe<DungeonLevel> reseeded = recipe.withSeed(1000 + rng.below(1000));
            for (Recipe<DungeonLevel> changed :
                    List.of(reseeded, recipe.with(Dungeon.SHAPES, List.of(FloorShape.CROSS)))) {
                DungeonLevel after = changed.generate();
                Dungeons.checkPlan(after);
                for (LayoutRoom room : level.layout().rooms()) {
                    // A well goes when the room below it does, and spawns may then use its tiles.
                    boolean hasWell = level.arrangement().room(room.name()).well() != null;
                    if (locked.contains(room.name())) {
                        assertEquals(placeOf(level, room.name()), placeOf(after, room.name()));
                        assertTrue(hasWell || contentsOf(level, room.name()).equals(contentsOf(after, room.name())));
                    } else {
                        others.incrementAndGet();
                        unchanged.addAndGet(room.equals(after.layout().room(room.name())) ? 1 : 0);
                    }
                }
                assertEquals(after.hash(), after.settled().generate().hash());
            }
        });
        assertTrue(
                unchanged.get() < others.get() / 5, unchanged + " of " + others + " other rooms stayed as they were");
    }

    @Test
    void aLockedRoomKeepsItsThemedWallsAndProps() {
        DungeonLevel level =
                Recipes.typed(Dungeon.recipe(7), "rooms=6").generate().withLocked("exit");
        DungeonLevel other = level.recipe().withSeed(8).generate();
        assertNotEquals(level.layout(), other.layout());
        assertEquals(lowerVertices(level), lowerVertices(other));
    }

    @Test
    void aChangedPlanMovesFewRoomsAndNoLockedOne() {
        AtomicInteger edits = new AtomicInteger();
        AtomicInteger gentle = new AtomicInteger();
        AtomicInteger refused = new AtomicInteger();
        forLevels(first -> {
            Rng rng = first.recipe().seed().rng();
            String locked = anyRoom(first, rng);
            DungeonLevel level = first.withLocked(locked);
            for (int step = 0; step < 6; step++) {
                Plan plan = changed(level.plan(), locked, step, rng);
                try {
                    DungeonLevel after = level.withPlan(plan);
                    Dungeons.checkPlan(after);
                    assertEquals(
                            level.arrangement().room(locked).rows(),
                            after.arrangement().room(locked).rows());
                    edits.incrementAndGet();
                    gentle.addAndGet(movedRooms(level, after, locked).size() <= 1 ? 1 : 0);
                    level = after;
                } catch (ParamException fault) {
                    assertTrue(fault.getMessage().matches(".*(locked|lie flat|template).*"), fault.getMessage());
                    refused.addAndGet(fault.param().equals("locked") ? 1 : 0);
                }
            }
            assertEquals(level.hash(), level.settled().generate().hash());
        });
        assertTrue(gentle.get() > 0.75 * edits.get(), gentle + " of " + edits + " edits moved one room or none");
        assertTrue(refused.get() < edits.get() / 20, refused + " edits refused of " + edits);
    }

    @Test
    void locksKeysAndNamesMoveNoTile() {
        forLevels(level -> {
            String old = level.plan().rooms().get(1).id();
            Link first = level.plan().links().get(0);
            PlanSketch sketch = PlanSketch.of(level.plan());
            sketch = first.key() != null
                    ? sketch
                    : sketch.changeLink(0, link -> link.withKey("skull"))
                            .withKeyIn("skull", level.entrance().name());
            DungeonLevel keyed = level.withPlan(sketch.build());
            DungeonLevel renamed = keyed.settled()
                    .with(
                            Dungeon.PLAN,
                            sketch.changeRoom(old, room -> room.withId("new")).build())
                    .with(Dungeon.ARRANGEMENT, keyed.arrangement().renamed(id -> id.equals(old) ? "new" : id))
                    .generate();
            assertEquals(contentsOf(keyed, old), contentsOf(renamed, "new"));
            assertEquals(level.arrangement().corridors(), keyed.arrangement().corridors());
        });
    }

    @Test
    void aMoveIsExactOrIsRefusedWithItsReason() {
        AtomicInteger made = new AtomicInteger();
        AtomicInteger tried = new AtomicInteger();
        forLevels(level -> {
            Rng rng = level.recipe().seed().rng();
            for (int i = 0; i < 4; i++) {
                String room = anyRoom(level, rng);
                String still = level.rooms()
                        .get(room.equals(level.entrance().name()) ? 1 : 0)
                        .name();
                Edit move = Edit.move(rng.between(1, 4) * (i % 2 * 2 - 1), rng.between(-4, 4), room);
                tried.incrementAndGet();
                try {
                    DungeonLevel after = level.withEdit(move);
                    Dungeons.checkPlan(after);
                    assertEquals(List.of(room), movedRooms(level, after, still));
                    assertEquals(
                            offset(level, room, still).get(0) + move.east(),
                            offset(after, room, still).get(0));
                    assertEquals(after.hash(), after.settled().generate().hash());
                    made.incrementAndGet();
                } catch (ParamException fault) {
                    assertTrue(fault.problem().startsWith("'" + room + "' cannot lie there: "), fault.problem());
                }
            }
        });
        assertTrue(made.get() > tried.get() / 5, made + " of " + tried + " moves were made");
    }

    @Test
    void paintStaysWithItsRoomAndGoesWithItsShape() {
        Recipes.forSeeds(Recipes.typed(Dungeon.recipe(1), "shapes=rectangle rooms=8"), 3 * SEEDS, level -> {
            LayoutRoom room = level.layout().room("boss");
            DungeonLevel painted = level.withPaint(
                            Paint.of(Brush.WALL, room.x() + 2, room.y() + 2),
                            Paint.of(Brush.SPAWN, "altar", room.x() + 3, room.y() + 2))
                    .withLocked("boss");
            assertEquals(painted.hash(), painted.settled().generate().hash());
            DungeonLevel reseeded = painted.recipe().withSeed(99).generate();
            assertEquals(TileType.WALL, reseeded.layout().at(room.x() + 2, room.y() + 2));
            assertEquals(contentsOf(painted, "boss"), contentsOf(reseeded, "boss"));
            Dungeons.check(reseeded);
            DungeonLevel rerolled = painted.withLocked().withEdit(Edit.reroll("boss"));
            assertEquals(
                    rerolled.layout().room("boss").equals(painted.layout().room("boss")),
                    !rerolled.spawns("altar").isEmpty());
        });
    }

    @Test
    void paintCanAddARoomPastTheEdgeWithAKeyAndALock() {
        DungeonLevel level = Recipes.typed(Dungeon.recipe(3), "plan=entrance,exit shapes=rectangle")
                .generate();
        LayoutRoom west = level.layout().rooms().stream()
                .filter(room -> room.x() == 1)
                .findFirst()
                .orElseThrow();
        int y = west.y() + 1;
        List<Paint> paint = new ArrayList<>(List.of(Paint.of(Brush.LOCK, "skull", 0, y)));
        for (int i = 0; i < 4; i++) {
            paint.add(Paint.of(Brush.FLOOR, -1 - i % 2, y + i / 2));
        }
        ParamException fault = assertThrows(ParamException.class, () -> level.withPaint(paint.toArray(new Paint[0])));
        LayoutException tile = assertInstanceOf(LayoutException.class, fault.getCause());
        assertEquals(List.of(0, y, "the 'skull' lock has no key"), List.of(tile.x(), tile.y(), tile.problem()));
        paint.add(Paint.of(Brush.KEY, "skull", west.x(), west.y()));
        DungeonLevel larger = level.withPaint(paint.toArray(new Paint[0]));
        assertEquals(3, larger.rooms().size());
        assertEquals(west.x() + 3, larger.layout().room(west.name()).x());
        assertEquals(larger.hash(), larger.settled().generate().hash());
        assertEquals(2, larger.settled().withSeed(4).generate().rooms().size());
    }

    @Test
    void anImpossibleEditSaysWhy() {
        DungeonLevel level = Dungeon.recipe(7).generate().withLocked("boss");
        List<Integer> onto = offset(level, "entrance", "exit");
        assertRefused("'entrance' is in the way", () -> level.withEdit(Edit.move(onto.get(0), onto.get(1), "exit")));
        assertRefused("'boss' is locked", () -> level.withEdit(Edit.reroll("boss")));
        assertRefused("'boss' is locked", () -> level.withEdit(Edit.move(1, 0, "boss")));
        assertRefused("did you mean 'boss'", () -> level.withLocked("bosss"));
        assertRefused(
                ".arrangement.json",
                () -> Recipes.typed(Dungeon.recipe(7), "locked=boss").check());
        assertRefused("needs a name", () -> Dungeon.PAINT.parse("lock@3/4"));
        assertRefused("too far off", () -> level.withPaint(Paint.of(Brush.FLOOR, 900_000, 900_000)));
        LayoutRoom start = level.layout().rooms().get(0);
        assertRefused(
                "the player is here",
                () -> level.withPaint(
                        Paint.of(Brush.WALL, start.label().x(), start.label().y())));
    }

    @Test
    void aRoomKeepsItsTemplateWhileThatSuitsItsRole() {
        Template stall = Template.of("stall", List.of("#####", "#...#", "#...#", "#####"), Map.of());
        Template booth = Template.of("booth", List.of("######", "#....#", "#....#", "######"), Map.of());
        Recipe<DungeonLevel> bare =
                Recipes.typed(Dungeon.recipe(2), "plan=shop,exit").generate().settled();
        DungeonLevel level = bare.with(Dungeon.TEMPLATES, List.of(stall)).generate();
        assertEquals("stall", level.arrangement().room("shop").template());
        assertEquals(
                level.layout(),
                level.settled()
                        .with(Dungeon.TEMPLATES, List.of(booth, stall))
                        .generate()
                        .layout());
        assertEquals(
                "booth",
                level.settled()
                        .with(Dungeon.TEMPLATES, List.of(booth))
                        .generate()
                        .arrangement()
                        .room("shop")
                        .template());
    }

    @Test
    void knownRolesAndKindsOfSpawnMayHaveCapitals() {
        UnaryOperator<String> asTyped = word -> word;
        assertEquals(
                levelWorded(word -> word.toLowerCase(Locale.ROOT)).hash(),
                levelWorded(asTyped).hash());
        assertEquals(1, levelWorded(asTyped).spawns("Altar").size());
    }

    private static DungeonLevel levelWorded(UnaryOperator<String> word) {
        Template den = Template.of(
                        "den",
                        List.of("#######", "#e...A#", "#.....#", "#######"),
                        Map.of('e', word.apply("Enemy"), 'A', "Altar"))
                .withRoles(word.apply("Treasure"));
        Plan plan = Plan.builder()
                .room("in", word.apply("Entrance"))
                .room(PlanRoom.of("lair").withRole(word.apply("Boss")).withSpawns(word.apply("Chest")))
                .room(PlanRoom.of("side"))
                .room("out", word.apply("EXIT"))
                .chain("in", "lair", "out")
                .chain("in", "side")
                .template(den)
                .build();
        return Dungeon.recipe(1)
                .with(Dungeon.PLAN, plan)
                .with(
                        Dungeon.PAINT,
                        List.of(Paint.of(Brush.SPAWN, word.apply("Trap"), 0, 0).in("side", 1, 1)))
                .generate();
    }

    /** Of the lower half of the exit's room. Its vault, with what hangs from that, goes by the rock round it. */
    private static List<Float> lowerVertices(DungeonLevel level) {
        FloatBuffer positions = level.mesh(level.exit()).positions();
        List<Float> below = new ArrayList<>();
        for (int i = 0; i < positions.limit(); i++) {
            if (positions.get(i / 3 * 3 + 1) < level.exit().bounds().centre().y()) {
                below.add(positions.get(i));
            }
        }
        assertTrue(below.size() > positions.limit() / 4);
        return below;
    }

    private static void forLevels(Consumer<DungeonLevel> check) {
        STYLES.forEach(style -> Recipes.forSeeds(Recipes.typed(Dungeon.recipe(1), style), SEEDS, check));
    }

    /** Adds a dead end, puts a room on a link, reshapes a room, adds a link or takes a room away. */
    private static Plan changed(Plan plan, String spared, int step, Rng rng) {
        PlanSketch sketch = PlanSketch.of(plan);
        while (true) {
            PlanRoom room = rng.pick(plan.rooms());
            int link = rng.below(plan.links().size());
            PlanRoom fresh = PlanRoom.of(sketch.freeId("new")).withFloor(room.floor());
            PlanRoom near = plan.rooms().get(plan.to(link));
            try {
                PlanSketch next = switch (step % 5) {
                    case 0 -> sketch.withRoom(fresh).withLink(Link.of(room.id(), fresh.id()));
                    case 1 -> sketch.withRoomOn(link, fresh.withFloor(near.floor()));
                    case 2 -> sketch.changeRoom(room.id(), same -> same.withShape(FloorShape.ROUND));
                    case 3 -> sketch.withLink(Link.of(room.id(), near.id()));
                    default -> sketch.withoutRoom(room.id());
                };
                if (next.indexOf(spared) >= 0) {
                    return next.build();
                }
            } catch (BadInputException unsound) {
                assertNotEquals(null, unsound.getMessage());
            }
        }
    }

    /** The rooms of both levels that differ in outline, or in where they lie from one that stood still. */
    private static List<String> movedRooms(DungeonLevel before, DungeonLevel after, String still) {
        List<ArrangedRoom> now = after.arrangement().rooms();
        List<String> moved = new ArrayList<>();
        for (ArrangedRoom was : before.arrangement().rooms()) {
            now.stream()
                    .filter(room -> room.id().equals(was.id()))
                    .filter(room -> !room.rows().equals(was.rows())
                            || !offset(before, room.id(), still).equals(offset(after, room.id(), still)))
                    .forEach(room -> moved.add(room.id()));
        }
        return moved;
    }

    private static List<Integer> offset(DungeonLevel level, String room, String from) {
        LayoutRoom one = level.layout().room(room);
        LayoutRoom other = level.layout().room(from);
        return List.of(one.x() - other.x(), one.y() - other.y());
    }

    private static List<Object> placeOf(DungeonLevel level, String name) {
        LayoutRoom room = level.layout().room(name);
        return List.of(
                room.x(), room.y(), room.floor(), level.arrangement().room(name).rows());
    }

    /** Its spawns, whose heights also tell of its terraces. */
    private static List<String> contentsOf(DungeonLevel level, String name) {
        Room room = level.rooms().get(level.layout().room(name).id());
        return level.spawns().stream()
                .filter(spawn -> spawn.room() == room.id())
                .map(spawn -> spawn.name() + " " + spawn.position())
                .sorted()
                .collect(Collectors.toList());
    }

    private static String anyRoom(DungeonLevel level, Rng rng) {
        return rng.pick(level.layout().rooms()).name();
    }

    static void assertRefused(String cause, Executable edit) {
        String message = assertThrows(ParamException.class, edit).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
