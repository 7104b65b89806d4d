package dev.pcg.level.tunnel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Surface;
import dev.pcg.param.IntRange;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TunnelsTest {
    @Test
    void classicIsAChainOfBoxesFromTheOrigin() {
        Recipes.forSeeds(Tunnels.recipe(0).preset("classic"), 100, level -> {
            assertTrue(level.rooms().size() >= 3 && level.rooms().size() <= 6);
            assertEquals(new Vector3f(), level.route().get(0));
            for (Room room : level.rooms()) {
                assertEquals(
                        room.id() == 0 || room.equals(level.exit()) ? 1 : 2,
                        level.neighbours(room).size());
                assertEquals(room.id(), room.depth());
                assertEquals(List.of(), room.obstacles());
            }
            for (Spawn crystal : level.spawns(SpawnKind.CRYSTAL)) {
                assertTrue(level.isWall(new Vector3f(crystal.position()).fma(-0.01f, crystal.facing())));
            }
        });
    }

    @Test
    void tunnelsNeverMerge() {
        Recipes.forSeeds(Tunnels.recipe(0).preset("warren"), 20, level -> {
            // Each loop of a cavity with no pillars is one handle, and a merger would add another.
            long corners = Surface.of(level.mesh()).triangles().stream()
                    .flatMap(face -> Stream.of(face.a(), face.b(), face.c()))
                    .distinct()
                    .count();
            assertEquals(
                    2 - 2 * level.metrics().get("loops"), corners - level.mesh().triangleCount() / 2.0);
        });
    }

    @Test
    void aFlatMineHasAllFloorsAtOneHeight() {
        Recipes.forSeeds(
                Tunnels.recipe(0).preset("flat"),
                30,
                level -> assertEquals(0, level.metrics().get("heightSpan")));
    }

    @Test
    void aTurnCostStraightensTunnels() {
        Recipe<TunnelLevel> recipe = Tunnels.recipe(1).preset("classic").with(Tunnels.ROOMS, 40);
        assertTrue(corners(recipe) > 2 * corners(recipe.with(Tunnels.TURN_COST, 8)));
    }

    @Test
    void theLargestMineCanBeFinished() {
        TunnelLevel level = Tunnels.recipe(1)
                .with(Tunnels.ROOMS, 10_000)
                .with(Tunnels.KEYS, 8)
                .with(Tunnels.LOOPS, 500)
                .generate();
        assertEquals(10_499, level.connections().size());
        assertTrue(
                level.exit().bounds().contains(level.route().get(level.route().size() - 1)));
    }

    @Test
    void anyAcceptedRecipeGivesAMine() {
        Rng rng = new Rng(1);
        for (int i = 0; i < Recipes.SWEEP_SEEDS / 4; i++) {
            Recipe<TunnelLevel> recipe = RandomMines.draw(rng, new IntRange(2, 70), RandomMines.LARGEST_SIDE);
            RandomMines.check(recipe, recipe::generate, RandomMines::checkCounts);
        }
    }

    @Test
    void anyAcceptedRecipeWithOverAThousandRoomsGivesAMine() {
        Rng rng = new Rng(1);
        for (int i = 0; i < Math.max(1, Recipes.SWEEP_SEEDS / 50); i++) {
            Recipe<TunnelLevel> recipe = RandomMines.draw(rng, new IntRange(1001, 10_000), RandomMines.LARGEST_SIDE);
            RandomMines.check(recipe, recipe::generate, RandomMines::checkCounts);
        }
    }

    @Test
    void defaultsGiveWayButChoicesAreRefused() {
        assertEquals(
                1,
                Tunnels.recipe(1)
                        .preset("stronghold")
                        .with(Tunnels.ROOMS, 2)
                        .generate()
                        .metrics()
                        .get("keys"));
        Recipe<TunnelLevel> crowded = Tunnels.recipe(1).with(Tunnels.ROOMS, 3).with(Tunnels.KEYS, 5);
        assertEquals(
                "keys: 5 is too many: at most 2 fit in 3 rooms; lower keys, or raise rooms to 6",
                assertThrows(ParamException.class, crowded::check).getMessage());
    }

    private static int corners(Recipe<TunnelLevel> recipe) {
        return recipe.generate().connections().stream()
                .mapToInt(tunnel -> tunnel.path().size() - 2)
                .sum();
    }
}
