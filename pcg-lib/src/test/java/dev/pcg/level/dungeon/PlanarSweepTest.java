package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Any plan that can be drawn without crossings is laid out. The sweep tries 10,000. */
class PlanarSweepTest {
    private static final boolean IS_SWEEP = Recipes.SWEEP_SEEDS > 1000;

    @Test
    void everyPlanarPlanIsLaidOut() {
        IntStream.range(0, IS_SWEEP ? Recipes.SWEEP_SEEDS : 56).parallel().forEach(seed -> {
            Rng rng = Seed.of(seed).rng();
            PlanarGraphs family = PlanarGraphs.values()[seed % PlanarGraphs.values().length];
            int rooms = rng.between(2, IS_SWEEP ? 200 : 24);
            int width = rng.pick(List.of(1, 1, 2, 3, 4));
            Recipe<DungeonLevel> recipe = Dungeon.recipe(seed)
                    .preset(rng.pick(new Dungeon().presetNames()))
                    .with(Dungeon.PLAN, Dungeons.planOf(family.draw(rooms, rng)))
                    .with(Dungeon.TEMPLATES, rng.chance(0.4) ? Dungeons.TEMPLATES : List.of())
                    .with(Dungeon.CORRIDOR_WIDTH, width)
                    .with(Dungeon.DOOR_WIDTH, rng.between(1, width));
            try {
                DungeonLevel level = recipe.generate();
                if (rooms <= 24) {
                    Dungeons.check(level);
                } else {
                    Dungeons.checkPlan(level);
                }
            } catch (AssertionError | RuntimeException fault) {
                throw new AssertionError(family + " " + recipe + ": " + fault, fault);
            }
        });
    }
}
