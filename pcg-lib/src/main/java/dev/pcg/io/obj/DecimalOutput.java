package dev.pcg.io.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Buffered text that is mostly numbers. Digits are handled eight at a time, one in each byte of a long. */
public final class DecimalOutput {
    private static final long ZEROS = 0x3030303030303030L;
    private static final int EIGHT_DIGITS = 100_000_000;
    /** Seven significant digits leave three decimals below this. */
    private static final float SHORT_BELOW = 10_000;

    /** From here an index and the sign before it no longer fit in a long. */
    private static final int LONG_INDEX = 10_000_000;

    private static final int MOST_CAPACITY = 1 << 16;
    /** Room for six of the largest floats, so that only the start of a line needs to check for space. */
    private static final int LONGEST_LINE = 512;
    /** The factor that gives seven significant digits, by the count of digits before the point. */
    private static final double[] SCALES = {1e6, 1e6, 1e5, 1e4, 1e3};
    /** The digits of each number below 10,000. The first is the lowest byte. */
    private static final int[] FOUR_DIGITS = fourDigits();

    private static final int MEMO_BITS = 10;
    /** The memo costs more than it saves if it misses more often than once in so many bytes. It then rests for some buffers. */
    private static final int BYTES_PER_MISS = 48;

    private static final int MEMO_REST = 15;

    private final OutputStream stream;
    private final int capacity;
    private final byte[] buffer;
    private final ByteBuffer longs;
    private int size;
    /** The text of each index of up to seven digits, from the second byte of a long on. */
    private long[] numerals = {};
    /** The corners of a level's walls use few numbers, over and over. These are the latest, and their texts. */
    private final float[] known = new float[1 << MEMO_BITS];

    private final long[] texts = new long[1 << MEMO_BITS];
    private int misses;
    private int memoRest;

    /** For text of about so many bytes. */
    public DecimalOutput(OutputStream stream, long expected) {
        this.stream = stream;
        capacity = (int) Math.min(MOST_CAPACITY, LONGEST_LINE + expected / 8);
        buffer = new byte[capacity + LONGEST_LINE];
        longs = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        texts[0] = '0';
    }

    public DecimalOutput text(String text) throws IOException {
        for (byte unit : text.getBytes(UTF_8)) {
            startLine((char) unit);
        }
        return this;
    }

    public DecimalOutput startLine(char first) throws IOException {
        if (size >= capacity) {
            flush();
        }
        return letter(first);
    }

    public DecimalOutput letter(char letter) {
        buffer[size++] = (byte) letter;
        return this;
    }

    /** A blank, then the number with no exponent and no trailing zeros. */
    public DecimalOutput number(float value) {
        size = number(value, size);
        return this;
    }

    /** A line such as {@code vt 0.5 1}. */
    public void line(char first, char second, float a, float b) throws IOException {
        endLine(number(b, number(a, startLine(first, second))));
    }

    /** A line such as {@code vn 0 1 0}. The second letter may be 0, for none. */
    public void line(char first, char second, float a, float b, float c) throws IOException {
        endLine(number(c, number(b, number(a, startLine(first, second)))));
    }

    private int startLine(char first, char second) throws IOException {
        int at = startLine(first).size;
        buffer[at] = (byte) second;
        return second == 0 ? at : at + 1;
    }

    private void endLine(int at) {
        buffer[at] = '\n';
        size = at + 1;
    }

    /** Returns where the number ends. */
    private int number(float value, int start) {
        float magnitude = Math.abs(value);
        if (!(magnitude < SHORT_BELOW)) {
            return large(value, start);
        }
        long text = memoRest > 0 ? spell(magnitude) : recall(magnitude);
        buffer[start] = ' ';
        buffer[start + 1] = '-';
        // The sign stays if the number is negative and has not rounded to zero. A branch on that is often mispredicted.
        int at = start + 1 + ((Float.floatToRawIntBits(value) & -((int) text >>> 8 | ((int) text & 15))) >>> 31);
        return put(text, at);
    }

