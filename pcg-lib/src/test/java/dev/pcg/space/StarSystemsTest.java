package dev.pcg.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.Recipes;
import dev.pcg.mesh.Bounds;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Body;
import dev.pcg.planet.Planet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class StarSystemsTest {
    /** The distances from its parent that something can ever cover. */
    private record Lane(String name, double inner, double outer) {}

    @TestFactory
    Stream<DynamicTest> everyPresetIsSound() {
        return Recipes.sweep(new StarSystems(), Recipes.SWEEP_SEEDS / 2, StarSystemsTest::check);
    }

    @Test
    @Tag("slow")
    void soAreTheExtremes() {
        Recipes.mix(
                StarSystems.recipe(1).with(StarSystems.ASTEROIDS, 300),
                2 * Recipes.SWEEP_SEEDS,
                "stars=red|blue|white planets=0|1|16 moons=0|1|8 belts=0|4 asteroids=1 comets=0|32 secrets=0|16 index=999",
                StarSystemsTest::check);
    }

    @Test
    void theMostCrowdedAreSound() {
        Recipes.forSeeds(
                Recipes.typed(StarSystems.recipe(1), "planets=16 moons=8 belts=4 asteroids=500 comets=32 secrets=16"),
                Recipes.SWEEP_SEEDS / 8,
                StarSystemsTest::check);
    }

    @Test
    void crowdedMoonsStillDifferInSize() {
        for (int seed = 1; seed <= 20; seed++) {
            List<Satellite> moons = Recipes.typed(StarSystems.recipe(seed), "planets=1 moons=8")
                    .generate()
                    .satellites(Satellite.Kind.MOON);
            assertTrue(moons.stream().mapToDouble(Satellite::radius).distinct().count() > 3, "seed " + seed);
        }
    }

    @Test
    void anAsteroidsRecipeIsOfItsSize() {
        Belt belt = StarSystems.recipe(1)
                .with(StarSystems.ASTEROIDS, 100_000)
                .generate()
                .belts()
                .get(0);
        for (int index : List.of(0, 99_999)) {
            assertEquals(
                    belt.rock(index).radius(), belt.recipe(index).generate().radius());
        }
        assertThrows(IndexOutOfBoundsException.class, () -> belt.rock(100_000));
    }

    private static void check(StarSystem system) {
        List<Satellite> all = system.satellites();
        List<Lane> lanes = new ArrayList<>();
        for (int index = 0; index < all.size(); index++) {
            Satellite body = all.get(index);
            double size = sizeOf(body);
            if (body.kind() == Satellite.Kind.PLANET) {
                int planet = index;
                List<Lane> moons = all.stream()
                        .filter(moon -> moon.parent() == planet)
                        .map(moon -> lane(moon.name(), moon.orbit(), sizeOf(moon)))
                        .toList();
                lanes.add(lane(body.name(), body.orbit(), checkApart(moons, size)));
            } else if (body.kind() != Satellite.Kind.MOON) {
                assertTrue(checkApart(
                                List.of(lane(body.name(), body.orbit(), size)),
                                system.star().radius())
                        <= system.star().reach());
            }
        }
        system.belts().forEach(belt -> lanes.add(lane(belt)));
        assertTrue(checkApart(lanes, system.star().radius()) <= system.star().reach(), "it leaves its star's reach");
        assertEquals(all.size(), all.stream().map(Satellite::name).distinct().count(), "two bodies share a name");
    }

    /** Requires lanes to keep clear of each other and of a ball at their centre; returns where the last one ends. */
    private static double checkApart(List<Lane> lanes, double ball) {
        double edge = ball;
        for (Lane lane :
                lanes.stream().sorted(Comparator.comparingDouble(Lane::inner)).toList()) {
            assertTrue(lane.inner > edge, lane + " meets what ends at " + edge);
            edge = lane.outer;
        }
        return edge;
    }

    private static Lane lane(String name, Orbit orbit, double size) {
        Elements elements = orbit.elementsAt(0);
        assertTrue(elements.eccentricity() < 1);
        return new Lane(name, elements.periapsis() - size, 2 * elements.semiMajorAxis() - elements.periapsis() + size);
    }

    private static Lane lane(Belt belt) {
        for (int index = 0; index < Math.min(300, belt.size()); index++) {
            Belt.Rock rock = belt.rock(index);
            Lane path = lane("rock", rock.orbit(), 0);
            assertTrue(path.inner >= belt.inner() && path.outer <= belt.outer(), path + " leaves its belt");
            assertTrue(rock.radius() >= Belt.SMALLEST && rock.radius() <= Belt.LARGEST);
        }
        double largest = Belt.LARGEST
                + belt.recipe(0).with(Asteroids.RADIUS, Belt.LARGEST).generate().heightLimit();
        return new Lane(belt.name(), belt.inner() - largest, belt.outer() + largest);
    }

    /** Measured on what its recipe makes, and not taken from the system's word. */
    private static double sizeOf(Satellite satellite) {
        Content model = satellite.recipe().generate();
        if (!(model instanceof Body body)) {
            Bounds bounds = ((Meshable) model).mesh().bounds();
            assertTrue(
                    bounds.longestSide() > 0.4 * satellite.radius() && bounds.longestSide() < 4 * satellite.radius());
            return Math.max(bounds.min().length(), bounds.max().length());
        }
        assertEquals(satellite.radius(), body.radius());
        List<Planet.Ring> rings = body instanceof Planet planet ? planet.rings() : List.of();
        return rings.stream().mapToDouble(Planet.Ring::outer).reduce(body.radius() + body.heightLimit(), Math::max);
    }
}
