package dev.pcg.teavm.runtime;

import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Methods of the JDK that TeaVM's class library lacks. A browser's script has one thread, so nothing is parallel. */
public final class Missing {
    private Missing() {}

    public static <T> Stream<T> parallelStream(List<T> list) {
        return list.stream();
    }

    public static IntStream parallel(IntStream numbers) {
        return numbers;
    }

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    /** How JOML prints vectors. Its own pattern is one that TeaVM cannot read. */
    public static NumberFormat decimalFormat() {
        return new DecimalFormat("0.000");
    }

    public static long multiplyHigh(long a, long b) {
        long aLow = a & 0xFFFF_FFFFL;
        long bLow = b & 0xFFFF_FFFFL;
        long middle = (a >> 32) * bLow + ((aLow * bLow) >>> 32);
        long carry = aLow * (b >> 32) + (middle & 0xFFFF_FFFFL);
        return (a >> 32) * (b >> 32) + (middle >> 32) + (carry >> 32);
    }
}
