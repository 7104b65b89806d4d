package dev.pcg.game.engine.collision;

import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3fc;

/** A hierarchy of aligned boxes, flat and in depth-first order, so that a search is one loop with no stack. */
final class BoxTree {
    /** For each node, its least x, y and z and then its greatest. */
    final double[] limits;

    /** For each node, the first one after it that is not below it. A leaf is one of the given boxes. */
    final int[] after;

    private int count;

    BoxTree(List<Bounds> boxes) {
        after = new int[Math.max(0, 2 * boxes.size() - 1)];
        limits = new double[6 * after.length];
        if (!boxes.isEmpty()) {
            add(new ArrayList<>(boxes));
        }
    }

    private void add(List<Bounds> boxes) {
        int node = count++;
        Bounds all = boxes.stream().reduce(Bounds::union).orElseThrow();
        for (int axis = 0; axis < 3; axis++) {
            limits[6 * node + axis] = all.min().get(axis);
            limits[6 * node + 3 + axis] = all.max().get(axis);
        }
        if (boxes.size() > 1) {
            int cut = sortForCut(boxes);
            add(boxes.subList(0, cut));
            add(boxes.subList(cut, boxes.size()));
        }
        after[node] = count;
    }

    /** Finds the cut with the least surface on each side, weighed by its boxes. Uneven ones would deepen the tree. */
    private static int sortForCut(List<Bounds> boxes) {
        int size = boxes.size();
        double least = Double.POSITIVE_INFINITY;
        int bestAxis = 0;
        int bestCut = size / 2;
        double[] costBefore = new double[size];
        for (int axis = 0; axis < 3; axis++) {
            sort(boxes, axis);
            Bounds before = boxes.get(0);
            for (int cut = 1; cut < size; cut++) {
                costBefore[cut] = cut * surface(before);
                before = before.union(boxes.get(cut));
            }
            Bounds rest = boxes.get(size - 1);
            for (int cut = size - 1; cut > 0; cut--) {
                rest = rest.union(boxes.get(cut));
                double cost = costBefore[cut] + (size - cut) * surface(rest);
                if (cost < least && Math.min(cut, size - cut) >= size / 8) {
                    least = cost;
                    bestAxis = axis;
                    bestCut = cut;
                }
            }
        }
        sort(boxes, bestAxis);
        return bestCut;
    }

    private static void sort(List<Bounds> boxes, int axis) {
        boxes.sort(Comparator.comparingDouble(
                box -> box.min().get(axis) + box.max().get(axis)));
    }

    private static double surface(Bounds box) {
        Vector3fc size = box.size();
        return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
    }
}
