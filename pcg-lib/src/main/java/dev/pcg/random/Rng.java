package dev.pcg.random;

import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** SplitMix64 (Steele, Lea and Flood). Not for sharing between threads; get one from {@code Seed.rng()}. */
public final class Rng {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Rng(long state) {
        this.state = state;
    }

    /** Scrambles 64 bits, one to one: the first draw of a stream that starts there. */
    public static long mix(long bits) {
        long z = bits + GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** A stream that is made with this number goes on as this one will. */
    public long state() {
        return state;
    }

    public long nextLong() {
        long bits = mix(state);
        state += GAMMA;
        return bits;
    }

    /** From 0 up to but not including {@code bound}, in one draw; the bias is below one in 2^32. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
    }

    /** From {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /** From 0 up to but not including 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** From {@code min} up to {@code max}. */
    public double uniform(double min, double max) {
        return min + (max - min) * nextDouble();
    }

    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public void shuffle(List<?> items) {
        for (int last = items.size() - 1; last > 0; last--) {
            Collections.swap(items, last, below(last + 1));
        }
    }

    /** A direction, even over the sphere. Marsaglia's method needs no trigonometry, so it is exact everywhere. */
    public Vector3d unitVector() {
        return unitVector(new Vector3d());
    }

    /** The same, written into a vector of the caller's. */
    public Vector3d unitVector(Vector3d result) {
        while (true) {
            double u = uniform(-1, 1);
            double v = uniform(-1, 1);
            double square = u * u + v * v;
            if (square < 1) {
                double scale = 2 * Math.sqrt(1 - square);
                return result.set(u * scale, v * scale, 1 - 2 * square);
            }
        }
    }
}
