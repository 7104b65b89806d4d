package dev.pcg.internal;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** A bounding volume hierarchy: finds the items whose boxes meet a box. Items are sorted along a Morton curve. */
public final class BoxTree {
    /** A box is six numbers: the least x, y and z, and then the greatest. */
    public interface Boxes {
        void store(int item, float[] into, int at);
    }

    /** Is shown an item, and returns how far away others are still of interest. */
    public interface Visitor {
        double visit(int item);
    }

    /** Is shown the {@link #itemAt places} of one leaf's items, and returns how far away others are still of interest. */
    public interface LeafVisitor {
        double visit(int first, int end, double reach);
    }

    /** Goes through the boxes in order of how far away they are by some measure, roughly. */
    private abstract class Descent {
        private int[] postponed = new int[16];
        private double[] ranges = new double[16];

        /** Infinite for a box that is of no interest. */
        abstract double range(float[] boxes, int at);

        final void descend(double reach, LeafVisitor visitor) {
            double left = reach;
            int waiting = 0;
            int node = 0;
            while (true) {
                if (isLeaf(node)) {
                    left = visitor.visit(nodes[2 * node], nodes[2 * node + 1], left);
                } else {
                    int first = nodes[2 * node];
                    double toFirst = range(nodeBoxes, 6 * first);
                    double toSecond = range(nodeBoxes, 6 * first + 6);
                    if (Math.min(toFirst, toSecond) < left) {
                        node = toFirst <= toSecond ? first : first + 1;
                        double toFurther = Math.max(toFirst, toSecond);
                        postpone(waiting, 2 * first + 1 - node, toFurther);
                        waiting += toFurther < left ? 1 : 0;
                        continue;
                    }
                }
                do {
                    if (--waiting < 0) {
                        return;
                    }
                } while (!(ranges[waiting] < left));
                node = postponed[waiting];
            }
        }

        /** Keeps a node for later, above so many others. */
        private void postpone(int waiting, int node, double range) {
            if (waiting == postponed.length) {
                postponed = Arrays.copyOf(postponed, 2 * waiting);
                ranges = Arrays.copyOf(ranges, 2 * waiting);
            }
            postponed[waiting] = node;
            ranges[waiting] = range;
        }

        /** Shows the items whose own boxes are in range. */
        final LeafVisitor eachItem(Visitor visitor) {
            return (first, end, reach) -> {
                double left = reach;
                for (int i = first; i < end; i++) {
                    if (range(itemBoxes, 6 * i) < left) {
                        left = visitor.visit(items[i]);
                    }
                }
                return left;
            };
        }
    }

    /** Casts any number of rays, one at a time, and allocates nothing. */
    public final class Ray extends Descent {
        // Where the ray starts as seen from a box's least limits, and from its greatest. Moving it stands for growing
        // the box.
        private double lowX;
        private double lowY;
        private double lowZ;
        private double highX;
        private double highY;
        private double highZ;
        private double perX;
        private double perY;
        private double perZ;

        /** Shows the leaves whose boxes, grown by a margin, it enters within reach, roughly the first first. */
        public void cast(Vector3dc origin, Vector3dc direction, double margin, double reach, LeafVisitor visitor) {
            perX = direction.x() == 0 ? STANDSTILL : 1 / direction.x();
            perY = direction.y() == 0 ? STANDSTILL : 1 / direction.y();
            perZ = direction.z() == 0 ? STANDSTILL : 1 / direction.z();
            double grown = margin + ROUNDING;
            lowX = origin.x() + grown;
            lowY = origin.y() + grown;
            lowZ = origin.z() + grown;
            highX = origin.x() - grown;
            highY = origin.y() - grown;
            highZ = origin.z() - grown;
            descend(reach, visitor);
        }

        @Override
        double range(float[] boxes, int at) {
            double west = (boxes[at] - lowX) * perX;
            double down = (boxes[at + 1] - lowY) * perY;
            double north = (boxes[at + 2] - lowZ) * perZ;
            double east = (boxes[at + 3] - highX) * perX;
            double up = (boxes[at + 4] - highY) * perY;
            double south = (boxes[at + 5] - highZ) * perZ;
            double enters =
                    Math.max(Math.max(Math.min(west, east), Math.min(down, up)), Math.max(Math.min(north, south), 0));
            double leaves = Math.min(Math.min(Math.max(west, east), Math.max(down, up)), Math.max(north, south));
            return enters <= leaves ? enters : Double.POSITIVE_INFINITY;
        }
    }

