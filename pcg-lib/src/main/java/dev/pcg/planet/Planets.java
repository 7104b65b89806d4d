package dev.pcg.planet;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import dev.pcg.planet.globe.Globe;
import dev.pcg.planet.globe.PlanetGlobe;
import dev.pcg.planet.terrain.PlanetTerrain;
import dev.pcg.planet.terrain.TectonicTerrain;
import java.util.List;

/** The generator of planets, and its parameters. The defaults give a world like Earth. */
public final class Planets extends Generator<Planet> {
    public static final Param<Planet, Double> RADIUS =
            Param.of("radius", new NumberType(1, 1e8), 100.0, "m", "From the centre to sea level");
    public static final Param<Planet, Integer> RESOLUTION =
            Param.of("resolution", Globe.RESOLUTIONS, 96, "Quads along one edge of the cube");
    public static final Param<Planet, Projection> PROJECTION = Param.of(
            "projection", ChoiceType.of(Projection.class), Projection.EVEN, "How the cube is spread over the sphere");
    public static final Param<Planet, SurfaceKind> SURFACE =
            Param.of("surface", ChoiceType.of(SurfaceKind.class), SurfaceKind.TERRAN, "The set of biomes and colours");
    public static final Param<Planet, Double> RELIEF =
            Param.of("relief", new NumberType(0, 0.1), 0.028, "The highest peak possible, as a share of the radius");
    public static final Param<Planet, Double> SEA_LEVEL =
            Param.of("sea-level", NumberType.FRACTION, 0.6, "Share of the surface under water, ice, salt or lava");
    public static final Param<Planet, Double> CONTINENTS = Param.of(
            "continents",
            new NumberType(0.2, 4),
            0.75,
            "Frequency of the land; more gives smaller, more numerous masses");
    public static final Param<Planet, Integer> OCTAVES = Param.of(
            "octaves",
            Globe.OCTAVE_COUNTS,
            7,
            "Layers of ever finer detail; add one for each doubling of the resolution");
    public static final Param<Planet, Double> ROUGHNESS =
            Param.of("roughness", new NumberType(0.3, 0.6), 0.54, "Strength of each octave as a share of the last");
    public static final Param<Planet, Double> WARP =
            Param.of("warp", NumberType.FRACTION, 0.25, "How much coasts are bent into gulfs and capes");
    public static final Param<Planet, Double> MOUNTAINS =
            Param.of("mountains", NumberType.FRACTION, 0.9, "Height of the mountain chains");
    public static final Param<Planet, Integer> CRATERS =
            Param.of("craters", new IntType(0, 5000), 0, "Number of impact craters");
    public static final Param<Planet, Double> TEMPERATURE =
            Param.of("temperature", NumberType.FRACTION, 0.5, "0 is frozen far from the poles; 1 has no ice caps");
    public static final Param<Planet, Double> MOISTURE =
            Param.of("moisture", NumberType.FRACTION, 0.5, "From desert to forest");
    public static final Param<Planet, IntRange> RINGS =
            Param.of("rings", new RangeType(0, 32), IntRange.of(0), "Bands in the system of rings");
    public static final Param<Planet, Integer> MAP_SIZE = Param.of(
            "map-size",
            Globe.MAP_SIZES,
            512,
            "px",
            "Width of a face in exported maps; a world map is four times as wide");
    public static final Param<Planet, Integer> TEXTURE_SIZE = Globe.textureSize(384);
    public static final Param<Planet, Double> CLOUDS = Param.<Planet, Double>of(
                    "clouds",
                    NumberType.FRACTION,
                    0.0,
                    "About the share of the sky that a GLB's shell of clouds covers")
            .absentAs(0.0);
    public static final Param<Planet, Double> ATMOSPHERE = Param.<Planet, Double>of(
                    "atmosphere", NumberType.FRACTION, 0.0, "Density of a GLB's shell of haze")
            .absentAs(0.0);
    public static final Param<Planet, Integer> PLATES = Param.<Planet, Integer>of(
                    "plates",
                    new IntType(0, 48),
                    0,
                    "Tectonic plates. With any, they raise the mountains, and wind and rivers shape the land")
            .absentAs(0);
    public static final Param<Planet, Double> EROSION = Param.<Planet, Double>of(
                    "erosion", NumberType.FRACTION, 0.5, "With plates, how deep the valleys are cut")
            .absentAs(0.5);
    public static final Param<Planet, Double> RIVERS = Param.<Planet, Double>of(
                    "rivers",
                    NumberType.FRACTION,
                    0.5,
                    "With plates, 0 gives no rivers, and 1 makes one of every stream")
            .absentAs(0.5);
    public static final Param<Planet, Integer> GEOLOGY_RESOLUTION = Param.<Planet, Integer>of(
                    "geology-resolution",
                    new IntType(8, 512),
                    128,
                    "With plates, cells along one edge of the cube that is eroded; more gives finer valleys and rivers")
            .absentAs(128);

