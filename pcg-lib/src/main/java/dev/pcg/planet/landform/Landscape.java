package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Progress;
import dev.pcg.Seed;
import dev.pcg.noise.Noise;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.PlateBorder;
import dev.pcg.planet.geology.Water;
import java.util.List;

/** Land that is worked out once on a grid, and then read in any direction by any thread. */
public final class Landscape {
    /** A lake's surface is level once its nodes have this much weight in a cell, and slopes to the ground before that. */
    private static final double LAKE_EDGE = 0.1;
    /** Detail between the nodes, as a share of the greatest step to a neighbour. */
    private static final double RUGGEDNESS = 0.32;

    private static final double ROUGHEST = 0.05;

    final SphereGrid grid;
    final Plates plates;
    final List<PlateBorder> borders;
    final float[] elevations;
    final Basins basins;
    final List<Watercourse> rivers;
    final float[] levels;
    /** The rain on all land, times its area. */
    final double runoff;

    private final boolean hasSea;
    private final float[] rain;
    private final float[] surroundings;
    private final float[] seepage;
    private final float[] roughness;
    private final Noise detail;
    private final Channels channels;

    public Landscape(Forces forces, Progress progress) {
        Seed seed = forces.seed();
        hasSea = forces.seaShare() > 0;
        progress.phase("moving plates");
        grid = new SphereGrid(forces.resolution());
        plates = new Plates(
                forces.plates(), 1 - forces.seaShare(), seed.child("plates").rng());
        Tectonics tectonics = new Tectonics(grid, plates, forces, progress);
        borders = Borders.trace(plates, tectonics::crustLevel);
        float[] raised = tectonics.elevations;
        Basins.fillPuddles(grid, raised);

        progress.phase("blowing rain inland");
        rain = hasSea ? Rainfall.over(grid, raised, forces.moisture(), seed.child("rain")) : new float[grid.nodeCount];

        progress.phase("cutting valleys");
        Drainage drainage =
                new Drainage(grid, raised, rain, seed.child("drainage").rng());
        elevations = hasSea ? RiverErosion.wear(grid, raised, drainage, forces.erosion(), progress) : raised;

        progress.phase("filling lakes and rivers");
        basins = new Basins(grid, elevations, tectonics.rifts, drainage, hasSea, seed.child("basins"));
        levels = drainage.levels;
        rivers = RiverTracer.trace(
                grid,
                elevations,
                drainage,
                basins,
                forces.rivers(),
                seed.child("rivers").rng());
        channels = new Channels(grid, rivers);
        runoff = runoffOf(drainage);
        seepage = grid.blurred(seepageOf(drainage));
        surroundings = grid.blurred(grid.blurred(elevations));
        roughness = roughness();
        detail = Noise.ridged(seed.child("detail"), forces.detailOctaves())
                .withFrequency(0.26 / grid.spacing)
                .withGain(0.6);
    }

    /** Its data, on a planet with a radius, on which an elevation of 1 is a height. */
    public Geology geology(double radius, double height) {
        return new MeasuredLandscape(this, radius, height);
    }

    public Sounding newSounding() {
        return new Sounding(grid.newCell());
    }

    /** Fills a sounding in for a unit direction. */
    public void sound(double x, double y, double z, Sounding sounding) {
        SphereGrid.Cell cell = sounding.cell;
        cell.moveTo(x, y, z);
        double bed = cell.cubic(elevations) + cell.linear(roughness) * detail.at(x, y, z);
        sounding.bed = Math.max(-1, Math.min(1, bed));
        channels.carve(cell.nearestNode(), x, y, z, sounding);
        sounding.rain = cell.linear(rain);
        sounding.seepage = cell.linear(seepage);
        sounding.prominence = sounding.bed - cell.linear(surroundings);
        sounding.surface = sounding.bed;
        sounding.water = sounding.riverDistance <= 0 ? Water.RIVER : Water.NONE;
        if (!floodLake(cell, sounding) && hasSea && sounding.surface < 0) {
            sounding.surface = 0;
            sounding.water = Water.SEA;
        }
    }

    private boolean floodLake(SphereGrid.Cell cell, Sounding sounding) {
        double weight = 0;
        double level = 0;
        for (int corner = 0; corner < 4; corner++) {
            int node = cell.corner(corner);
            if (basins.lakeAt[node] >= 0) {
                weight += cell.weight(corner);
                level = levels[node];
            }
        }
        if (weight == 0 || sounding.bed >= level) {
            return false;
        }
        if (weight < LAKE_EDGE) {
            sounding.surface = mix(sounding.bed, level, ramp(weight, 0, LAKE_EDGE));
            return false;
        }
        sounding.surface = level;
        sounding.water = Water.LAKE;
        return true;
    }

    /** Only at a shore may detail lift the sea's floor into the air, or sink the land under it. */
    private float[] roughness() {
        float[] amounts = new float[grid.nodeCount];
        for (int node = 0; node < grid.nodeCount; node++) {
            float own = elevations[node];
            float step = 0;
            boolean isShore = false;
            for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
                float other = elevations[grid.neighbour(node, which)];
                step = Math.max(step, Math.abs(other - own));
                isShore |= (other < 0) != (own < 0);
            }
            double most = basins.lakeAt[node] >= 0 ? levels[node] - own : isShore ? ROUGHEST : Math.abs(own);
            amounts[node] = (float) Math.min(RUGGEDNESS * step, Math.min(ROUGHEST, 0.9 * most));
        }
        return amounts;
    }

    private double runoffOf(Drainage drainage) {
        double total = 0;
        for (int i = 0; i < drainage.order.size(); i++) {
            total += rain[drainage.order.get(i)] * grid.area(drainage.order.get(i));
        }
        return total;
    }

    /** Valleys are greener than the ridges between them, and a great river waters a desert. */
    private float[] seepageOf(Drainage drainage) {
        float[] wet = new float[grid.nodeCount];
        for (int node = 0; node < grid.nodeCount; node++) {
            wet[node] = basins.lakeAt[node] >= 0 ? 1 : (float) Math.min(1, 9 * Math.sqrt(drainage.flows[node]));
        }
        return wet;
    }
}