    private static final int LEAF_ITEMS = 6;
    private static final int INNER = -1;
    private static final int BITS_PER_AXIS = 10;

    /** Stands for the inverse of a speed of zero, as infinity times zero is no number. */
    private static final double STANDSTILL = 1e100;

    /** Boxes grow by this for a ray, so that rounding cannot carry it past one that it grazes. */
    private static final double ROUNDING = 1e-7;

    private final int[] items;
    private final float[] itemBoxes;
    /** For a leaf, its first item and the end of its items; for any other node, the first of its two children and INNER. */
    private final int[] nodes;

    private final float[] nodeBoxes;

    public BoxTree(int[] members, Boxes boxes) {
        itemBoxes = new float[6 * members.length];
        for (int i = 0; i < members.length; i++) {
            boxes.store(members[i], itemBoxes, 6 * i);
        }
        long[] order = mortonOrder();
        items = new int[members.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = members[(int) order[i]];
            boxes.store(items[i], itemBoxes, 6 * i);
        }
        IntList built = new IntList();
        addNode(built, 0, items.length);
        split(order, 0, built);
        nodes = built.toArray();
        nodeBoxes = new float[3 * nodes.length];
        for (int node = nodes.length / 2 - 1; node >= 0; node--) {
            if (isLeaf(node)) {
                enclose(itemBoxes, nodes[2 * node], nodes[2 * node + 1], nodeBoxes, node);
            } else {
                System.arraycopy(nodeBoxes, 6 * nodes[2 * node], nodeBoxes, 6 * node, 6);
                grow(nodeBoxes, node, nodeBoxes, nodes[2 * node] + 1);
            }
        }
    }

    public static void store(Vector3fc min, Vector3fc max, float[] into, int at) {
        for (int axis = 0; axis < 3; axis++) {
            into[at + axis] = min.get(axis);
            into[at + 3 + axis] = max.get(axis);
        }
    }

    /** Items that are near each other have places that are too. */
    public int itemAt(int place) {
        return items[place];
    }

