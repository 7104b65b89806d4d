package dev.pcg.planet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Surface;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.GeologySample;
import dev.pcg.planet.geology.Lake;
import dev.pcg.planet.geology.Plate;
import dev.pcg.planet.geology.PlateBorder;
import dev.pcg.planet.geology.River;
import dev.pcg.planet.geology.Water;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each claim is judged from the finished surface, by the queries that a game has. */
class GeologyTest {
    private static final Recipe<Planet> RECIPE =
            Planets.recipe(1).preset("tectonic").with(Planets.GEOLOGY_RESOLUTION, 64);
    private static final List<Planet> PLANETS = IntStream.rangeClosed(1, 3 + Recipes.SWEEP_SEEDS / 200)
            .mapToObj(seed -> RECIPE.withSeed(seed).generate())
            .toList();
    /** A ten-thousandth of the highest peak possible. */
    private static final double LEVEL = 1e-4;

    @Test
    void everyRiverDescendsToASeaOrALake() {
        for (Planet planet : PLANETS) {
            assertTrue(geologyOf(planet).rivers().size() > 50);
            checkWater(planet);
        }
    }

    @Test
    void soItDoesBesideATributaryThatJoinsAtASharpAngle() {
        checkWater(RECIPE.withSeed(35).generate());
    }

    @Test
    @Tag("slow")
    void soItDoesWithAnyParameters() {
        Recipes.mix(
                Recipes.typed(RECIPE, "geology-resolution=24 resolution=17"),
                60 + Recipes.SWEEP_SEEDS / 10,
                """
                plates=1|2|5|48 geology-resolution=8|9|40 sea-level=0|0.001|0.2|0.95|1 erosion=0|1 rivers=0|1|1 moisture=0|1
                mountains=0|1 craters=0|300 octaves=1|20 continents=0.2|4 relief=0|0.1 radius=1|1e8 surface=lava|moon|gas
                """,
                planet -> {
                    checkWater(planet);
                    assertEquals(1, Surface.solids(planet.mesh()).size());
                });
    }

    @Test
    void lakesAreLevelAndSomeFeedRivers() {
        int outlets = 0;
        for (Planet planet : PLANETS) {
            Geology geology = geologyOf(planet);
            for (Lake lake : geology.lakes()) {
                assertTrue(lake.level() > 0 && lake.depth() > 0 && lake.area() > 0);
                assertEquals(lake.level(), planet.at(lake.position()).height(), 1e-9);
                assertEquals(Water.LAKE, geology.at(lake.position()).water());
                outlets += lake.outlet() >= 0 ? 1 : 0;
            }
            places(20_000)
                    .filter(place -> geology.at(place).water() == Water.LAKE)
                    .map(place -> planet.at(place).height())
                    .forEach(height -> assertTrue(
                            geology.lakes().stream().anyMatch(lake -> Math.abs(lake.level() - height) < 1e-9)));
        }
        assertTrue(outlets > 0);
    }

    @Test
    void riversLieInValleysThatErosionDeepens() {
        double gentle = valleyDepth(RECIPE.with(Planets.EROSION, 0.0).generate());
        double usual = valleyDepth(PLANETS.get(0));
        assertTrue(gentle > 0 && usual > 1.5 * gentle, gentle + " against " + usual);
    }

    @Test
    void chainsLieWherePlatesConverge() {
        for (Planet planet : PLANETS) {
            Geology geology = geologyOf(planet);
            List<Vector3dc> closing = geology.borders().stream()
                    .flatMap(border -> border.path().stream().filter(at -> closingSpeed(geology, border, at) > 0.1))
                    .toList();
            Predicate<Vector3dc> isNear = place -> closing.stream().anyMatch(at -> at.distance(place) < 0.2);
            List<Vector3dc> peaks = places(20_000)
                    .filter(place -> planet.at(place).height() > 0.4 * planet.heightLimit())
                    .toList();
            assertTrue(peaks.size() > 20);
            double ofPeaks = (double) peaks.stream().filter(isNear).count() / peaks.size();
            double ofAll = places(500).filter(isNear).count() / 500.0;
            assertTrue(ofPeaks > 0.85 && ofPeaks > 1.4 * ofAll, ofPeaks + " of peaks and " + ofAll + " of all places");
        }
    }

