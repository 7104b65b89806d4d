package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.mesh.Colours;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.random.Rng;

/** The biomes of each solid surface, laid down like coats of paint by height, latitude and moisture. */
final class Climates {
    /** The heat below which a sea begins to freeze. */
    private static final double FREEZING = 0.15;

    private final Rng rng;
    private final Noise moisture;
    private final Noise mottle;
    private final Noise cracks;
    private final double warmth;
    private final double dampness;
    private final boolean hasRain;

    private Climates(Recipe<Planet> recipe) {
        Seed seed = recipe.seed();
        rng = seed.child("colours").rng();
        moisture = Noise.fbm(seed.child("moisture"), 4).withFrequency(1.3).withGain(0.55);
        mottle = Noise.fbm(seed.child("mottle"), 3).withFrequency(6).withGain(0.7);
        cracks = Noise.fbm(seed.child("cracks"), 3).withFrequency(1.7).withGain(0.45);
        warmth = 2 * recipe.get(Planets.TEMPERATURE) - 1;
        dampness = 2 * recipe.get(Planets.MOISTURE) - 1;
        hasRain = recipe.get(Planets.PLATES) > 0;
    }

    static Climate of(Recipe<Planet> recipe) {
        Climates climates = new Climates(recipe);
        return switch (recipe.get(Planets.SURFACE)) {
            case TERRAN -> climates.hasRain ? new LifeZones(recipe).climate() : climates.terran();
            case DESERT -> climates.desert();
            case ICE -> climates.ice();
            case LAVA -> climates.lava();
            case MOON -> climates.moon();
            case GAS -> new CloudBands(recipe.seed().child("clouds")).climate();
            case PLAIN ->
                new Climate(new BiomeColours().with(Biome.ROCK, 0xB4B8BF), (ground, depth) -> ground.fill(Biome.ROCK));
        };
    }

    private Climate terran() {
        double sea = rng.uniform(0.56, 0.62);
        double leaf = rng.uniform(0.22, 0.33);
        double sand = rng.uniform(0.08, 0.125);
        BiomeColours colours = new BiomeColours()
                .with(Biome.OCEAN, sea, 0.82, 0.42)
                .with(Biome.SHALLOWS, sea - 0.06, 0.7, 0.64)
                .with(Biome.SEA_ICE, 0xDCE8F0)
                .with(Biome.BEACH, 0.125, 0.32, 0.8)
                .with(Biome.DESERT, sand, 0.44, 0.8)
                .with(Biome.GRASSLAND, leaf - 0.04, 0.54, 0.56)
                .with(Biome.FOREST, leaf + 0.04, 0.6, 0.36)
                .with(Biome.TUNDRA, 0.15, 0.24, 0.54)
                .with(Biome.ROCK, 0.08, 0.26, 0.46)
                .with(Biome.SNOW, 0xF2F5F8);
        return new Climate(colours, (ground, depth) -> {
            if (depth > 0) {
                paintSea(ground, depth);
                return;
            }
            double grain = ground.sample(mottle);
            double heat = heat(ground, grain);
            // Air sinks and dries near 25 degrees of latitude, and little rain gets far inland.
            double wet = wetness(ground, grain)
                    + 0.24
                    - 0.3 * ramp(Math.abs(Math.abs(ground.y) - 0.42), 0.28, 0)
                    - 0.3 * ground.base;
            ground.fill(Biome.GRASSLAND);
            ground.cover(Biome.FOREST, wet, 0.02, 0.25);
            ground.cover(Biome.DESERT, wet + Math.max(0, 0.65 - heat), 0, -0.24);
            ground.cover(Biome.BEACH, depth, -0.02, 0.004);
            ground.cover(Biome.TUNDRA, heat, 0.42, 0.24);
            ground.cover(Biome.ROCK, ground.peak, 0.16, 0.42);
            ground.shade(0.14 * grain + ground.scar);
            ground.cover(Biome.SNOW, heat - 1.3 * ground.peak * ground.peak, 0.2, 0.1);
        });
    }

    private void paintSea(SurfaceSample ground, double depth) {
        ground.fill(Biome.OCEAN);
        ground.wash(Biome.SHALLOWS, depth, 0.13, -0.02);
        double thaw = 0.12 * depth;
        // Most of the sea is too warm for ice whatever the mottle is, and so need not sample it.
        if (heat(ground, -1) + thaw < FREEZING) {
            ground.cover(Biome.SEA_ICE, heat(ground, ground.sample(mottle)) + thaw, FREEZING, 0.12);
        }
    }

