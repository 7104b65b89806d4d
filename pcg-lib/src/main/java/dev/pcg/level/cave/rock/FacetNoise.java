package dev.pcg.level.cave.rock;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import org.joml.Vector3d;

/** Noise from -1 to 1 that is flat on each tetrahedron of a tilted lattice, and so looks chiselled where smooth noise looks molten. */
final class FacetNoise {
    private static final long U = 0xD1B54A32D192ED03L;
    private static final long V = 0xABC98388FB8FAC03L;
    private static final long W = 0x8CB92BA72F3D8DD7L;

    private final long seed;
    private final Vector3d u;
    private final Vector3d v;
    private final Vector3d w;

    /** @param size about the metres from one corner to the next */
    FacetNoise(Rng rng, double size) {
        seed = rng.nextLong();
        Vector3d first = rng.unitVector();
        Vector3d second = Vectors.unit(Vectors.cross(first, rng.unitVector()));
        Vector3d third = Vectors.cross(first, second);
        // The skew of simplex noise, which makes the tetrahedra nearly regular.
        Vector3d skew = new Vector3d(first).add(second).add(third).mul(1.0 / 3);
        u = first.add(skew).mul(0.9 / size);
        v = second.add(skew).mul(0.9 / size);
        w = third.add(skew).mul(0.9 / size);
    }

    double at(double x, double y, double z) {
        double a = u.x * x + u.y * y + u.z * z;
        double b = v.x * x + v.y * y + v.z * z;
        double c = w.x * x + w.y * y + w.z * z;
        double cellA = Math.floor(a);
        double cellB = Math.floor(b);
        double cellC = Math.floor(c);
        a -= cellA;
        b -= cellB;
        c -= cellC;
        long corner = seed + U * (long) cellA + V * (long) cellB + W * (long) cellC;
        long aOverB = Double.doubleToRawLongBits(b - a) >> 63;
        long bOverC = Double.doubleToRawLongBits(c - b) >> 63;
        long aOverC = Double.doubleToRawLongBits(c - a) >> 63;
        long first = (U & aOverB & aOverC) | (V & ~aOverB & bOverC) | (W & ~aOverC & ~bOverC);
        long last = (U & ~aOverB & ~aOverC) | (V & aOverB & ~bOverC) | (W & aOverC & bOverC);
        double most = Math.max(a, Math.max(b, c));
        double least = Math.min(a, Math.min(b, c));
        double middle = a + b + c - most - least;
        return (1 - most) * value(corner)
                + (most - middle) * value(corner + first)
                + (middle - least) * value(corner + U + V + W - last)
                + least * value(corner + U + V + W);
    }

    static double value(long hash) {
        return ((hash ^ (hash >>> 32)) * U) * 0x1p-63;
    }
}
