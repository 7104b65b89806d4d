package dev.pcg.internal;

import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * A {@link BoxTree}'s nodes, rounded outward to a grid and packed into two longs each, for the many small queries of a
 * game's step. Two subtractions then compare all six limits of a box.
 *
 * <p>The longs hold six lanes of 16 bits, and then a link of 32. The lanes are the box's margins within the grid, below it
 * on each axis and then above it. The top bit of each is kept clear, to catch the borrow.
 */
public final class PackedBoxTree {
    /** An inner node has up to so many children here, side by side. Leaves with no items make up the number. */
    private static final int GROUP = 4;

    private static final int NONE = -1;
    private static final int LANE_BITS = 16;
    private static final int LAST_LINE = 0x7FFF;
    private static final long BORROWS = 0x8000_8000_8000_8000L;
    private static final long LINK = 0xFFFF_FFFF_0000_0000L;

    /** An inner node's link is the complement of where its children start. A leaf's is its first place, and then its count. */
    private static final int COUNT_BITS = 3;

    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

    /** Finds the leaves that reach into a ball, any number of times. It serves one thread, and reuses its memory. */
    public final class Ball {
        /** Where each group starts that is to be tested. */
        private int[] groups = new int[64];

        private int[] leaves = new int[64];

        /** Shows them in no useful order, and perhaps some that come very close. What the visitor returns is ignored. */
        public void visit(Vector3dc centre, double radius, BoxTree.LeafVisitor visitor) {
            double x = (centre.x() - corner[0]) * linesToMetre;
            double y = (centre.y() - corner[1]) * linesToMetre;
            double z = (centre.z() - corner[2]) * linesToMetre;
            double reach = radius * linesToMetre + 1;
            // A box meets the ball's own if none of its margins is more than the ball's far side would have.
            int found = findLeaves(
                    lanes(x + reach, y + reach, z + reach, LAST_LINE - x + reach) | BORROWS,
                    lanes(LAST_LINE - y + reach, LAST_LINE - z + reach, 0, 0) | BORROWS);
            int kept = 0;
            for (int i = 0; i < found; i++) {
                long first = nodes[leaves[i]];
                long second = nodes[leaves[i] + 1];
                double east = gap(x, lane(first, 0), lane(first, 3));
                double up = gap(y, lane(first, 1), lane(second, 0));
                double south = gap(z, lane(first, 2), lane(second, 1));
                leaves[kept] = link(second);
                kept += east * east + up * up + south * south < reach * reach ? 1 : 0;
            }
            for (int i = 0; i < kept; i++) {
                int place = leaves[i] >>> COUNT_BITS;
                visitor.visit(place, place + (leaves[i] & COUNT_MASK), Double.POSITIVE_INFINITY);
            }
        }

        /** Goes breadth first, and counts in place of branching, as a processor cannot guess which boxes are met. */
        private int findLeaves(long firstLimits, long secondLimits) {
            int queued = 1;
            int found = 0;
            groups[0] = 0;
            for (int next = 0; next < queued; next++) {
                if (Math.max(queued, found) + GROUP > groups.length) {
                    groups = Arrays.copyOf(groups, 2 * groups.length);
                    leaves = Arrays.copyOf(leaves, groups.length);
                }
                int group = groups[next];
                for (int member = 0; member < GROUP; member++) {
                    int at = group + 2 * member;
                    long second = nodes[at + 1];
                    long borrowed = BORROWS & ~((firstLimits - nodes[at]) & ((secondLimits - second) | LINK));
                    int meets = (int) (((borrowed >>> 1) - 1) >>> 63);
                    int isInner = link(second) >>> 31;
                    groups[queued] = ~link(second);
                    queued += meets & isInner;
                    leaves[found] = at;
                    found += meets & ~isInner;
                }
            }
            return found;
        }
    }

    private final long[] nodes;
    private final double[] corner = new double[3];
    private final double linesToMetre;

    public PackedBoxTree(BoxTree tree) {
        double side = Float.MIN_NORMAL;
        for (int axis = 0; axis < 3; axis++) {
            corner[axis] = tree.limit(0, axis);
            side = Math.max(side, tree.limit(0, 3 + axis) - corner[axis]);
        }
        linesToMetre = LAST_LINE / side;
        IntList built = new IntList();
        addChildren(tree, 0, built);
        nodes = new long[built.size()];
        for (int at = 0; at < nodes.length; at += 2) {
            int node = built.get(at);
            nodes[at] =
                    lanes(margin(tree, node, 0), margin(tree, node, 1), margin(tree, node, 2), margin(tree, node, 3));
            nodes[at + 1] = lanes(margin(tree, node, 4), margin(tree, node, 5), 0, 0)
                    | (long) built.get(at + 1) << Integer.SIZE;
        }
    }

    /** Adds a node's group and all below it, each member as its node in the tree and its link. Returns where it starts. */
    private static int addChildren(BoxTree tree, int parent, IntList built) {
        int start = built.size();
        int[] members = nearestBelow(tree, parent);
        for (int node : members) {
            built.add(node);
            built.add(0);
        }
        for (int member = 0; member < GROUP && members[member] != NONE; member++) {
            int node = members[member];
            int link = tree.isLeaf(node)
                    ? tree.first(node) << COUNT_BITS | (tree.end(node) - tree.first(node))
                    : ~addChildren(tree, node, built);
            built.set(start + 2 * member + 1, link);
        }
        return start;
    }

    /** Puts children in place of their parents, the highest first, until they fill a group or all are leaves. */
    private static int[] nearestBelow(BoxTree tree, int parent) {
        int[] members = new int[GROUP];
        Arrays.fill(members, NONE);
        members[0] = parent;
        for (int size = 1, member = 0; size < GROUP && member < size; ) {
            int node = members[member];
            if (tree.isLeaf(node)) {
                member++;
            } else {
                System.arraycopy(members, member + 1, members, member, size - member - 1);
                members[size - 1] = tree.first(node);
                members[size++] = tree.first(node) + 1;
            }
        }
        return members;
    }

    private double margin(BoxTree tree, int node, int lane) {
        if (node == NONE) {
            return LAST_LINE;
        }
        double line = (tree.limit(node, lane) - corner[lane % 3]) * linesToMetre;
        return lane < 3 ? line : LAST_LINE - line;
    }

    private static long lanes(double first, double second, double third, double fourth) {
        return ((line(fourth) << LANE_BITS | line(third)) << LANE_BITS | line(second)) << LANE_BITS | line(first);
    }

    private static long line(double place) {
        return (int) Math.max(0, Math.min(LAST_LINE, place));
    }

    private static int lane(long lanes, int index) {
        return (int) (lanes >>> (index * LANE_BITS)) & LAST_LINE;
    }

    private static int link(long second) {
        return (int) (second >> Integer.SIZE);
    }

    private static double gap(double place, int marginBelow, int marginAbove) {
        return Math.max(0, Math.max(marginBelow - place, place - (LAST_LINE - marginAbove)));
    }
}
