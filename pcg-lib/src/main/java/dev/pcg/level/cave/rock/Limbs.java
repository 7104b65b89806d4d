package dev.pcg.level.cave.rock;

import java.util.ArrayList;
import java.util.List;

/** The limbs that matter in one upright column of a chamber, and the heights between which they do. */
final class Limbs {
    private static final Limbs NONE = new Limbs(List.of(), 0);

    private final Limb[] limbs;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    private Limbs(List<Limb> near, double margin) {
        limbs = near.toArray(new Limb[0]);
        for (Limb limb : limbs) {
            lowest = Math.min(lowest, limb.lowest() - margin);
            highest = Math.max(highest, limb.highest() + margin);
        }
    }

    /** Those that come within a margin of the column with a radius round a place. */
    static Limbs near(List<Limb> all, double x, double z, double radius, double margin) {
        List<Limb> near = new ArrayList<>(0);
        for (Limb limb : all) {
            if (limb.isNear(x, z, radius + margin)) {
                near.add(limb);
            }
        }
        return near.isEmpty() ? NONE : new Limbs(near, margin);
    }

    boolean reach(double y) {
        return y > lowest && y < highest;
    }

    /** The least distance to any of them; below zero within one. */
    double distance(double x, double y, double z) {
        double least = Double.POSITIVE_INFINITY;
        for (Limb limb : limbs) {
            least = Math.min(least, limb.distance(x, y, z));
        }
        return least;
    }
}
