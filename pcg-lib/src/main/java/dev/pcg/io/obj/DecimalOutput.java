package dev.pcg.io.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Buffered text that is mostly numbers. Digits are worked out eight at a time, one in each byte of a long. */
public final class DecimalOutput {
    private static final long ZEROS = 0x3030303030303030L;
    private static final int EIGHT_DIGITS = 100_000_000;
    private static final int CAPACITY = 1 << 16;
    /** Room for six of the largest floats, so that only the start of a line needs to check for space. */
    private static final int LONGEST_LINE = 512;
    /** The factor that gives seven significant digits, by the count of digits before the point. */
    private static final double[] SCALES = {1e6, 1e6, 1e5, 1e4, 1e3};

    private final OutputStream stream;
    private final byte[] buffer = new byte[CAPACITY + LONGEST_LINE];
    private final ByteBuffer longs = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    private int size;
    /** The text of each index of up to seven digits, from the second byte of a long on. */
    private long[] numerals = {};

    public DecimalOutput(OutputStream stream) {
        this.stream = stream;
    }

    public DecimalOutput text(String text) throws IOException {
        for (byte unit : text.getBytes(UTF_8)) {
            startLine((char) unit);
        }
        return this;
    }

    public DecimalOutput startLine(char first) throws IOException {
        if (size >= CAPACITY) {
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
        float magnitude = Math.abs(value);
        if (!(magnitude < 99_999)) {
            return large(value);
        }
        int whole = magnitude < 10 ? 1 : magnitude < 100 ? 2 : magnitude < 1000 ? 3 : 4;
        int scaled = (int) (magnitude * SCALES[whole] + 0.5);
        long digits = digits(scaled);
        int at = size;
        buffer[at] = ' ';
        buffer[at + 1] = '-';
        // The sign stays if the number is negative and has not rounded to zero. A branch on that is often mispredicted.
        at += 1 + ((Float.floatToRawIntBits(value) & -scaled) >>> 31);
        // The first of the eight digits is needed only when rounding carries, or from 10,000 up.
        int unused = scaled < EIGHT_DIGITS / 10 ? 1 : 0;
        longs.putLong(at, (digits | ZEROS) >>> (8 * unused));
        at += whole + 1 - unused;
        long fraction = digits >>> (8 * (whole + 1));
        longs.putLong(at, (fraction | ZEROS) << 8 | '.');
        size = fraction == 0 ? at : at + 9 - (Long.numberOfLeadingZeros(fraction) >> 3);
        return this;
    }

    /** Spells the numbers up to a given one in advance, as each is then written many times by {@link #corner}. */
    public void expectIndices(int most) {
        numerals = new long[Math.min(most + 1, EIGHT_DIGITS / 10)];
        for (int number = 1; number < numerals.length; number++) {
            long digits = digits(number);
            numerals[number] = (digits | ZEROS) >>> (Long.numberOfTrailingZeros(digits) & 56) << 8;
        }
    }

    /** A blank, then {@code vertex/vertex/normal}. Both are 1 or more, and the normal's number is no higher. */
    public void corner(int vertex, int normal) {
        if (vertex >= numerals.length) {
            ascii(" " + vertex + "/" + vertex + "/" + normal);
            return;
        }
        size = whole('/', numerals[normal], whole('/', numerals[vertex], whole(' ', numerals[vertex], size)));
    }

    public void flush() throws IOException {
        stream.write(buffer, 0, size);
        size = 0;
    }

    private int whole(char before, long numeral, int at) {
        longs.putLong(at, numeral | before);
        return at + 8 - (Long.numberOfLeadingZeros(numeral) >> 3);
    }

    private DecimalOutput large(float value) {
        return ascii(" "
                + new BigDecimal(value)
                        .setScale(3, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString());
    }

    private DecimalOutput ascii(String text) {
        text.chars().forEach(unit -> letter((char) unit));
        return this;
    }

    /** Halves the number three times over, dividing every part at once by multiplying. The first digit is the lowest byte. */
    private static long digits(int number) {
        int high = number / 10_000;
        long fours = high | (long) (number - 10_000 * high) << 32;
        long hundreds = (fours * 10_486) >>> 20 & 0x7F0000007FL;
        long twos = hundreds | (fours - 100 * hundreds) << 16;
        long tens = (twos * 103) >>> 10 & 0x000F000F000F000FL;
        return tens | (twos - 10 * tens) << 8;
    }
}
