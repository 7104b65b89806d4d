package dev.pcg.io.text;

/** Spells numbers as the words of a {@link TextBuffer}: eight letters at a time, one in each byte of a long. */
public final class Digits {
    /** A whole number below this fits in a word. */
    public static final int EIGHT_DIGITS = 100_000_000;
    /** Seven significant digits leave three decimals below this. */
    public static final float SHORT_BELOW = 10_000;

    private static final long ZEROS = 0x3030303030303030L;
    private static final long LAST_DIGIT = 1L << 56;
    /** The digits of each number below 10,000. The first is the lowest byte. */
    private static final int[] FOUR_DIGITS = fourDigits();

    /** The factor that gives seven significant digits, by the count of digits before the point. */
    private static final double[] SCALES = {1e6, 1e6, 1e5, 1e4, 1e3};

    private Digits() {}

    /** Of a number from 0 up to {@link #EIGHT_DIGITS}. */
    public static long whole(int number) {
        long digits = digits(number);
        return (digits | ZEROS) >>> (Long.numberOfTrailingZeros(digits | LAST_DIGIT) & -Byte.SIZE);
    }

    /** Of a number from 0 up to {@link #SHORT_BELOW}, rounded to seven digits, with no trailing zeros. */
    public static long rounded(float magnitude) {
        return withPoint(unpacked(scaled(magnitude)));
    }

    /**
     * The same for the magnitudes of some numbers. Each step has a loop of its own, in which a processor can work on many
     * numbers at once.
     *
     * @return false if one is too large
     */
    public static boolean rounded(float[] numbers, int count, long[] words) {
        for (int i = 0; i < count; i++) {
            float magnitude = Math.abs(numbers[i]);
            if (!(magnitude < SHORT_BELOW)) {
                return false;
            }
            words[i] = scaled(magnitude);
        }
        for (int i = 0; i < count; i++) {
            words[i] = unpacked(words[i]);
        }
        for (int i = 0; i < count; i++) {
            words[i] = withPoint(words[i]);
        }
        return true;
    }

    /** What follows the point, from 1 up to {@link #EIGHT_DIGITS} hundred-millionths, with no trailing zeros. */
    public static long decimals(int fraction) {
        long digits = digits(fraction);
        return (digits | ZEROS) & -1L >>> (Long.numberOfLeadingZeros(digits) & -Byte.SIZE);
    }

    /** By the signs of differences, as branches would often be mispredicted. */
    static int placesBeforePoint(int whole) {
        return 1 + ((9 - whole) >>> 31) + ((99 - whole) >>> 31) + ((999 - whole) >>> 31);
    }

    /** Its seven digits as a whole number, above a byte that says how many of them come before the point. */
    private static long scaled(float magnitude) {
        int places = placesBeforePoint((int) magnitude);
        // No float is so near a power of ten that it would round up to it.
        return (long) (int) (magnitude * SCALES[places] + 0.5) << Byte.SIZE | places;
    }

    /** The same with a byte for each digit. */
    private static long unpacked(long scaled) {
        return digits((int) (scaled >>> Byte.SIZE)) | (scaled & 0xFF);
    }

    private static long withPoint(long unpacked) {
        int bitsBefore = Byte.SIZE * (int) (unpacked & 0xFF);
        long digits = unpacked >>> Byte.SIZE;
        long wholePart = (1L << bitsBefore) - 1;
        long fraction = (digits & ~wholePart) << Byte.SIZE;
        long text = (digits & wholePart) | fraction | (ZEROS ^ (long) ('0' ^ '.') << bitsBefore);
        return text & -1L >>> (Long.numberOfLeadingZeros(fraction | wholePart) & -Byte.SIZE);
    }

    /** The values of all eight. */
    private static long digits(int number) {
        int high = number / 10_000;
        return FOUR_DIGITS[high] | (long) FOUR_DIGITS[number - 10_000 * high] << Integer.SIZE;
    }

    private static int[] fourDigits() {
        int[] digits = new int[10_000];
        for (int number = 1; number < digits.length; number++) {
            digits[number] = digits[number / 10] >> Byte.SIZE | (number % 10) << 24;
        }
        return digits;
    }
}
