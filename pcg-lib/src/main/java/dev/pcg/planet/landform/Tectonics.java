package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.hump;
import static dev.pcg.internal.Easing.mix;
import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Progress;
import dev.pcg.noise.Noise;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The land as plates build it, before any rain falls. Elevations run from -1 to 1, with the sea at 0. Across a border where
 * sea floor dives under a continent, in belts toward the upper plate:
 *
 * <pre>
 *                     /\/\
 *   ~~~~~~~~~~~~~~~~/      \______
 *   ________      /
 *            \__/
 *     -1      0       1       2
 * </pre>
 */
final class Tectonics {
    /** The width of a belt in radians, where there are no more plates than the Earth has. */
    private static final double BELT = 0.105;

    private static final double EARTH_PLATES = 14;
    /** No landform reaches further from its border, in belts. */
    private static final double REACH = 3;
    /** How far a landform runs on past the end of its border, in belts. */
    private static final double RUN_ON = 0.6;
    /** The sea's level is found from one node in so many. */
    private static final int SOUNDING_STEP = 5;

    final float[] elevations;
    /** How far each node lies on the floor of a rift, from 0 to 1. */
    final float[] rifts;

    private final SphereGrid grid;
    private final Plates plates;
    private final Forces forces;
    private final double belt;
    private final Noise massifs;
    private final Noise volcanoes;
    private final Noise hills;
    private final double[] nearness;
    private final int[] near;
    private final double shore;

    // What the borders near one node do to it.
    private double uplift;
    private double islands;
    private double trench;
    private double ridge;
    private double rift;

    Tectonics(SphereGrid grid, Plates plates, Forces forces, Progress progress) {
        this.grid = grid;
        this.plates = plates;
        this.forces = forces;
        belt = BELT * Math.min(1, Math.sqrt(EARTH_PLATES / plates.count));
        massifs = Noise.fbm(forces.seed().child("massifs"), 2).withFrequency(3.5);
        volcanoes = Noise.fbm(forces.seed().child("volcanoes"), 2).withFrequency(1.1 / belt);
        hills = Noise.fbm(forces.seed().child("hills"), 3).withFrequency(7).withGain(0.75);
        nearness = new double[plates.count];
        near = new int[plates.count];
        elevations = new float[grid.nodeCount];
        rifts = new float[grid.nodeCount];

        float[] crusts = new float[grid.nodeCount];
        float[] straightened = new float[3 * grid.nodeCount];
        Vector3d point = new Vector3d();
        for (int node = 0; node < grid.nodeCount; node++) {
            crusts[node] = (float) sample(forces.continents(), grid.point(node, point));
            plates.straighten(point);
            straightened[3 * node] = (float) point.x;
            straightened[3 * node + 1] = (float) point.y;
            straightened[3 * node + 2] = (float) point.z;
            elevations[node] = (float) (crusts[node] + plates.buoyancy(nearness, plates.measure(point, nearness)));
        }
        shore = levelThatFloods(forces.seaShare());
        progress.report(1, 2);
        for (int node = 0; node < grid.nodeCount; node++) {
            point.set(straightened[3 * node], straightened[3 * node + 1], straightened[3 * node + 2]);
            int own = plates.measure(point, nearness);
            feelBorders(own, grid.point(node, point), crusts[node] - shore);
            elevations[node] = (float) build(elevations[node] - shore, point);
            rifts[node] = (float) Math.min(1, rift);
        }
        settleSea();
    }

    /** How far the crust in a unit direction would ride above the sea, on a plate with no buoyancy. */
    double crustLevel(Vector3dc point) {
        return sample(forces.continents(), point) - shore;
    }

    private void feelBorders(int own, Vector3dc point, double crustLevel) {
        uplift = 0;
        islands = 0;
        trench = 0;
        ridge = 0;
        rift = 0;
        int count = 0;
        for (int plate = 0; plate < plates.count; plate++) {
            if (nearness[own] - nearness[plate] < belt * (REACH * plates.gap(own, plate) + 2 * RUN_ON)) {
                near[count++] = plate;
            }
        }
        for (int i = 1; i < count; i++) {
            for (int j = 0; j < i; j++) {
                boolean isUpper = plates.buoyancy(near[i]) > plates.buoyancy(near[j]);
                feelBorder(near[isUpper ? i : j], near[isUpper ? j : i], point, crustLevel);
            }
        }
    }

