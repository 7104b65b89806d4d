package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.mesh.Colours;
import dev.pcg.noise.CellularNoise;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.SurfaceKind;
import dev.pcg.planet.bake.Texel;

/** The grain of each kind of planet: hills and crags, dunes, floes, crusted lava, pits and wisps. */
final class PlanetDetail implements SurfaceDetail {
    private static final double WATER_ROUGHNESS = 0.42;
    private static final double ICE_ROUGHNESS = 0.5;
    private static final double SOIL_ROUGHNESS = 0.95;
    /** Pits take over from the smallest craters. */
    private static final double LARGEST_PIT = 0.035;
    /** So many craters go with pits as close as they can be. */
    private static final double CROWDED = 420;

    private static final int CRUST = 0x2A0E08;

    private final SurfaceKind kind;
    private final double relief;
    /** Erosion has already cut the slopes of a planet with plates. */
    private final double ruggedness;

    private final Noise grain;
    private final Noise crags;
    private final CellularNoise rafts;
    /** In rafts; no finer than pixels can show. */
    private final double crackWidth;

    private final Craters pits;

    PlanetDetail(Recipe<Planet> recipe, double texelSize) {
        Seed seed = recipe.seed().child("finish");
        kind = recipe.get(Planets.SURFACE);
        relief = recipe.get(Planets.RELIEF);
        ruggedness = recipe.get(Planets.PLATES) > 0 ? 0.3 : 1;
        grain = SurfaceDetail.rolling(seed.child("grain"), 22, texelSize);
        crags = SurfaceDetail.crests(seed.child("crags"), 19, texelSize);
        double frequency = kind == SurfaceKind.ICE ? 13 : 24;
        rafts = CellularNoise.of(seed.child("rafts")).withFrequency(frequency);
        crackWidth = Math.max(0.09, 2 * texelSize * frequency);
        pits = Craters.pits(
                LARGEST_PIT,
                recipe.get(Planets.CRATERS) / CROWDED,
                texelSize,
                seed.child("pits").rng());
    }

    @Override
    public Noise grain() {
        return grain;
    }

    @Override
    public double apply(SurfaceSample ground, Texel texel) {
        texel.roughness = SOIL_ROUGHNESS;
        double height = switch (kind) {
            case TERRAN -> terran(ground, texel);
            case DESERT -> desert(ground, texel);
            case ICE -> ice(ground, texel);
            case LAVA -> lava(ground, texel);
            case MOON -> land(ground, ground.biome == Biome.LOWLAND ? 0.8 : 1);
            case GAS -> gas(ground);
            case PLAIN -> 0;
        };
        texel.colour = ground.colour;
        return height;
    }

    private double terran(SurfaceSample ground, Texel texel) {
        if (ground.biome == Biome.SEA_ICE) {
            return floes(ground, texel);
        }
        if (ground.depth > 0) {
            texel.roughness = WATER_ROUGHNESS;
            return 0;
        }
        boolean isSnow = ground.biome == Biome.SNOW;
        texel.roughness = mix(isSnow ? 0.7 : SOIL_ROUGHNESS, 0.7, ground.riverShare);
        return land(ground, isSnow ? 0.35 : 1);
    }

    private double desert(SurfaceSample ground, Texel texel) {
        if (ground.depth > 0) {
            ground.shade(-0.1 * SurfaceDetail.crack(rafts, crackWidth, ground) + 0.04 * ground.grit());
            texel.roughness = 0.7;
            return 0;
        }
        double sand = ground.biome == Biome.DESERT ? ramp(ground.peak, 0.2, 0.05) * ramp(ground.depth, 0, -0.1) : 0;
        // Dunes lie across the wind, which blows around the poles.
        double dune = sand == 0 ? 0 : sand * crags.at(2 * ground.x, 0.45 * ground.y, 2 * ground.z);
        ground.shade(0.06 * dune);
        return land(ground, 0.8) + 0.028 * relief * dune;
    }

    private double ice(SurfaceSample ground, Texel texel) {
        if (ground.biome == Biome.OCEAN) {
            texel.roughness = WATER_ROUGHNESS;
            return 0;
        }
        if (ground.depth > 0) {
            return floes(ground, texel);
        }
        texel.roughness = ground.biome == Biome.ROCK ? SOIL_ROUGHNESS : 0.65;
        return land(ground, 0.4);
    }

    private double floes(SurfaceSample ground, Texel texel) {
        double ridge = SurfaceDetail.crack(rafts, crackWidth, ground);
        ground.shade((kind == SurfaceKind.ICE ? 0.36 : -0.07) * ridge + 0.06 * ground.grit());
        texel.roughness = mix(ICE_ROUGHNESS, 0.8, ridge);
        return 0.015 * relief * ridge;
    }

    /** Rafts of crust float on the melt, which shines between them. */
    private double lava(SurfaceSample ground, Texel texel) {
        double glow = ground.glow;
        double height = glow < 1 ? (1 - glow) * land(ground, 1.5) : 0;
        texel.emission = 0;
        if (glow > 0) {
            double crust = (1 - SurfaceDetail.crack(rafts, 0.2 + crackWidth, ground))
                    * ramp(ground.depth + 0.1 * ground.grit(), -0.08, 0.1);
            ground.colour = Colours.mix(ground.colour, CRUST, 0.72 * crust * glow);
            texel.emission = Colours.mix(0, ground.colour, glow);
            // Lit as well as glowing, it would bleach by day.
            ground.colour = Colours.mix(ground.colour, CRUST, 0.7 * glow);
        }
        return height;
    }

    private double gas(SurfaceSample ground) {
        double drift = 0.008 * grain.at(0.25 * ground.z, 0.45 * ground.y, 0.25 * ground.x);
        ground.shade(0.17 * grain.at(0.12 * ground.x, ground.y + drift, 0.12 * ground.z));
        return 0;
    }

    /** Speckles dry land by a strength, and returns the height of its hills, crags and pits. */
    private double land(SurfaceSample ground, double speckle) {
        double dry = ramp(ground.depth, 0, -0.02) * (1 - ground.riverShare);
        double grit = ground.grit();
        double steep = ruggedness * ramp(ground.peak, 0.1, 0.55);
        double crag = steep == 0 ? 0 : steep * ground.sample(crags);
        double pit = pits.heightAt(ground);
        ground.shade(dry * (speckle * (0.11 * grit + 0.16 * crag) + 0.6 * ground.scar));
        return dry
                * (relief * ((kind == SurfaceKind.MOON ? 0.018 : 0.05) * ruggedness * grit + 0.11 * crag)
                        + (relief > 0 ? pit : 0));
    }
}