    private long recall(float magnitude) {
        int place = (Float.floatToRawIntBits(magnitude) * 0x9E3779B1) >>> (Integer.SIZE - MEMO_BITS);
        if (known[place] != magnitude) {
            known[place] = magnitude;
            texts[place] = spell(magnitude);
            misses++;
        }
        return texts[place];
    }

    /** Seven digits and a point at most, which fit in a long. */
    private static long spell(float magnitude) {
        int whole = magnitude < 10 ? 1 : magnitude < 100 ? 2 : magnitude < 1000 ? 3 : 4;
        // No float is so near a power of ten that it would round up to it, and so the first of eight digits is 0.
        long digits = digits((int) (magnitude * SCALES[whole] + 0.5)) >>> Byte.SIZE;
        long wholePart = (1L << (Byte.SIZE * whole)) - 1;
        long fraction = (digits & ~wholePart) << Byte.SIZE;
        long text = (digits & wholePart) | fraction | (ZEROS ^ (long) ('0' ^ '.') << (Byte.SIZE * whole));
        return text & -1L >>> (Long.numberOfLeadingZeros(fraction | wholePart) & -Byte.SIZE);
    }

    /** Puts the bytes of a long up to its last that is not 0, and returns their end. */
    private int put(long text, int at) {
        longs.putLong(at, text);
        return at + Long.BYTES - (Long.numberOfLeadingZeros(text) >> 3);
    }

    /** Spells the numbers up to a given one in advance, which pays if each is to be written many times by {@link #face}. */
    public void expectIndices(int most) {
        long[] spelled = new long[Math.min(most + 1, LONG_INDEX)];
        for (int number = 1; number < spelled.length; number++) {
            spelled[number] = numeral(number);
        }
        numerals = spelled;
    }

    private long numeral(int number) {
        if (number < numerals.length) {
            return numerals[number];
        }
        long digits = digits(number);
        return (digits | ZEROS) >>> (Long.numberOfTrailingZeros(digits) & -Byte.SIZE) << Byte.SIZE;
    }

    /** A triangle's line. Vertices count from 0, and each has the number of its normal, which counts from 1. */
    public void face(int a, int b, int c, int[] normals) throws IOException {
        int at = startLine('f').size;
        endLine(corner(c + 1, normals[c], corner(b + 1, normals[b], corner(a + 1, normals[a], at))));
    }

    /** A blank, then {@code vertex/vertex/normal}. Both are 1 or more, and the normal's number is no higher. */
    private int corner(int vertex, int normal, int at) {
        if (vertex >= LONG_INDEX) {
            return ascii(" " + vertex + "/" + vertex + "/" + normal, at);
        }
        long own = numeral(vertex);
        return put(numeral(normal) | '/', put(own | '/', put(own | ' ', at)));
    }

    public void flush() throws IOException {
        stream.write(buffer, 0, size);
        memoRest = misses > size / BYTES_PER_MISS ? MEMO_REST : Math.max(0, memoRest - 1);
        misses = 0;
        size = 0;
    }

    /** With up to three decimals. */
    private int large(float value, int start) {
        if (!(Math.abs(value) < EIGHT_DIGITS / 1000 - 1)) {
            BigDecimal rounded = new BigDecimal(value).setScale(3, RoundingMode.HALF_UP);
            return ascii(" " + rounded.stripTrailingZeros().toPlainString(), start);
        }
        long digits = digits((int) (Math.abs(value) * 1e3 + 0.5));
        int at = put((digits | ZEROS) & 0xFF_FFFF_FFFFL, ascii(value < 0 ? " -" : " ", start));
        long fraction = digits >>> 40;
        return fraction == 0
                ? at
                : put(((fraction | ZEROS) & -1L >>> (Long.numberOfLeadingZeros(fraction) & -Byte.SIZE)) << 8 | '.', at);
    }

    private int ascii(String text, int at) {
        for (int i = 0; i < text.length(); i++) {
            buffer[at + i] = (byte) text.charAt(i);
        }
        return at + text.length();
    }

    /** The first digit is the lowest byte. */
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
