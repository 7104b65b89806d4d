package dev.pcg.planet.landform;

import dev.pcg.internal.IntList;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Where the water on each node of land goes. The sea rises from the coasts, always at the lowest place that it has reached,
 * and fills each hollow that it spills into (Barnes's priority flood); so every node has a way down to it.
 */
final class Drainage {
    /** How far a filled hollow rises in a radian, on average. It varies by node, which makes rivers wander on plains. */
    private static final double PLAIN_SLOPE = 0.02;

    /** The ground with its hollows filled, and 0 on the sea. */
    final float[] levels;
    /** The neighbour that each drains to; -1 on the sea. */
    final int[] receivers;
    /** The rain that passes through each, times the area that it fell on. */
    final float[] flows;
    /** The area that drains through each. Valleys go by this, as even a desert has had rain in its time. */
    final float[] catchments;
    /** The land, with each node after its receiver. */
    final IntList order = new IntList();

    private final SphereGrid grid;
    private final float[] rain;
    private final float[] rises;
    /** For each node, the inverse length of a diagonal step. Drawing it keeps valleys from following the grid. */
    private final float[] diagonals;

    private final IntList coast = new IntList();
    private final NodeQueue queue;

    /** The sea is whatever lies below 0, now and later. */
    Drainage(SphereGrid grid, float[] elevations, float[] rain, Rng rng) {
        this.grid = grid;
        this.rain = rain;
        levels = new float[grid.nodeCount];
        receivers = new int[grid.nodeCount];
        flows = new float[grid.nodeCount];
        catchments = new float[grid.nodeCount];
        rises = new float[grid.nodeCount];
        diagonals = new float[grid.nodeCount];
        queue = new NodeQueue(grid.nodeCount);
        for (int node = 0; node < grid.nodeCount; node++) {
            double draw = rng.nextDouble();
            rises[node] = (float) (PLAIN_SLOPE * grid.spacing * (0.1 + 2.7 * draw * draw));
            diagonals[node] = (float) (1 / rng.uniform(1.05, 1.9));
            if (elevations[node] < 0 && touchesLand(node, elevations)) {
                coast.add(node);
            }
        }
    }

    /** How far a node lies above its receiver at the least. */
    float rise(int node) {
        return rises[node];
    }

    /** Works everything out afresh. Hollows are filled to a gentle slope, but flat on the nodes that are still. */
    void route(float[] elevations, IntPredicate isStill) {
        Arrays.fill(receivers, -1);
        order.clear();
        for (int i = 0; i < coast.size(); i++) {
            spread(coast.get(i), elevations, isStill);
        }
        while (!queue.isEmpty()) {
            int node = queue.take();
            order.add(node);
            spread(node, elevations, isStill);
        }
        for (int i = 0; i < order.size(); i++) {
            int node = order.get(i);
            receivers[node] = steepestFrom(node);
            flows[node] = (float) (rain[node] * grid.area(node));
            catchments[node] = (float) grid.area(node);
        }
        for (int i = order.size() - 1; i >= 0; i--) {
            int node = order.get(i);
            if (receivers[receivers[node]] >= 0) {
                flows[receivers[node]] += flows[node];
                catchments[receivers[node]] += catchments[node];
            }
        }
    }

    private void spread(int node, float[] elevations, IntPredicate isStill) {
        for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
            int next = grid.neighbour(node, which);
            if (receivers[next] < 0 && elevations[next] >= 0) {
                receivers[next] = node;
                levels[next] = Math.max(elevations[next], levels[node] + (isStill.test(next) ? 0 : rises[next]));
                queue.add(next, levels[next]);
            }
        }
    }

    /** On still water, none is lower, and it drains the way that the flood came. */
    private int steepestFrom(int node) {
        int steepest = receivers[node];
        float most = 0;
        for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
            int next = grid.neighbour(node, which);
            float slope =
                    (levels[node] - levels[next]) * (which < SphereGrid.STRAIGHT_NEIGHBOURS ? 1 : diagonals[node]);
            if (slope > most) {
                most = slope;
                steepest = next;
            }
        }
        return steepest;
    }

    private boolean touchesLand(int node, float[] elevations) {
        for (int which = 0; which < SphereGrid.NEIGHBOURS; which++) {
            if (elevations[grid.neighbour(node, which)] >= 0) {
                return true;
            }
        }
        return false;
    }
}
