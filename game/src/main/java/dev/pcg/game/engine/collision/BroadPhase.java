package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Store;
import java.util.Arrays;

/** Finds the colliders whose boxes around this step's moves overlap, by sweeping along x. */
final class BroadPhase {
    /** Takes each pair. */
    interface Visitor {
        void visit(Collider a, Collider b);
    }

    private double[] limits = new double[0];
    /** Places in the store, by least x. It is kept between steps, when it is nearly in order already. */
    private int[] order = new int[0];

    private int count;

    void forEachPair(Store<Collider> colliders, Visitor visitor) {
        resize(colliders.size());
        for (int place = 0; place < count; place++) {
            Collider collider = colliders.at(place);
            for (int axis = 0; axis < 3; axis++) {
                double start = collider.start.get(axis);
                double end = collider.pose.position.get(axis);
                limits[6 * place + axis] = Math.min(start, end) - collider.shape.reach();
                limits[6 * place + 3 + axis] = Math.max(start, end) + collider.shape.reach();
            }
        }
        sort();
        for (int i = 0; i < count; i++) {
            int a = 6 * order[i];
            for (int j = i + 1; j < count && limits[6 * order[j]] <= limits[a + 3]; j++) {
                int b = 6 * order[j];
                if (limits[a + 1] <= limits[b + 4]
                        && limits[b + 1] <= limits[a + 4]
                        && limits[a + 2] <= limits[b + 5]
                        && limits[b + 2] <= limits[a + 5]) {
                    visitor.visit(colliders.at(order[i]), colliders.at(order[j]));
                }
            }
        }
    }

    private void resize(int size) {
        if (size > order.length) {
            order = Arrays.copyOf(order, 2 * size);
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
            double least = limits[6 * place];
            int to = i;
            while (to > 0
                    && (limits[6 * order[to - 1]] > least
                            || (limits[6 * order[to - 1]] == least && order[to - 1] > place))) {
                order[to] = order[to - 1];
                to--;
            }
            order[to] = place;
        }
    }
}
