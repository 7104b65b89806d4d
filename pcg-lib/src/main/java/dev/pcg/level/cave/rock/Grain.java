package dev.pcg.level.cave.rock;

import dev.pcg.random.Rng;

/** What a cave's rock is like everywhere: broad swells, broken facets, and tilted beds that stand out and fall back in turn. */
public final class Grain {
    private static final double SWELL_SIZE = 9;
    private static final double FACET_SIZE = 3.3;
    private static final double FACET_DEPTH = 2.1;
    private static final double BED_THICKNESS = 1.9;
    private static final double LEDGE_DEPTH = 1.1;

    /** The share of a bed in which the wall moves on to the next one. Any less, and a coarse mesh would show steps. */
    private static final double LEDGE_SHARE = 0.55;

    private static final double STEEPEST_DIP = 0.16;

    /** The metres by which swells bend the beds. */
    private static final double FOLD = 0.7;

    private final FacetNoise swells;
    private final FacetNoise facets;
    private final double facetDepth;
    private final double ledgeDepth;
    private final double dipX;
    private final double dipZ;
    private final long bedSeed;

    /** Both amounts go from 0 to 1. */
    public Grain(double roughness, double strata, Rng rng) {
        swells = new FacetNoise(rng, SWELL_SIZE);
        facets = new FacetNoise(rng, FACET_SIZE);
        facetDepth = FACET_DEPTH * roughness;
        ledgeDepth = LEDGE_DEPTH * strata;
        dipX = rng.uniform(-STEEPEST_DIP, STEEPEST_DIP);
        dipZ = rng.uniform(-STEEPEST_DIP, STEEPEST_DIP);
        bedSeed = rng.nextLong();
    }

    /** From -1 to 1. */
    public double swell(double x, double y, double z) {
        return swells.at(x, y, z);
    }

    /** From -1 to 1. */
    public double facet(double x, double y, double z) {
        return facets.at(x, y, z);
    }

    /** The number of the bed that holds a point, with how far up in it the point lies. Even beds are hard. */
    public double bed(double x, double y, double z, double swell) {
        return (y + dipX * x + dipZ * z + FOLD * swell) * (1 / BED_THICKNESS);
    }

    /** From -1 to 1, for a bed's number. */
    public double characterOf(long bed) {
        return FacetNoise.value(bedSeed + bed * 0x9E3779B97F4A7C15L);
    }

    /** The metres by which a wall falls back. */
    double wear(double x, double y, double z, double swell, double facet) {
        double bed = bed(x, y, z, swell);
        double whole = Math.floor(bed);
        double here = softness((long) whole);
        double next = softness((long) whole + 1);
        return facetDepth * facet
                + ledgeDepth * (here + (next - here) * Blend.ease((bed - whole - 1) * (1 / LEDGE_SHARE) + 1));
    }

    /** About the most that the wear changes in a metre. */
    double steepestWear() {
        return 2.6 * facetDepth / FACET_SIZE + 3 * ledgeDepth / (LEDGE_SHARE * BED_THICKNESS);
    }

    private double softness(long bed) {
        return (bed & 1) - 0.5 + 0.5 * characterOf(bed);
    }
}
