package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Recipe;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.geology.Water;
import dev.pcg.random.Rng;

/** The biomes of a living planet that has a geology, chosen as in Whittaker's diagram by its heat and its real rain. */
final class LifeZones {
    /** How much colder it is at an elevation of 1. */
    private static final double LAPSE = 1.3;

    private final Noise mottle;
    private final double warmth;
    private final BiomeColours colours;

    LifeZones(Recipe<Planet> recipe) {
        Rng rng = recipe.seed().child("colours").rng();
        mottle = Noise.fbm(recipe.seed().child("mottle"), 3).withFrequency(5).withGain(0.7);
        warmth = 0.55 * (2 * recipe.get(Planets.TEMPERATURE) - 1);
        double sea = rng.uniform(0.575, 0.61);
        double leaf = rng.uniform(0.24, 0.3);
        double sand = rng.uniform(0.085, 0.115);
        colours = new BiomeColours()
                .with(Biome.OCEAN, sea, 0.8, 0.45)
                .with(Biome.SHALLOWS, sea - 0.06, 0.68, 0.66)
                .with(Biome.LAKE, sea - 0.005, 0.8, 0.6)
                .with(Biome.RIVER, sea - 0.005, 0.8, 0.6)
                .with(Biome.SEA_ICE, 0xDCE8F0)
                .with(Biome.DESERT, sand, 0.42, 0.82)
                .with(Biome.STEPPE, sand + 0.04, 0.47, 0.66)
                .with(Biome.GRASSLAND, leaf - 0.05, 0.54, 0.57)
                .with(Biome.FOREST, leaf + 0.02, 0.58, 0.43)
                .with(Biome.RAINFOREST, leaf + 0.07, 0.68, 0.33)
                .with(Biome.TAIGA, leaf + 0.1, 0.42, 0.34)
                .with(Biome.TUNDRA, 0.14, 0.24, 0.55)
                .with(Biome.ROCK, 0.085, 0.26, 0.47)
                .with(Biome.SNOW, 0xF2F5F8);
    }

    Climate climate() {
        return new Climate(colours, this::paint);
    }

    private void paint(SurfaceSample ground, double depth) {
        double grain = ground.sample(mottle);
        double heat = 1 - ground.y * ground.y + warmth + 0.07 * grain;
        if (ground.water == Water.NONE) {
            paintLand(ground, heat, grain);
        } else if (ground.water == Water.SEA) {
            ground.fill(Biome.OCEAN);
            // Ridges and trenches show faintly through the water.
            ground.shade(0.2 * (1 - Math.min(depth, 2.1)));
            ground.wash(Biome.SHALLOWS, depth, 0.2, -0.06);
            ground.cover(Biome.SEA_ICE, heat + 0.04 * Math.min(1, depth), 0.135, 0.1);
        } else {
            ground.fill(ground.water == Water.LAKE ? Biome.LAKE : Biome.RIVER);
            ground.shade(-0.2 * ramp(depth, 0.05, 0.15));
            ground.cover(Biome.SEA_ICE, heat - LAPSE * ground.peak * ground.peak, 0.18, 0.12);
        }
    }

    private static void paintLand(SurfaceSample ground, double lowlandHeat, double grain) {
        double heat = lowlandHeat - 0.6 * ground.peak;
        // Less rain will do where less of it dries up.
        double wet = ground.rain * (1.45 - 0.5 * Math.max(0, Math.min(1, heat))) + 0.07 * grain;
        ground.fill(Biome.DESERT);
        ground.wash(Biome.STEPPE, wet, 0.14, 0.32);
        ground.wash(Biome.GRASSLAND, wet, 0.3, 0.48);
        ground.cover(Biome.FOREST, wet, 0.5, 0.72);
        ground.cover(Biome.RAINFOREST, Math.min(wet, heat + 0.2), 0.8, 1.1);
        ground.cover(Biome.TAIGA, Math.min(wet, 0.95 - heat), 0.38, 0.58);
        ground.cover(Biome.TUNDRA, heat, 0.33, 0.2);
        // Ridges are bare and white before the valleys between them.
        double exposure = ground.peak + 0.9 * ground.prominence;
        ground.cover(Biome.ROCK, exposure, 0.08, 0.46);
        ground.shade(0.08 * grain + 2.2 * Math.max(-0.12, Math.min(0.1, ground.prominence)) + ground.scar);
        double high = Math.max(0, exposure);
        ground.cover(Biome.SNOW, lowlandHeat - LAPSE * high * (0.3 + high), 0.2, 0.06);
    }
}
