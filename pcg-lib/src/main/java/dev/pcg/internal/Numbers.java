package dev.pcg.internal;

import java.util.stream.DoubleStream;

/** Arithmetic whose last bit differs between the class libraries of JDKs, Android and TeaVM, and so is our own. */
public final class Numbers {
    private static final double RADIANS_PER_DEGREE = 0.017453292519943295;

    private Numbers() {}

    public static double radians(double degrees) {
        return degrees * RADIANS_PER_DEGREE;
    }

    /** Kahan's sum, for finite numbers. */
    public static double sum(DoubleStream numbers) {
        double sum = 0;
        double excess = 0;
        for (double number : numbers.toArray()) {
            double corrected = number - excess;
            double next = sum + corrected;
            excess = (next - sum) - corrected;
            sum = next;
        }
        return sum - excess;
    }

    /** Zero if there are none. */
    public static double mean(DoubleStream numbers) {
        double[] all = numbers.toArray();
        return all.length == 0 ? 0 : sum(DoubleStream.of(all)) / all.length;
    }
}