    @Test
    void eachKindOfBorderBuildsItsOwnLandform() {
        ToDoubleBiFunction<Planet, Vector3dc> bed = (planet, at) ->
                (planet.at(at).height() - geologyOf(planet).at(at).depth()) / planet.heightLimit();
        assertTrue(mean(PlateBorder.Kind.COLLISION, 0, bed) > 0.3, "a chain");
        assertTrue(mean(PlateBorder.Kind.SUBDUCTION, 0.09, bed) > 0.2, "a chain on the coast");
        assertTrue(mean(PlateBorder.Kind.ISLAND_ARC, -0.02, bed) < -0.45, "a trench");
        assertTrue(
                mean(PlateBorder.Kind.ISLAND_ARC, 0.065, (planet, at) -> bed.applyAsDouble(planet, at) > 0 ? 1 : 0)
                        > 0.2,
                "islands");
        assertTrue(mean(PlateBorder.Kind.RIFT, 0, bed) < mean(PlateBorder.Kind.RIFT, 0.07, bed) - 0.05, "a valley");
        assertTrue(
                mean(PlateBorder.Kind.RIDGE, -0.03, bed) > mean(PlateBorder.Kind.RIDGE, -0.2, bed) + 0.03, "a ridge");
    }

    @Test
    void bordersPartTheirPlatesAndAreNamedForHowThoseMove() {
        for (PlateBorder.Kind kind : PlateBorder.Kind.values()) {
            List<Double> speeds = new ArrayList<>();
            for (Planet planet : PLANETS) {
                Geology geology = geologyOf(planet);
                for (PlateBorder border : geology.borders()) {
                    if (border.kind() == kind) {
                        border.path().forEach(at -> speeds.add(closingSpeed(geology, border, at)));
                        Vector3dc middle = border.path().get(border.path().size() / 2);
                        assertTrue(towardUpper(geology, border, middle).length() > 0.99);
                    }
                }
            }
            double speed = speeds.stream().mapToDouble(each -> each).average().orElseThrow();
            int expected = switch (kind) {
                case COLLISION, SUBDUCTION, ISLAND_ARC -> 1;
                case RIFT, RIDGE -> -1;
                case TRANSFORM -> 0;
            };
            assertEquals(expected, Math.abs(speed) < 0.25 ? 0 : (int) Math.signum(speed), kind + " " + speed);
        }
        Geology geology = geologyOf(PLANETS.get(0));
        assertEquals(14, geology.plates().size());
        for (Plate plate : geology.plates()) {
            assertEquals(plate, geology.at(plate.centre()).plate());
        }
    }

    @Test
    void theLeeOfAChainIsDrier() {
        for (Planet planet : PLANETS) {
            Geology geology = geologyOf(planet);
            double windward = 0;
            double leeward = 0;
            for (Vector3dc crest : places(20_000).toList()) {
                GeologySample site = geology.at(crest);
                if (planet.at(crest).height() > 0.35 * planet.heightLimit()
                        && site.wind().length() > 0.9) {
                    windward += geology.at(new Vector3d(crest).fma(-0.12, site.wind()))
                            .rain();
                    leeward += geology.at(new Vector3d(crest).fma(0.12, site.wind()))
                            .rain();
                }
            }
            assertTrue(leeward < 0.7 * windward, leeward + " against " + windward);
        }
    }

    @Test
    void lonePatchesAndQueriesAgreeWithTheMesh() {
        Planet planet = RECIPE.with(Planets.RESOLUTION, 32).generate();
        Planet twin = PLANETS.get(0);
        Mesh face = planet.mesh(CubeFace.POSITIVE_Z);
        Mesh patch = twin.mesh(new Patch(CubeFace.POSITIVE_Z, 1, 1, 0), 16, other -> false);
        for (int vertex = 0; vertex < patch.vertexCount(); vertex++) {
            int same = vertex / 17 * 33 + 16 + vertex % 17;
            Vector3d point = Surface.vector(patch.positions(), vertex);
            assertEquals(Surface.vector(face.positions(), same), point);
            assertEquals(
                    face.colours().orElseThrow().get(same),
                    patch.colours().orElseThrow().get(vertex));
            assertEquals(planet.radius() + planet.at(point).height(), point.length(), 1e-4);
        }
    }

    @Test
    void theGroundHasNoStepAtTheEdgesOfTheCube() {
        Planet planet =
                Recipes.typed(RECIPE, "geology-resolution=16 sea-level=0.05").generate();
        for (int edge = 0; edge < 12; edge++) {
            for (double along = -0.999; along < 1; along += 0.009) {
                Vector3d[] sides = new Vector3d[2];
                for (int side = 0; side < 2; side++) {
                    sides[side] = new Vector3d()
                            .setComponent(edge % 3, along)
                            .setComponent((edge + 1) % 3, (edge < 6 ? 1 : -1) * (1 + (side - 0.5) * 1e-9))
                            .setComponent((edge + 2) % 3, edge % 6 < 3 ? 1 : -1);
                }
                assertEquals(planet.at(sides[0]).height(), planet.at(sides[1]).height(), 1e-6);
            }
        }
    }