    private void feelBorder(int upper, int lower, Vector3dc point, double crustLevel) {
        double across = (nearness[upper] - nearness[lower]) / (plates.gap(upper, lower) * belt);
        if (Math.abs(across) >= REACH) {
            return;
        }
        double third = -2;
        for (int plate = 0; plate < plates.count; plate++) {
            third = plate != upper && plate != lower && nearness[plate] > third ? nearness[plate] : third;
        }
        // The border ends where a third plate is nearer than both.
        double presence = ramp((nearness[upper] + nearness[lower]) / 2 - third, -RUN_ON * belt, RUN_ON * belt);
        if (presence == 0) {
            return;
        }
        Margin margin = Margin.between(plates, upper, lower, point, crustLevel);
        double closing = presence * margin.converging();
        double parting = presence * margin.diverging();
        double collision = 0.8 * hump(across, -0.1, 1.35) + 0.42 * hump(across, 1.3, 1.6);
        uplift += closing * mix(margin.upperLand() * 0.9 * hump(across, 0.85, 1.05), collision, margin.lowerLand());
        islands += closing * (1 - margin.upperLand()) * hump(across, 0.6, 0.55);
        trench += closing * (1 - margin.lowerLand()) * hump(across, -0.2, 0.45);
        uplift += parting * margin.lowerLand() * 0.24 * hump(Math.abs(across), 0.65, 0.8);
        rift += parting * margin.land() * hump(across, 0, 0.45);
        ridge += parting * (1 - margin.land()) * (hump(across, 0, 1.7) - 0.35 * hump(across, 0, 0.22));
    }

    private double build(double crust, Vector3dc point) {
        // A shelf skirts the land, and then the floor drops to the abyss.
        double elevation = 0.2 * crust - 0.24 * ramp(crust, -0.04, -0.2);
        double hill = sample(hills, point);
        if (elevation < 0) {
            elevation *= 1 - 0.65 * Math.min(1, ridge) + 0.2 * hill;
        }
        if (crust > 0 || uplift > 0) {
            double massif = sample(massifs, point);
            // Worn stumps of older chains stand far from any border.
            double upland = ramp(crust, 0, 0.15) * (0.035 + 0.16 * ramp(massif, 0, 0.7));
            double chain = uplift / (0.55 + 0.5 * uplift) * (0.95 + 0.35 * massif);
            elevation += upland * (1 + 0.9 * hill) + forces.mountains() * chain * (1 + 0.4 * hill);
        }
        if (islands > 0) {
            double summit = 0.02 + 0.3 * sample(volcanoes, point);
            elevation = mix(elevation, Math.max(elevation, summit), ramp(islands, 0, 0.8));
        }
        elevation -= Math.min(1, rift) * (0.7 * Math.max(0, elevation) + 0.012) + 0.42 * Math.min(1, trench);
        return elevation + forces.craters().applyAsDouble(point);
    }

    /** Chains and rifts have moved the coasts, so the sea is set again to cover its share. */
    private void settleSea() {
        float level = (float) levelThatFloods(forces.seaShare());
        for (int node = 0; node < grid.nodeCount; node++) {
            double elevation = elevations[node] - level;
            // The highest and deepest are squeezed, where clipping would leave them flat.
            double excess = Math.max(0, Math.abs(elevation) - 0.75);
            elevations[node] = (float) (elevation - Math.copySign(excess - excess / (1 + 5 * excess), elevation));
        }
    }

    private double levelThatFloods(double share) {
        float[] levels = new float[grid.nodeCount / SOUNDING_STEP];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = elevations[i * SOUNDING_STEP];
        }
        Arrays.sort(levels);
        return share == 1 ? levels[levels.length - 1] + 0.1 : levels[(int) (share * levels.length)];
    }

    private static double sample(Noise noise, Vector3dc point) {
        return noise.at(point.x(), point.y(), point.z());
    }
}
