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
    private static final int MOST_CAPACITY = 1 << 16;
    /** Room for six of the largest floats, so that only the start of a line needs to check for space. */
    private static final int LONGEST_LINE = 512;
    /** The factor that gives seven significant digits, by the count of digits before the point. */
    private static final double[] SCALES = {1e6, 1e6, 1e5, 1e4, 1e3};
    /** The digits of each number below 10,000. The first is the lowest byte. */
    private static final int[] FOUR_DIGITS = fourDigits();

    private static final int MEMO_BITS = 9;
    /** After so many numbers in a row that were not in the memo, only one in so many is put there. */
    private static final int PATIENCE = 64;

    private final OutputStream stream;
    private final int capacity;
    private final byte[] buffer;
    private final ByteBuffer longs;
    private int size;
    /** The text of each index of up to seven digits, from the second byte of a long on. */
    private long[] numerals = {};
    /**
     * The corners of a level's walls use few numbers, over and over. Each has two longs here: 11 bytes of text, its
     * length, and the bits of the float.
     */
    private final long[] memo = new long[2 << MEMO_BITS];

    private int misses;

    /** For text of about so many bytes. */
    public DecimalOutput(OutputStream stream, long expected) {
        this.stream = stream;
        capacity = (int) Math.min(MOST_CAPACITY, LONGEST_LINE + expected / 8);
        buffer = new byte[capacity + LONGEST_LINE];
        longs = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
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
    private int number(float value, int at) {
        int key = Float.floatToRawIntBits(value);
        int place = key * 0x9E3779B1 >>> -MEMO_BITS << 1;
        long rest = memo[place + 1];
        if ((int) (rest >> Integer.SIZE) == key && rest != 0) {
            misses = 0;
            longs.putLong(at, memo[place]).putLong(at + Long.BYTES, rest);
            return at + ((int) rest >>> 24);
        }
        if (!(Math.abs(value) < 99_999)) {
            return ascii(" " + large(value), at);
        }
        int end = spell(value, at);
        if (++misses < PATIENCE || misses % PATIENCE == 0) {
            memo[place] = longs.getLong(at);
            memo[place + 1] = (long) key << Integer.SIZE | (end - at) << 24 | longs.getInt(at + Long.BYTES) & 0xFFFFFF;
        }
        return end;
    }

    private int spell(float value, int start) {
        float magnitude = Math.abs(value);
        int whole = magnitude < 10 ? 1 : magnitude < 100 ? 2 : magnitude < 1000 ? 3 : 4;
        int scaled = (int) (magnitude * SCALES[whole] + 0.5);
        long digits = digits(scaled);
        longs.putShort(start, (short) (' ' | '-' << 8));
        // The sign stays if the number is negative and has not rounded to zero. A branch on that is often mispredicted.
        int at = start + 1 + ((Float.floatToRawIntBits(value) & -scaled) >>> 31);
        // The first of the eight digits is needed only when rounding carries, or from 10,000 up.
        int unused = scaled < EIGHT_DIGITS / 10 ? 1 : 0;
        longs.putLong(at, (digits | ZEROS) >>> (8 * unused));
        at += whole + 1 - unused;
        long fraction = digits >>> (8 * (whole + 1));
        longs.putLong(at, (fraction | ZEROS) << 8 | '.');
        int decimals = Long.BYTES - (Long.numberOfLeadingZeros(fraction) >> 3);
        return at + decimals + (-decimals >>> 31);
    }

    /** Spells the numbers up to a given one in advance, as each is then written many times by {@link #face}. */
    public void expectIndices(int most) {
        numerals = new long[Math.min(most + 1, EIGHT_DIGITS / 10)];
        for (int number = 1; number < numerals.length; number++) {
            long digits = digits(number);
            numerals[number] = (digits | ZEROS) >>> (Long.numberOfTrailingZeros(digits) & 56) << 8;
        }
    }

    /** A triangle's line. Vertices count from 0, and each has the number of its normal, which counts from 1. */
    public void face(int a, int b, int c, int[] normals) throws IOException {
        int at = startLine('f').size;
        endLine(corner(c + 1, normals[c], corner(b + 1, normals[b], corner(a + 1, normals[a], at))));
    }

    /** A blank, then {@code vertex/vertex/normal}. Both are 1 or more, and the normal's number is no higher. */
    private int corner(int vertex, int normal, int at) {
        if (vertex >= numerals.length) {
            return ascii(" " + vertex + "/" + vertex + "/" + normal, at);
        }
        return whole('/', numerals[normal], whole('/', numerals[vertex], whole(' ', numerals[vertex], at)));
    }

    public void flush() throws IOException {
        stream.write(buffer, 0, size);
        size = 0;
    }

    private int whole(char before, long numeral, int at) {
        longs.putLong(at, numeral | before);
        return at + 8 - (Long.numberOfLeadingZeros(numeral) >> 3);
    }

    private static String large(float value) {
        return new BigDecimal(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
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
            digits[number] = digits[number / 10] >> Byte.SIZE | number % 10 << 24;
        }
        return digits;
    }
}
