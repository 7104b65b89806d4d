package dev.pcg.level;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.tunnel.Tunnels;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LevelSweepTest {
    /** The checker looks at every wall, so a usual build takes a sample and leaves the numbers to the sweep. */
    private static final boolean IS_SWEEP = Recipes.SWEEP_SEEDS > 40;

    @TestFactory
    Stream<DynamicTest> everyPresetIsSoundAndFinishable() {
        int seeds = IS_SWEEP ? Recipes.SWEEP_SEEDS : 6;
        return Stream.concat(
                Recipes.sweep(new Tunnels(), seeds, LevelChecker::check),
                Recipes.sweep(new Grid(), seeds, LevelChecker::check));
    }

    @Test
    void anyMineRecipeWorksOrIsRefused() {
        Recipes.mix(Tunnels.recipe(1), IS_SWEEP ? 100 + Recipes.SWEEP_SEEDS / 4 : 30, """
                preset=classic|flat|shafts|warren|stronghold rooms=2|3|4|2..9|9|30 loops=0|1|2|8|0..40|29 keys=0|1|2|8|0..8
                pins=none|boss:3x2x3|boss:20x9x12,shrine:9x3x9@final,vault:3x20x3 branching=0|0.5|1 verticality=0|0.01|1
                room-kinds=chamber|hall|shaft|split-level|arena room-size=3|3..12 room-height=2|2..8 spacing=0|12
                tunnel-width=1|2.7|64 turn-cost=0|1|32 hard-rock=0|0.25 wrap=0|1
                """, LevelChecker::check);
    }

    @Test
    void anyGridRecipeWorksOrIsRefused() {
        Recipes.mix(Grid.recipe(1), IS_SWEEP ? 400 + Recipes.SWEEP_SEEDS : 50, """
                preset=classic|labyrinth|dungeon|tower|orbital width=1|2|3|5|11|24 height=1|2|3|4|12|20 layers=1|2|4
                rooms=2|3|2..30|6 loops=0|1|0..99|12 keys=0|1|3|0..8 pins=none|boss:1x1|boss:4x3,shrine:2x2@final,vault:1x3
                room-size=1|1..3|2 entrance=north|centre|any|0,0|1,1 exit=west|south|centre|any|1,0 through-rooms=0|1
                winding=0|1 pruning=0|0.5|1 shape=rectangle|circle|ring|cross|diamond cell-size=1|3.3|64 wall-share=0.1|0.4 layer-height=1.5|96
                """, LevelChecker::check);
    }

    @Test
    void everySmallGridWorksInEveryPreset() {
        for (Recipe<GridLevel> preset : Recipes.presets(new Grid()).values()) {
            for (int size = 1; size < 12 * 12; size++) {
                Recipes.forSeeds(
                        preset.with(Grid.WIDTH, 1 + size % 12).with(Grid.HEIGHT, 1 + size / 12),
                        IS_SWEEP ? 2 : 1,
                        LevelChecker::check);
            }
        }
    }
}
