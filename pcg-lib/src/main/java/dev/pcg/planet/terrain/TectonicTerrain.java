package dev.pcg.planet.terrain;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Colours;
import dev.pcg.noise.Noise;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.SurfaceKind;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.Water;
import dev.pcg.planet.landform.Forces;
import dev.pcg.planet.landform.Landscape;
import dev.pcg.planet.landform.Sounding;
import org.jspecify.annotations.Nullable;

/** A landscape of plates and rivers, painted by a climate. */
public final class TectonicTerrain extends ClimateTerrain {
    /** The octaves of the continents, which the grid holds. Any more lie between its nodes. */
    private static final int GRID_OCTAVES = 6;
    /** A river or lake is painted as water of at least this depth. */
    private static final double FRESH_DEPTH = 0.05;

    /** The climates that know no abyss get shallower seas. */
    private final double depthScale;

    private final Landscape landscape;
    private final Lazy<Geology> geology;

    public TectonicTerrain(Recipe<Planet> recipe, Progress progress) {
        super(recipe);
        depthScale = recipe.get(Planets.SURFACE) == SurfaceKind.TERRAN ? 1 / ABYSS : 1;
        int octaves = recipe.get(Planets.OCTAVES);
        SurfaceSample scratch = new SurfaceSample(this);
        landscape = new Landscape(
                new Forces(
                        recipe.seed().child("geology"),
                        recipe.get(Planets.GEOLOGY_RESOLUTION),
                        recipe.get(Planets.PLATES),
                        continents(Math.min(GRID_OCTAVES, octaves)),
                        point -> {
                            scratch.x = point.x();
                            scratch.y = point.y();
                            scratch.z = point.z();
                            return craters.heightAt(scratch);
                        },
                        recipe.get(Planets.SEA_LEVEL),
                        recipe.get(Planets.MOUNTAINS),
                        recipe.get(Planets.MOISTURE),
                        recipe.get(Planets.EROSION),
                        recipe.get(Planets.RIVERS),
                        Math.max(1, octaves - GRID_OCTAVES + 1)),
                progress);
        double radius = recipe.get(Planets.RADIUS);
        geology = new Lazy<>(() -> landscape.geology(radius, radius * relief()));
    }

    public Geology geology() {
        return geology.get();
    }

    @Override
    public @Nullable Noise baseNoise() {
        return null;
    }

    @Override
    public void describe(SurfaceSample ground) {
        Sounding here = ground.sounding == null ? landscape.newSounding() : ground.sounding;
        ground.sounding = here;
        landscape.sound(ground.x, ground.y, ground.z, here);
        // The grid has their shapes already, but not their scars.
        craters.heightAt(ground);
        ground.elevation = here.surface;
        ground.base = Math.min(0.5, here.bed / ABYSS);
        ground.peak = Math.max(0, here.bed - 0.08);
        ground.prominence = here.prominence;
        ground.rain = here.rain + 0.3 * here.seepage;
        boolean isFlooded = here.water == Water.SEA || here.water == Water.LAKE;
        ground.depth = isFlooded
                ? (here.surface - here.bed) * depthScale + (here.water == Water.LAKE ? FRESH_DEPTH : 0)
                : -Math.max(here.bed, 0) / ABYSS - 0.01;
        ground.riverShare = isFlooded ? 0 : riverShare(here, ground.footprint);
        ground.water = isFlooded ? here.water : Water.NONE;
        climate.painter().accept(ground, ground.depth);
        if (ground.riverShare > 0) {
            paintRiver(ground);
        }
    }

    /** A river may be thinner than a pixel, which then gets only its share of the colour. */
    private static double riverShare(Sounding here, double footprint) {
        if (footprint == 0) {
            return here.water == Water.RIVER ? 1 : 0;
        }
        double reach = 0.75 * footprint;
        return ramp(here.riverDistance, reach, -reach) - ramp(here.riverDistance + here.riverWidth, reach, -reach) / 2;
    }

    private void paintRiver(SurfaceSample ground) {
        int bank = ground.colour;
        double glow = ground.glow;
        Biome biome = ground.biome;
        ground.water = Water.RIVER;
        climate.painter().accept(ground, FRESH_DEPTH);
        ground.colour = Colours.mix(bank, ground.colour, ground.riverShare);
        ground.glow = Math.max(glow, ground.glow * ground.riverShare);
        ground.biome = ground.riverShare == 1 ? ground.biome : biome;
    }
}