    /** The items whose boxes meet the box round two points, grown by a margin. */
    public int[] near(Vector3dc a, Vector3dc b, double margin) {
        double[] box = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(a.get(axis), b.get(axis)) - margin;
            box[3 + axis] = Math.max(a.get(axis), b.get(axis)) + margin;
        }
        IntList found = new IntList();
        search(0, box, found);
        return found.toArray();
    }

    /** Shows the items whose boxes lie within reach of a point, roughly the nearest first. */
    public void around(Vector3dc point, double reach, Visitor visitor) {
        double x = point.x();
        double y = point.y();
        double z = point.z();
        Descent descent = new Descent() {
            @Override
            double range(float[] boxes, int at) {
                return Math.sqrt(squaredGap(boxes, at, x, y, z));
            }
        };
        descent.descend(reach, descent.eachItem(visitor));
    }

    /** Shows the items whose boxes, grown by a margin, a ray enters within reach, roughly the first first. */
    public void along(Vector3dc origin, Vector3dc direction, double margin, double reach, Visitor visitor) {
        Ray ray = new Ray();
        ray.cast(origin, direction, margin, reach, ray.eachItem(visitor));
    }

    private void search(int node, double[] box, IntList found) {
        if (!meets(nodeBoxes, 6 * node, box)) {
            return;
        }
        if (!isLeaf(node)) {
            search(nodes[2 * node], box, found);
            search(nodes[2 * node] + 1, box, found);
            return;
        }
        for (int i = nodes[2 * node]; i < nodes[2 * node + 1]; i++) {
            if (meets(itemBoxes, 6 * i, box)) {
                found.add(items[i]);
            }
        }
    }

    /** Each item's place on the curve, above its index. */
    private long[] mortonOrder() {
        long[] order = new long[itemBoxes.length / 6];
        float[] whole = new float[6];
        enclose(itemBoxes, 0, order.length, whole, 0);
        double side = Math.max(whole[3] - whole[0], Math.max(whole[4] - whole[1], whole[5] - whole[2]));
        double scale = ((1 << BITS_PER_AXIS) - 1) / side;
        for (int i = 0; i < order.length; i++) {
            long code = 0;
            for (int axis = 0; axis < 3; axis++) {
                double middle = (itemBoxes[6 * i + axis] + itemBoxes[6 * i + 3 + axis]) / 2.0;
                code |= spread((int) ((middle - whole[axis]) * scale)) << axis;
            }
            order[i] = code << Integer.SIZE | i;
        }
        return sortedByPlace(order);
    }

    /** A radix sort, which is several times quicker than a general one for all but the smallest trees. */
    private static long[] sortedByPlace(long[] order) {
        if (order.length < 1 << BITS_PER_AXIS) {
            Arrays.sort(order);
            return order;
        }
        long[] from = order;
        long[] to = new long[order.length];
        int digits = 1 << BITS_PER_AXIS;
        for (int shift = Integer.SIZE; shift < Integer.SIZE + 3 * BITS_PER_AXIS; shift += BITS_PER_AXIS) {
            int[] starts = new int[digits + 1];
            for (long item : from) {
                starts[((int) (item >>> shift) & (digits - 1)) + 1]++;
            }
            for (int digit = 0; digit < digits; digit++) {
                starts[digit + 1] += starts[digit];
            }
            for (long item : from) {
                to[starts[(int) (item >>> shift) & (digits - 1)]++] = item;
            }
            long[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    /** Puts two zeros between each of ten bits. */
    private static long spread(int bits) {
        long wide = (bits * 0x10001L) & 0xFF0000FFL;
        wide = (wide * 0x101L) & 0x0F00F00FL;
        wide = (wide * 0x11L) & 0xC30C30C3L;
        return (wide * 0x5L) & 0x49249249L;
    }

    /** Parts the items where the highest bit in which they differ turns to 1. */
    private static void split(long[] order, int node, IntList nodes) {
        int first = nodes.get(2 * node);
        int end = nodes.get(2 * node + 1);
        if (end - first > LEAF_ITEMS) {
            long bit = Long.highestOneBit(order[first] ^ order[end - 1]);
            int found = Arrays.binarySearch(order, first, end, order[end - 1] & -bit);
            int middle = found < 0 ? ~found : found;
            int child = nodes.size() / 2;
            nodes.set(2 * node, child);
            nodes.set(2 * node + 1, INNER);
            // Side by side, as their boxes are always read together.
            addNode(nodes, first, middle);
            addNode(nodes, middle, end);
            split(order, child, nodes);
            split(order, child + 1, nodes);
        }
    }

    private static void addNode(IntList nodes, int firstItem, int endItem) {
        nodes.add(firstItem);
        nodes.add(endItem);
    }

    int nodeCount() {
        return nodes.length / 2;
    }

    /** One of the six numbers of a node's box. */
    float limit(int node, int index) {
        return nodeBoxes[6 * node + index];
    }

    /** A leaf's first place, or any other node's first child. */
    int first(int node) {
        return nodes[2 * node];
    }

    int end(int leaf) {
        return nodes[2 * leaf + 1];
    }

    boolean isLeaf(int node) {
        return nodes[2 * node + 1] != INNER;
    }

    private static void enclose(float[] boxes, int first, int end, float[] into, int index) {
        Arrays.fill(into, 6 * index, 6 * index + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(into, 6 * index + 3, 6 * index + 6, Float.NEGATIVE_INFINITY);
        for (int i = first; i < end; i++) {
            grow(into, index, boxes, i);
        }
    }

    private static void grow(float[] boxes, int index, float[] others, int other) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * index + axis] = Math.min(boxes[6 * index + axis], others[6 * other + axis]);
            boxes[6 * index + 3 + axis] = Math.max(boxes[6 * index + 3 + axis], others[6 * other + 3 + axis]);
        }
    }

    private static double squaredGap(float[] boxes, int at, double x, double y, double z) {
        double east = Math.max(0, Math.max(boxes[at] - x, x - boxes[at + 3]));
        double up = Math.max(0, Math.max(boxes[at + 1] - y, y - boxes[at + 4]));
        double south = Math.max(0, Math.max(boxes[at + 2] - z, z - boxes[at + 5]));
        return east * east + up * up + south * south;
    }

    private static boolean meets(float[] boxes, int at, double[] box) {
        return boxes[at] <= box[3]
                && boxes[at + 3] >= box[0]
                && boxes[at + 2] <= box[5]
                && boxes[at + 5] >= box[2]
                && boxes[at + 1] <= box[4]
                && boxes[at + 4] >= box[1];
    }
}
