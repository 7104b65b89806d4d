package dev.pcg.level.cave;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.random.Rng;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arrangements and locks of caves. Most of it needs no mesh. */
class CaveEditingTest {
    private static final int SEEDS = Math.max(3, Recipes.SWEEP_SEEDS / 20);
    private static final Recipe<CaveLevel> SMALL =
            Recipes.typed(Cave.recipe(1), "theme=plain chamber-size=10 voxel=1 plan=entrance,exit");

    @TempDir
    Path folder;

    @Test
    void aSettledRecipeGivesTheSameChambersAndTunnels() {
        forCaves(cave -> {
            CaveLevel again = cave.settled().generate();
            assertEquals(cave.arrangement(), again.arrangement());
            assertEquals(cave.connections(), again.connections());
        });
    }

    @Test
    void lockedChambersStayUnderAnySeed() {
        forCaves(cave -> {
            String[] locked = {cave.exit().name(), cave.rooms().get(1).name()};
            CaveLevel other = cave.withLocked(locked).recipe().withSeed(-77).generate();
            for (String room : locked) {
                assertEquals(
                        cave.arrangement().chamber(room), other.arrangement().chamber(room));
            }
            assertEquals(cave.plan(), other.plan());
            assertNotEquals(cave.arrangement().chambers(), other.arrangement().chambers());
        });
    }

    @Test
    void aNewOrRerolledChamberMovesFewOthers() {
        AtomicInteger edits = new AtomicInteger();
        AtomicInteger moved = new AtomicInteger();
        forCaves(cave -> {
            Rng rng = cave.recipe().seed().rng();
            String room = rng.pick(cave.rooms()).name();
            PlanSketch plan = PlanSketch.of(cave.plan());
            CaveLevel rerolled = cave.withRerolled(room);
            assertNotEquals(
                    cave.arrangement().chamber(room), rerolled.arrangement().chamber(room));
            for (CaveLevel after : List.of(
                    rerolled,
                    cave.withPlan(plan.withRoom(PlanRoom.of("new"))
                            .withLink(Link.of(room, "new"))
                            .build()),
                    cave.withPlan(plan.withRoomOn(0, PlanRoom.of("new")).build()))) {
                edits.incrementAndGet();
                moved.addAndGet((int) cave.arrangement().chambers().stream()
                        .filter(was -> !was.id().equals(room)
                                && !was.equals(after.arrangement().chamber(was.id())))
                        .count());
            }
        });
        assertTrue(moved.get() < edits.get(), moved + " chambers moved in " + edits + " edits");
    }

    @Test
    void aMovedChamberIsSoundAndSavedOrIsRefused() {
        CaveLevel cave = SMALL.generate();
        ArrangedChamber exit = cave.arrangement().chamber("exit");
        CaveLevel moved = cave.withMoved("exit", exit.x() / 4, exit.z() / 4);
        assertEquals(exit.moved(exit.x() / 4, exit.z() / 4), moved.arrangement().chamber("exit"));
        assertEquals(List.of(), LevelCheck.of(moved).faults());
        Export.write(moved, folder.resolve("saved.json"));
        assertEquals(
                moved.hash(),
                RecipeFile.read(folder.resolve("saved.json"), new Cave())
                        .recipe()
                        .generate()
                        .hash());
        assertEquals(cave.hash(), cave.settled().generate().hash());
        String reason = assertThrows(BadInputException.class, () -> cave.withMoved("exit", -exit.x(), -exit.z()))
                .getMessage();
        assertTrue(reason.startsWith("'exit' cannot lie there"), reason);
        assertThrows(BadInputException.class, () -> cave.withLocked("exit").withRerolled("exit"));
    }

    /** Guards the digest by which a stored arrangement is known to suit a recipe. */
    @Test
    void aStoredArrangementStillHolds() {
        CaveLevel cave = Recipes.typed(
                        SMALL.withSeed(2), "arrangement=src/test/resources/two-chambers.arrangement.json")
                .generate();
        assertEquals(cave.recipe().get(Cave.ARRANGEMENT), cave.arrangement());
        assertNotEquals(SMALL.withSeed(2).generate().arrangement(), cave.arrangement());
    }

    private static void forCaves(Consumer<CaveLevel> check) {
        for (String style : List.of("", "travel=walking", "rooms=20 loops=3")) {
            Recipes.forSeeds(Recipes.typed(Cave.recipe(1), style), SEEDS, check);
        }
    }
}