    private static final List<Preset<Planet>> PRESETS = List.of(
            Preset.<Planet>of("terran", "Oceans, forests, deserts, mountain chains and ice caps; the default"),
            Preset.<Planet>of(
                            "tectonic",
                            "Drifting plates, with mountain chains, island arcs, rivers, lakes and rain shadows")
                    .with(PLATES, 14)
                    .with(RELIEF, 0.034),
            Preset.<Planet>of("desert", "Dunes, badlands and salt flats")
                    .with(SURFACE, SurfaceKind.DESERT)
                    .with(SEA_LEVEL, 0.1)
                    .with(CRATERS, 25)
                    .with(TEMPERATURE, 0.58),
            Preset.<Planet>of("ice", "Snowfields around cracked, frozen seas")
                    .with(SURFACE, SurfaceKind.ICE)
                    .with(SEA_LEVEL, 0.45)
                    .with(CONTINENTS, 0.9),
            Preset.<Planet>of("lava", "Black crust, with glowing seas and rifts")
                    .with(SURFACE, SurfaceKind.LAVA)
                    .with(SEA_LEVEL, 0.1)
                    .with(CONTINENTS, 1.2)
                    .with(WARP, 0.4),
            Preset.<Planet>of("moon", "Cratered highlands and dark plains")
                    .with(SURFACE, SurfaceKind.MOON)
                    .with(SEA_LEVEL, 0.0)
                    .with(MOUNTAINS, 0.12)
                    .with(CRATERS, 420)
                    .with(RELIEF, 0.045),
            Preset.<Planet>of("gas-giant", "Cloud bands, storms and rings")
                    .with(SURFACE, SurfaceKind.GAS)
                    .with(RELIEF, 0.0)
                    .with(SEA_LEVEL, 0.0)
                    .with(MOUNTAINS, 0.0)
                    .with(OCTAVES, 1)
                    .with(WARP, 0.0)
                    .with(RINGS, IntRange.of(6, 11)),
            Preset.<Planet>of("sphere", "A plain cube-sphere")
                    .with(SURFACE, SurfaceKind.PLAIN)
                    .with(RELIEF, 0.0)
                    .with(SEA_LEVEL, 0.0)
                    .with(MOUNTAINS, 0.0)
                    .with(OCTAVES, 1)
                    .with(WARP, 0.0)
                    .with(RESOLUTION, 16));

    public Planets() {
        super(
                "planet",
                "A cube-sphere world with terrain, seas and biomes",
                Planet.class,
                List.of(
                        RADIUS,
                        RESOLUTION,
                        PROJECTION,
                        SURFACE,
                        RELIEF,
                        SEA_LEVEL,
                        CONTINENTS,
                        OCTAVES,
                        ROUGHNESS,
                        WARP,
                        MOUNTAINS,
                        CRATERS,
                        TEMPERATURE,
                        MOISTURE,
                        RINGS,
                        MAP_SIZE,
                        TEXTURE_SIZE,
                        CLOUDS,
                        ATMOSPHERE,
                        PLATES,
                        EROSION,
                        RIVERS,
                        GEOLOGY_RESOLUTION),
                PRESETS);
    }

    public static Recipe<Planet> recipe(long seed) {
        return Recipe.of(new Planets(), Seed.of(seed));
    }

    public static Recipe<Planet> recipe(String seed) {
        return Recipe.of(new Planets(), Seed.of(seed));
    }

    @Override
    protected Planet generate(Recipe<Planet> recipe, Progress progress) {
        progress.phase("raising continents");
        return new PlanetGlobe(
                recipe, recipe.get(PLATES) > 0 ? new TectonicTerrain(recipe, progress) : new PlanetTerrain(recipe));
    }
}
