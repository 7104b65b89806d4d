package dev.pcg.level.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.level.theme.Theme;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DungeonTest {
    private static final int SEEDS = Math.max(6, Recipes.SWEEP_SEEDS / 10);
    private static final Template STALL =
            Template.of("stall", List.of("######", "#.$..+", "#....#", "##+###"), Map.of('$', "merchant"));
    private static final Plan SHOP = Plan.builder()
            .template(STALL)
            .room("gate", Room.ENTRANCE)
            .room(PlanRoom.of("shop")
                    .withSafe(true)
                    .withTemplates("stall")
                    .withHolds("skull")
                    .withProperties(CustomProperties.NONE.with("music", "calm")))
            .room(PlanRoom.of("hall").withSpawns("statue", "statue"))
            .room("loft")
            .room("out", Room.EXIT)
            .chain("gate", "hall", "loft", "shop")
            .link(Link.of("shop", "gate").withKind(LinkKind.ONE_WAY))
            .link(Link.of("hall", "out").withKey("skull"))
            .build();

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyPresetIsSoundAndFollowsItsPlan() {
        return Recipes.sweep(new Dungeon(), SEEDS, Dungeons::check);
    }

    @Test
    void anyRecipeWorksOrIsRefused() {
        Recipes.mix(Dungeon.recipe(1), 30 + Recipes.SWEEP_SEEDS / 8, """
                preset=zelda|roguelike|caverns|ruin|palace|keep floors=1|2|5 rooms=2|3|5|2..9|14 loops=0|1|0..40|4 keys=0|1|0..64|3
                branching=0|1 secrets=0|1 one-ways=0|1 shapes=cave|hall|ell,cross|round|octagon room-width=3|3..4|20
                room-depth=3|3..9|12 corridors=built|cave corridor-length=2|2..40 corridor-width=1|2|3|4 door-width=1|2|4
                doors=middle shared-walls=0|1 bends=0|1 compactness=0|1 cell-size=1|3.3|16
                """, level -> {
            Dungeons.check(level);
            for (Param<DungeonLevel, IntRange> count : List.of(Dungeon.ROOMS, Dungeon.LOOPS, Dungeon.KEYS)) {
                IntRange asked = level.recipe().get(count);
                double found = level.metrics().get(count.name());
                assertTrue(found >= asked.min() && found <= asked.max(), found + " " + count);
            }
        });
    }

    @Test
    void aPlansOwnThingsReachTheLevel() {
        Recipes.forSeeds(Dungeon.recipe(1).with(Dungeon.PLAN, SHOP), SEEDS, level -> {
            Dungeons.check(level);
            LayoutRoom shop = level.layout().room("shop");
            assertEquals(Optional.of(STALL), level.templateOf(shop));
            assertEquals(
                    Optional.of("calm"),
                    level.rooms().get(shop.id()).properties().text("music"));
            assertTrue(level.spawns().stream()
                    .noneMatch(
                            spawn -> spawn.room() == shop.id() && spawn.kind().isHostile()));
            assertEquals(2, level.spawns("statue").size());
            TemplateUse use = shop.label().template();
            Vector2ic drawn = use.orientation().apply(2, 1, STALL.width(), STALL.height());
            Vector3fc merchant = level.spawns("merchant").get(0).position();
            assertEquals(
                    new Vector3f(use.x() + drawn.x() + 0.5f, 0, use.y() + drawn.y() + 0.5f).mul(level.cellSize()),
                    merchant);
        });
    }

    @Test
    void pathsHeedKeysAndOneWayDoors() {
        DungeonLevel level = Dungeon.recipe(3)
                .with(Dungeon.PLAN, SHOP)
                .with(Dungeon.THEME, Theme.PLAIN)
                .generate();
        Vector3fc start = level.route().get(0);
        Vector3fc exit = level.route().get(level.route().size() - 1);
        Vector3fc key = new Vector3f(level.spawns(SpawnKind.KEY).get(0).position()).add(0, 1, 0);
        assertEquals(Optional.empty(), level.pathWithKeys(start, exit, Set.of()));
        assertEquals(
                List.of(),
                LevelCheck.of(level)
                        .faultsAlong(
                                level.pathWithKeys(start, exit, Set.of("skull")).orElseThrow()));
        assertEquals(
                List.of("gate", "hall", "loft", "shop"),
                roomsAlong(level, level.path(start, key).orElseThrow()));
        assertEquals(
                List.of("shop", "gate"),
                roomsAlong(level, level.path(key, start).orElseThrow()));
    }

    @Test
    void templatesAreTurnedAndMirroredUnlessTheyForbidIt() {
        Set<Orientation> seen = EnumSet.noneOf(Orientation.class);
        for (int seed = 0; seed < 60; seed++) {
            seen.add(Dungeon.recipe(seed)
                    .with(Dungeon.PLAN, SHOP)
                    .generate()
                    .layout()
                    .room("shop")
                    .label()
                    .template()
                    .orientation());
        }
        assertEquals(EnumSet.allOf(Orientation.class), seen);
        Recipe<DungeonLevel> fixed = Dungeon.recipe(1).with(Dungeon.TEMPLATES, List.of(Dungeons.TEMPLATES.get(4)));
        fixed.generate()
                .layout()
                .rooms()
                .forEach(room -> assertEquals(
                        Orientation.UPRIGHT, room.label().template().orientation()));
    }

    @Test
    void whatCannotBeLaidOutIsRefusedWithItsCause() {
        PlanBuilder crossing = Plan.builder()
                .room("a", Room.ENTRANCE)
                .room("b", Room.EXIT)
                .room("c")
                .room("d")
                .room("e");
        crossing.chain("a", "b", "c", "d", "e", "a", "c", "e", "b", "d", "a");
        assertRefused("cross", Dungeon.recipe(1).with(Dungeon.PLAN, crossing.build()));
        assertRefused(
                "'stall'",
                Dungeon.recipe(1)
                        .with(
                                Dungeon.PLAN,
                                SHOP.toBuilder().link("shop", "hall").build()));
        assertRefused(
                "the plan has 5, not 9",
                Dungeon.recipe(1).with(Dungeon.PLAN, SHOP).with(Dungeon.ROOMS, 9));
    }

    @Test
    void levelsAreCompactAndDifferInShape() {
        Set<String> sizes = new TreeSet<>();
        for (int seed = 0; seed < 30; seed++) {
            DungeonLevel level = Dungeon.recipe(seed).with(Dungeon.PLAN, SHOP).generate();
            assertTrue(level.metrics().get("corridorShare") <= 0.25);
            sizes.add(level.layout().width() + "x" + level.layout().height());
        }
        assertTrue(sizes.size() >= 25, sizes::toString);
    }

    @Test
    void zeldaRoomsLieOnALattice() {
        Recipes.forSeeds(Dungeon.recipe(1).preset("zelda"), 40, level -> {
            assertEquals(0, level.layout().corridorArea());
            level.layout().rooms().forEach(room -> assertEquals(List.of(1, 1), List.of(room.x() % 14, room.y() % 10)));
        });
    }

    @Test
    @Tag("slow")
    void theLargestDungeonIsCompactToo() {
        DungeonLevel level =
                Dungeon.recipe(1).with(Dungeon.ROOMS, Plan.MOST_ROOMS).generate();
        Dungeons.checkPlan(level);
        assertTrue(level.metrics().get("corridorShare") <= 0.25);
    }

    @Test
    void itsOwnPlanGivesTheSameLevel() {
        for (int seed = 0; seed < 4; seed++) {
            DungeonLevel level = Dungeon.recipe(seed).generate();
            assertEquals(
                    level.hash(),
                    Dungeon.recipe(seed)
                            .with(Dungeon.PLAN, level.plan())
                            .generate()
                            .hash());
        }
    }

    @Test
    void anExportedMapGivesTheSameLevel() {
        List<Recipe<DungeonLevel>> recipes =
                new ArrayList<>(Recipes.presets(new Dungeon()).values());
        recipes.add(Dungeon.recipe(1).with(Dungeon.PLAN, SHOP));
        for (Recipe<DungeonLevel> recipe : recipes) {
            DungeonLevel level = recipe.generate();
            Export.write(level, folder.resolve("map.txt"));
            DungeonLevel again = RecipeFile.withText(
                            recipe, Dungeon.MAP, folder.resolve("map.txt").toString())
                    .generate();
            assertEquals(level.layout(), again.layout());
            assertEquals(level.hash(), again.hash());
            Dungeons.checkPlan(again);
        }
    }

    @Test
    void aRoomWithTooLittleWallForItsDoorsSpreadsNoLevelOut() {
        Recipe<DungeonLevel> wide = RecipeFile.withText(
                Dungeon.recipe(1).with(Dungeon.DOOR_WIDTH, 2), Dungeon.PLAN, "../samples/plans/lighthouse.json");
        for (int seed = 1; seed <= 20; seed++) {
            DungeonLevel level = wide.withSeed(seed).generate();
            Dungeons.checkPlan(level);
            assertTrue(level.metrics().get("corridorShare") < 0.25, "seed " + seed);
        }
    }

    @Test
    void rerollingOneRoomMovesNoOther() {
        int changed = 0;
        for (int seed = 0; seed < 10; seed++) {
            DungeonLevel before = Dungeon.recipe(seed).generate();
            LayoutRoom room = before.layout().rooms().get(1 + seed);
            DungeonLevel after = before.withEdit(Edit.reroll(room.name()));
            Dungeons.checkPlan(after);
            for (LayoutRoom other : before.layout().rooms()) {
                assertTrue(
                        other.id() == room.id() || other.equals(after.layout().room(other.name())), other.name());
            }
            changed += room.equals(after.layout().room(room.name())) ? 0 : 1;
        }
        assertTrue(changed >= 9, changed + " of 10 rooms changed");
    }

    @Test
    void keptRoomsStayWhileTheRestIsRerolled() {
        Recipes.forSeeds(
                Dungeon.recipe(1)
                        .preset("ruin")
                        .with(
                                Dungeon.TEMPLATES,
                                List.of(STALL.withRoles(Room.COMBAT).withMost(2))),
                SEEDS,
                before -> {
                    DungeonLevel after = before.withEdit(Edit.keep("entrance", "boss"));
                    Dungeons.check(after);
                    assertEquals(
                            before.layout().room("entrance"), after.layout().room("entrance"));
                    assertEquals(before.layout().room("boss"), after.layout().room("boss"));
                    long moved = after.layout().rooms().stream()
                            .filter(room -> !room.equals(before.layout().room(room.name())))
                            .count();
                    assertTrue(moved > before.rooms().size() / 2, moved + " rooms moved");
                    assertTrue(after.layout().rooms().stream()
                                    .filter(room -> room.label().template() != null)
                                    .count()
                            <= 2);
                });
    }

    @Test
    void aSavedRecipeHoldsItsPlanTemplatesAndEdits() {
        DungeonLevel level = Dungeon.recipe(5)
                .with(Dungeon.PLAN, SHOP)
                .generate()
                .withEdit(Edit.reroll("loft").variation(2));
        LayoutRoom hall = level.layout().room("hall");
        DungeonLevel painted = level.withLayout(level.layout()
                .edit()
                .marker(TileMarker.of("fountain", hall.label().x(), hall.label().y()))
                .build());
        assertEquals(1, painted.spawns("fountain").size());
        for (DungeonLevel each : List.of(level, painted)) {
            Export.write(each, folder.resolve("saved.json"));
            assertEquals(
                    each.hash(),
                    RecipeFile.read(folder.resolve("saved.json"), new Dungeon())
                            .recipe()
                            .generate()
                            .hash());
        }
    }

    private static List<String> roomsAlong(Level level, List<Vector3fc> path) {
        List<String> names = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            for (int step = 0; step <= 50; step++) {
                level.roomAt(path.get(i - 1).lerp(path.get(i), step / 50f, new Vector3f()))
                        .ifPresent(room -> names.add(room.name()));
            }
        }
        return names.stream().distinct().toList();
    }

    private static void assertRefused(String cause, Recipe<DungeonLevel> recipe) {
        String message = assertThrows(ParamException.class, recipe::check).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