    @Test
    void theSeaCoversItsShareAndOnlyPlatesGiveAGeology() {
        for (Planet planet : PLANETS) {
            long wet = places(2000)
                    .filter(place -> geologyOf(planet).at(place).water() == Water.SEA)
                    .count();
            assertEquals(0.6, wet / 2000.0, 0.04);
        }
        assertFalse(Planets.recipe(1).generate().geology().isPresent());
        assertThrows(
                IllegalArgumentException.class, () -> geologyOf(PLANETS.get(0)).at(new Vector3d()));
    }

    /** Walks each river on the surface, also between its points, and follows it through lakes and others to the sea. */
    private static void checkWater(Planet planet) {
        Geology geology = geologyOf(planet);
        for (River river : geology.rivers()) {
            List<River.Point> course = river.course();
            double lowest = Double.MAX_VALUE;
            for (int step = 0; step <= 2 * (course.size() - 1); step++) {
                Vector3d at = new Vector3d(course.get(step / 2).position()).normalize();
                at.add(new Vector3d(course.get((step + 1) / 2).position()).normalize());
                double height = planet.at(at).height();
                assertTrue(
                        height <= lowest + LEVEL * planet.heightLimit(),
                        () -> "river " + river.id() + " climbs in " + planet.recipe());
                assertTrue(geology.at(at).water() != Water.NONE);
                lowest = Math.min(lowest, height);
            }
            River.Point end = course.get(course.size() - 1);
            assertTrue(end.flow() >= course.get(0).flow() && end.flow() <= 1.001);
            switch (river.mouth()) {
                case RIVER -> {
                    assertTrue(river.into() < river.id());
                    assertTrue(geology.rivers().get(river.into()).course().stream()
                            .anyMatch(point -> point.position().equals(end.position())));
                }
                case LAKE -> {
                    assertEquals(Water.LAKE, geology.at(end.position()).water());
                    Lake lake = geology.lakes().get(river.into());
                    assertEquals(lake.level(), planet.at(end.position()).height(), 1e-9 * planet.radius());
                    River.Point start =
                            geology.rivers().get(lake.outlet()).course().get(0);
                    assertEquals(lake.level(), planet.at(start.position()).height(), 1e-9 * planet.radius());
                }
                default -> assertEquals(Water.SEA, geology.at(end.position()).water());
            }
        }
    }

    /** How far the ground one cell to both sides lies above the rivers, on average. */
    private static double valleyDepth(Planet planet) {
        return geologyOf(planet).rivers().stream()
                .mapToDouble(river -> {
                    Vector3dc at = river.course().get(river.course().size() / 2).position();
                    Vector3dc next =
                            river.course().get(river.course().size() / 2 + 1).position();
                    Vector3d aside = new Vector3d(at).cross(next).normalize(0.025 * planet.radius());
                    return planet.at(new Vector3d(at).add(aside)).height()
                            + planet.at(new Vector3d(at).sub(aside)).height()
                            - 2 * planet.at(at).height();
                })
                .average()
                .orElseThrow();
    }

    /** Of some measure, at an angle from the borders of a kind toward their upper plates. */
    private static double mean(PlateBorder.Kind kind, double angle, ToDoubleBiFunction<Planet, Vector3dc> measure) {
        return PLANETS.stream()
                .flatMapToDouble(planet -> geologyOf(planet).borders().stream()
                        .filter(border -> border.kind() == kind)
                        .flatMapToDouble(border -> border.path().stream()
                                .mapToDouble(at -> measure.applyAsDouble(
                                        planet,
                                        new Vector3d(at).fma(angle, towardUpper(geologyOf(planet), border, at))))))
                .average()
                .orElseThrow();
    }

    private static double closingSpeed(Geology geology, PlateBorder border, Vector3dc at) {
        return new Vector3d(geology.plates().get(border.lower()).velocity(at))
                .sub(geology.plates().get(border.upper()).velocity(at))
                .dot(towardUpper(geology, border, at));
    }

    /** The unit way across a border, found by asking which plate lies all around a point of it; zero if it is not there. */
    private static Vector3d towardUpper(Geology geology, PlateBorder border, Vector3dc at) {
        Vector3d sum = new Vector3d();
        Vector3d way = new Vector3d(at).cross(0.3, 0.5, 0.7).normalize();
        for (int turn = 0; turn < 12; turn++) {
            way.rotateAxis(Math.PI / 6, at.x(), at.y(), at.z());
            int plate = geology.at(new Vector3d(at).fma(0.03, way)).plate().id();
            sum.fma(plate == border.upper() ? 1 : plate == border.lower() ? -1 : 0, way);
        }
        return sum.length() < 1 ? sum.zero() : sum.normalize();
    }

    private static Stream<Vector3dc> places(int count) {
        Rng rng = new Rng(5);
        return Stream.<Vector3dc>generate(rng::unitVector).limit(count);
    }

    private static Geology geologyOf(Planet planet) {
        return planet.geology().orElseThrow();
    }
}
