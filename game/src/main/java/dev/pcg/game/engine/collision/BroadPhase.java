package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Store;
import java.util.Arrays;
import org.joml.Vector3d;

/** Finds the colliders whose boxes around this step's moves overlap, by sweeping along x. */
final class BroadPhase {
    /** Takes each pair. */
    interface Visitor {
        void visit(Collider a, Collider b);
    }

    /** By place in the store, the least x of its box. */
    private double[] wests = new double[0];
    /** Places in the store, by that. It is kept between steps, when it is nearly in order already. */
    private int[] order = new int[0];
    /** Each box's least x, y and z and then its greatest, in that order, so that the sweep reads straight on. */
    private double[] limits = new double[0];

    private int count;

    void forEachPair(Store<Collider> colliders, Visitor visitor) {
        resize(colliders.size());
        for (int place = 0; place < count; place++) {
            Collider collider = colliders.at(place);
            wests[place] = Math.min(collider.start.x, collider.pose.position.x) - collider.shape.reach();
        }
        sort();
        for (int i = 0; i < count; i++) {
            storeBox(colliders.at(order[i]), 6 * i);
        }
        for (int i = 0; i < count; i++) {
            for (int j = nextOverlap(i, i + 1); j < count; j = nextOverlap(i, j + 1)) {
                visitor.visit(colliders.at(order[i]), colliders.at(order[j]));
            }
        }
    }

    private void storeBox(Collider collider, int at) {
        Vector3d start = collider.start;
        Vector3d end = collider.pose.position;
        double reach = collider.shape.reach();
        limits[at] = Math.min(start.x, end.x) - reach;
        limits[at + 1] = Math.min(start.y, end.y) - reach;
        limits[at + 2] = Math.min(start.z, end.z) - reach;
        limits[at + 3] = Math.max(start.x, end.x) + reach;
        limits[at + 4] = Math.max(start.y, end.y) + reach;
        limits[at + 5] = Math.max(start.z, end.z) + reach;
    }

    /** The first in order, from one on, that overlaps another; or the count. */
    private int nextOverlap(int i, int from) {
        int a = 6 * i;
        for (int j = from; j < count && limits[6 * j] <= limits[a + 3]; j++) {
            int b = 6 * j;
            // One test, where a processor would guess wrong at each of four.
            double gap = Math.max(
                    Math.max(limits[a + 1] - limits[b + 4], limits[b + 1] - limits[a + 4]),
                    Math.max(limits[a + 2] - limits[b + 5], limits[b + 2] - limits[a + 5]));
            if (gap <= 0) {
                return j;
            }
        }
        return count;
    }

    private void resize(int size) {
        if (size > order.length) {
            order = Arrays.copyOf(order, 2 * size);
            wests = new double[order.length];
            limits = new double[6 * order.length];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (order[i] < size) {
                order[kept++] = order[i];
            }
        }
        for (; kept < size; kept++) {
            order[kept] = kept;
        }
        count = size;
    }

    /** Ties go by place, so the order owes nothing to earlier steps. */
    private void sort() {
        for (int i = 1; i < count; i++) {
            int place = order[i];
            double least = wests[place];
            int to = i;
            while (to > 0
                    && (wests[order[to - 1]] > least || (wests[order[to - 1]] == least && order[to - 1] > place))) {
                order[to] = order[to - 1];
                to--;
            }
            order[to] = place;
        }
    }
}
