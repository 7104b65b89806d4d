package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.Seed;
import dev.pcg.internal.IntList;
import dev.pcg.noise.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/** The hollows that hold lakes. They are younger than the valleys, which would have drained them. */
final class Basins {
    private static final int FEWEST_LAKE_NODES = 4;
    /** A hollow is flooded where it lies this far under its brim. */
    private static final float SHALLOWEST = 0.0015f;
    /** A sea of less area than this is filled in. */
    private static final double SMALLEST_SEA = 0.004;

    private static final double DEEPEST_SCOUR = 0.05;

    /** For each node, its lake or -1. */
    final int[] lakeAt;
    /** The nodes of each lake. */
    final List<IntList> lakes = new ArrayList<>();

    /** Sinks hollows into the land, silts up those too small for lakes, and leaves the drainage routed through the rest. */
    Basins(SphereGrid grid, float[] elevations, float[] rifts, Drainage drainage, boolean hasWater, Seed seed) {
        lakeAt = new int[grid.nodeCount];
        Arrays.fill(lakeAt, -1);
        if (!hasWater) {
            return;
        }
        sink(grid, elevations, rifts, drainage.order, seed);
        drainage.route(elevations, node -> true);
        for (IntList hollow :
                regions(grid, node -> elevations[node] >= 0 && drainage.levels[node] > elevations[node])) {
            int deep = 0;
            for (int i = 0; i < hollow.size(); i++) {
                deep += drainage.levels[hollow.get(i)] - elevations[hollow.get(i)] > SHALLOWEST ? 1 : 0;
            }
            if (deep >= FEWEST_LAKE_NODES) {
                for (int i = 0; i < hollow.size(); i++) {
                    lakeAt[hollow.get(i)] = lakes.size();
                }
                lakes.add(hollow);
            }
        }
        drainage.route(elevations, node -> lakeAt[node] >= 0);
        for (int i = 0; i < drainage.order.size(); i++) {
            int node = drainage.order.get(i);
            float level = drainage.levels[node];
            elevations[node] =
                    lakeAt[node] < 0 ? level : Math.min(elevations[node], level - Math.min(SHALLOWEST, level / 2));
        }
    }

    /** Raises all but the largest of the seas that are mere puddles, so that no river ends in one. */
    static void fillPuddles(SphereGrid grid, float[] elevations) {
        List<IntList> seas = regions(grid, node -> elevations[node] < 0);
        int largest = seas.stream().mapToInt(IntList::size).max().orElse(0);
        for (IntList sea : seas) {
            if (sea.size() < largest && sea.size() * grid.spacing * grid.spacing < SMALLEST_SEA) {
                for (int i = 0; i < sea.size(); i++) {
                    elevations[sea.get(i)] = 0;
                }
            }
        }
    }

    /** Rifts subside, and ice has scoured the lowlands, mostly toward the poles. */
    private static void sink(SphereGrid grid, float[] elevations, float[] rifts, IntList land, Seed seed) {
        Noise scour = Noise.fbm(seed, 3).withFrequency(4.5).withGain(0.6);
        Vector3d point = new Vector3d();
        for (int i = 0; i < land.size(); i++) {
            int node = land.get(i);
            grid.point(node, point);
            double luck = scour.at(point.x, point.y, point.z);
            double hollow = ramp(luck + 0.12 * ramp(Math.abs(point.y), 0.5, 0.8) + 0.6 * rifts[node], 0.42, 0.75);
            elevations[node] -= (float) (hollow * Math.min(DEEPEST_SCOUR, 0.95 * elevations[node]));
        }
    }

    /** The joined sets of nodes that pass a test. */
    private static List<IntList> regions(SphereGrid grid, IntPredicate test) {
        List<IntList> regions = new ArrayList<>();
        boolean[] seen = new boolean[grid.nodeCount];
        for (int start = 0; start < grid.nodeCount; start++) {
            if (seen[start] || !test.test(start)) {
                continue;
            }
            IntList region = new IntList();
            region.add(start);
            seen[start] = true;
            for (int i = 0; i < region.size(); i++) {
                for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
                    int next = grid.neighbour(region.get(i), which);
                    if (!seen[next] && test.test(next)) {
                        seen[next] = true;
                        region.add(next);
                    }
                }
            }
            regions.add(region);
        }
        return regions;
    }
}
