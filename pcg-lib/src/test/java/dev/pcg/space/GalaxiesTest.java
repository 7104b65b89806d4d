package dev.pcg.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.param.IntRange;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GalaxiesTest {
    @TestFactory
    Stream<DynamicTest> everyPresetIsSound() {
        return Recipes.sweep(new Galaxies(), Recipes.SWEEP_SEEDS / 4, GalaxiesTest::check);
    }

    @Test
    void noTwoNamesAreSpelledAlike() {
        assertEquals(
                Naming.ALL,
                IntStream.range(0, Naming.ALL)
                        .mapToObj(index -> Naming.member(Seed.of(1), index))
                        .distinct()
                        .count());
    }

    @Test
    void soAreTheExtremes() {
        Recipes.mix(
                Galaxies.recipe(1),
                Recipes.SWEEP_SEEDS,
                "systems=1|2|40|1000|1..1000 shapes=spiral|barred|ring|elliptical|irregular arms=1|8 twist=0|2"
                        + " chunk=9223372036854775807,-9223372036854775808,0",
                GalaxiesTest::check);
    }

    @Test
    void aSpiralsStarsGatherInItsArms() {
        Recipe<Galaxy> spokes =
                Galaxies.recipe(1).preset("spiral").with(Galaxies.ARMS, 1).with(Galaxies.TWIST, 0);
        Recipes.forSeeds(spokes.with(Galaxies.SYSTEMS, 200), 5, galaxy -> {
            Vector3d lean = new Vector3d();
            IntStream.range(0, galaxy.size())
                    .forEach(index -> lean.add(galaxy.position(index)).sub(galaxy.centre()));
            assertTrue(
                    lean.length() / galaxy.size() > 0.1 * galaxy.radius(), "an even spread would lean by about 0.03");
        });
    }

    private static void check(Galaxy galaxy) {
        List<Star> stars =
                IntStream.range(0, galaxy.size()).mapToObj(galaxy::star).toList();
        IntRange wanted = galaxy.recipe().get(Galaxies.SYSTEMS);
        assertTrue(stars.size() >= wanted.min() && stars.size() <= wanted.max());
        assertEquals(stars.size(), stars.stream().map(Star::name).distinct().count(), "two stars share a name");
        for (int index = 0; index < stars.size(); index++) {
            Vector3dc at = galaxy.position(index);
            double reach = stars.get(index).reach();
            assertTrue(reach <= Star.MOST_REACH);
            assertTrue(Math.abs(at.get(at.maxComponent())) + reach < Chunk.EDGE / 2, "it leaves the chunk");
            assertTrue(at.distance(galaxy.centre()) <= galaxy.radius(), "it leaves the galaxy");
            assertTrue(at.distance(galaxy.centre()) > galaxy.coreRadius() + reach, "it touches the core");
            for (int other = 0; other < index; other++) {
                assertTrue(at.distance(galaxy.position(other)) >= Galaxy.LEAST_SPACING, "two systems are too near");
            }
        }
    }
}
