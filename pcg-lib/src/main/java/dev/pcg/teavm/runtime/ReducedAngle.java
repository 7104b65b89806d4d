package dev.pcg.teavm.runtime;

import java.math.BigInteger;

/** An angle as a number of right angles and a rest of at most half of one, which is {@code head + tail}. */
record ReducedAngle(int quadrant, double head, double tail) {
    private static final double TWO_OVER_PI = 0.6366197723675814;
    /** A right angle in three parts of 33 bits, and what is left of it after each. */
    private static final double[] PARTS = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21};

    private static final double[] RESTS = {6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32};
    /** A right angle again, in digits of 24 bits. */
    private static final double[] RIGHT_ANGLE = {
        1.570796251296997, 7.549789415861596e-08, 5.390302529957765e-15, 3.282003415807913e-22, 1.270655753080676e-29
    };

    private static final String TWO_OVER_PI_IN_HEX =
            "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A424DD2E006492EEA09D1921C"
                    + "FE1DEB1CB129A73EE88235F52EBB4484E99C7026B45F7E413991D639835339F49C845F8BBDF9283B1FF897FFDE05980F"
                    + "EF2F118B5A0A6D1F6D367ECF27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F78A5292EA6BFB5FB11F8D5D08"
                    + "56033046FC7B6BABF0CFBC209AF4361DA9E391615EE61B086599855F14A068408DFFD8804D73273106061556CA73A8C9"
                    + "60E27BC08C6B";
    private static final int RADIX = 1 << 24;

    /** For a finite angle. */
    static ReducedAngle of(double angle) {
        int size = Bits.size(angle);
        if (size <= 0x3FE921FB) {
            return new ReducedAngle(0, angle, 0);
        }
        ReducedAngle positive = size <= 0x413921FB ? ofModerate(Math.abs(angle), size) : ofLarge(Math.abs(angle), size);
        return angle > 0 ? positive : new ReducedAngle(-positive.quadrant & 3, -positive.head, -positive.tail);
    }

    /** Cody and Waite's method, which takes another part of the right angle whenever many bits have cancelled. */
    private static ReducedAngle ofModerate(double angle, int size) {
        boolean isNearOne = size < 0x4002D97C;
        int count = isNearOne ? 1 : (int) (angle * TWO_OVER_PI + 0.5);
        double rest = angle - count * PARTS[0];
        double excess = count * RESTS[0];
        if (isNearOne && size == 0x3FF921FB) {
            rest -= PARTS[1];
            excess = RESTS[1];
        }
        boolean mayCancel = !isNearOne && (count >= 32 || size == Bits.high(count * (Math.PI / 2)));
        for (int part = 1; mayCancel && part < PARTS.length; part++) {
            if ((size >> 20) - (Bits.size(rest - excess) >> 20) <= (part == 1 ? 16 : 49)) {
                break;
            }
            double before = rest;
            double taken = count * PARTS[part];
            rest = before - taken;
            excess = count * RESTS[part] - ((before - rest) - taken);
        }
        double head = rest - excess;
        return new ReducedAngle(count & 3, head, (rest - head) - excess);
    }

    /** Payne and Hanek's method: only those digits of 2 / pi are multiplied in that reach the last two bits and the fraction. */
    private static ReducedAngle ofLarge(double angle, int size) {
        int exponent = (size >> 20) - 1046;
        long[] digits = new long[3];
        double left = angle * Bits.twoTo(-exponent);
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (long) left;
            left = (left - (double) digits[i]) * RADIX;
        }
        int skipped = Math.max(0, (exponent - 3) / 24);
        // The product's first column counts in units of 2 to this power, and each later one in units 24 bits finer.
        int unit = exponent - 24 * skipped - 24;
        for (int last = RIGHT_ANGLE.length - 1; ; last++) {
            BigInteger product = BigInteger.ZERO;
            for (int column = 0; column <= last; column++) {
                long sum = 0;
                for (int i = 0; i < digits.length; i++) {
                    sum += digits[i] * digitOfTwoOverPi(skipped + column - i);
                }
                product = product.shiftLeft(24).add(BigInteger.valueOf(sum));
            }
            int point = 24 * last - unit;
            BigInteger count = product.add(BigInteger.ONE.shiftLeft(point - 1)).shiftRight(point);
            BigInteger fraction = product.subtract(count.shiftLeft(point));
            // With fewer digits than this, too many have cancelled.
            if (fraction.abs().bitLength() > 24 * (RIGHT_ANGLE.length - 1)) {
                return timesRightAngle(count.intValue() & 3, fraction, point);
            }
        }
    }

    private static long digitOfTwoOverPi(int index) {
        return index < 0 ? 0 : Integer.parseInt(TWO_OVER_PI_IN_HEX.substring(6 * index, 6 * index + 6), 16);
    }

    private static ReducedAngle timesRightAngle(int quadrant, BigInteger fraction, int point) {
        BigInteger size = fraction.abs();
        double[] digits = new double[(point + 23) / 24];
        for (int i = 0; i < digits.length; i++) {
            int shift = 24 * (digits.length - 1 - i);
            digits[i] = (size.shiftRight(shift).intValue() & (RADIX - 1)) * Bits.twoTo(shift - point);
        }
        double[] columns = new double[digits.length];
        double head = 0;
        for (int column = columns.length - 1; column >= 0; column--) {
            for (int i = 0; i < RIGHT_ANGLE.length && i <= column; i++) {
                columns[column] += RIGHT_ANGLE[i] * digits[column - i];
            }
            head += columns[column];
        }
        double tail = -head;
        for (double column : columns) {
            tail += column;
        }
        return new ReducedAngle(quadrant, fraction.signum() * head, fraction.signum() * tail);
    }
}