    private Climate desert() {
        double sand = rng.uniform(0.035, 0.115);
        BiomeColours colours = new BiomeColours()
                .with(Biome.DESERT, sand, 0.52, 0.86)
                .with(Biome.BADLANDS, sand - 0.03, 0.64, 0.64)
                .with(Biome.ROCK, sand - 0.02, 0.48, 0.38)
                .with(Biome.SALT_FLAT, sand + 0.03, 0.22, 0.9)
                .with(Biome.SNOW, 0xF2ECE4);
        return new Climate(colours, (ground, depth) -> {
            double grain = ground.sample(mottle);
            ground.fill(Biome.DESERT);
            ground.cover(Biome.BADLANDS, 0.7 * ground.base + wetness(ground, grain), -0.05, 0.45);
            ground.cover(Biome.ROCK, ground.peak, 0.18, 0.62);
            ground.cover(Biome.SALT_FLAT, depth, -0.04, 0.04);
            ground.shade(0.1 * grain + ground.scar);
            ground.cover(Biome.SNOW, heat(ground, grain), 0.19, 0.13);
        });
    }

    private Climate ice() {
        double blue = rng.uniform(0.5, 0.62);
        BiomeColours colours = new BiomeColours()
                .with(Biome.SNOW, blue, 0.04, 0.95)
                .with(Biome.ICE, blue, 0.3, 0.84)
                .with(Biome.SEA_ICE, blue, 0.48, 0.72)
                .with(Biome.OCEAN, blue + 0.03, 0.75, 0.4)
                .with(Biome.ROCK, blue + 0.05, 0.24, 0.42);
        return new Climate(colours, (ground, depth) -> {
            double grain = ground.sample(mottle);
            double crack = Math.abs(ground.sample(cracks));
            if (depth > 0) {
                ground.fill(Biome.SEA_ICE);
                ground.cover(Biome.ICE, depth + 0.1 * grain, 0.16, 0);
                ground.cover(Biome.OCEAN, Math.min(depth, 0.25) * heat(ground, grain) - 1.6 * crack, -0.03, 0.09);
            } else {
                ground.fill(Biome.SNOW);
                ground.cover(Biome.ICE, wetness(ground, grain) - ground.base, -0.15, 0.45);
                ground.cover(Biome.ROCK, ground.peak + 0.2 * grain, 0.3, 0.65);
            }
            ground.shade(0.06 * grain + ground.scar);
        });
    }

    private Climate lava() {
        double glow = rng.uniform(0.025, 0.06);
        BiomeColours colours = new BiomeColours()
                .with(Biome.LOWLAND, glow, 0.2, 0.17)
                .with(Biome.HIGHLAND, rng.uniform(0, 0.1), 0.16, 0.36)
                .with(Biome.BADLANDS, glow - 0.03, 0.9, 0.5)
                .with(Biome.LAVA, glow, 0.95, 1);
        int hottest = Colours.hsv(glow + 0.085, 0.75, 1);
        return new Climate(colours, (ground, depth) -> {
            double grain = ground.sample(mottle);
            double melt = Math.max(
                    depth,
                    0.07
                            + 0.05 * warmth
                            - Math.abs(ground.sample(cracks))
                            + 0.1 * Math.min(0, depth)
                            - 0.2 * ground.peak);
            ground.fill(Biome.LOWLAND);
            ground.cover(Biome.HIGHLAND, ground.peak + 0.5 * wetness(ground, grain), 0, 0.6);
            ground.shade(0.2 * grain + ground.scar / 2);
            ground.wash(Biome.BADLANDS, melt, -0.09, 0.02);
            ground.wash(Biome.LAVA, melt, -0.02, 0.02);
            ground.glow = ramp(melt, -0.05, 0.02);
            ground.colour = Colours.mix(ground.colour, hottest, ramp(melt * (1 + 1.5 * grain), 0.02, 0.3));
        });
    }

    private Climate moon() {
        double hue = rng.chance(0.7) ? rng.uniform(0.05, 0.12) : rng.uniform(0.55, 0.7);
        double tint = rng.uniform(0.02, 0.2);
        BiomeColours colours = new BiomeColours()
                .with(Biome.HIGHLAND, hue, tint, rng.uniform(0.6, 0.72))
                .with(Biome.LOWLAND, hue, tint / 2, 0.4);
        return new Climate(colours, (ground, depth) -> {
            double grain = ground.sample(mottle);
            ground.fill(Biome.HIGHLAND);
            ground.cover(Biome.LOWLAND, Math.max(depth, -ground.base - 0.14), -0.08, 0.08);
            ground.shade(0.1 * grain + ground.scar);
        });
    }

    /** About 1 at the equator of a mild world, and 0 at its poles. */
    private double heat(SurfaceSample ground, double grain) {
        return 1 - ground.y * ground.y + 0.55 * warmth + 0.09 * grain - 0.15 * Math.max(0, ground.base);
    }

    private double wetness(SurfaceSample ground, double grain) {
        return (hasRain ? 0.7 * ground.rain - 0.4 : 0.7 * ground.sample(moisture) + 0.6 * dampness) + 0.12 * grain;
    }
}
