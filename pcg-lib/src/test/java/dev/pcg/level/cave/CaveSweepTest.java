package dev.pcg.level.cave;

import dev.pcg.Recipes;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every cave is sealed and can be finished. A usual build takes a sample, and leaves the numbers to the sweep. */
class CaveSweepTest {
    private static final boolean IS_SWEEP = Recipes.SWEEP_SEEDS > 40;

    @TestFactory
    Stream<DynamicTest> everyPreset() {
        return Recipes.sweep(new Cave(), IS_SWEEP ? Recipes.SWEEP_SEEDS / 5 : 1, CaveChecker::check);
    }

    @Test
    void aLanternOnTheLipOfALedgeKeepsOffTheChestAboveIt() {
        CaveChecker.check(Cave.recipe(1672).preset("mine").generate());
    }

    @Test
    @Tag("slow")
    void anyMixOfParameters() {
        Recipes.mix(
                Cave.recipe(1).with(Cave.ROOMS, 3), IS_SWEEP ? Recipes.SWEEP_SEEDS / 20 : 10, """
                rooms=2|5|6 loops=0|1 keys=0|1|2 secrets=0|1 one-ways=0|1 travel=flying|walking
                chambers=hall|geode,shaft|chasm,bridge|terraces,pool,gallery|arches,pillars,dome
                chamber-size=10|12..34 tunnel-length=10|10..50 tunnel-width=4.5|11 winding=0|1 steepness=0|1
                roughness=0|1 strata=0|1 clearance=0.5|2.5 voxel=0.6|1 theme=plain|station|mine|crypt|grotto
                """, CaveChecker::check);
    }
}
