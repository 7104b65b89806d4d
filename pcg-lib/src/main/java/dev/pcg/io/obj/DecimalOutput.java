package dev.pcg.io.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.io.text.Digits;
import dev.pcg.io.text.TextBuffer;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The words and numbers of OBJ and MTL files. Numbers have seven significant digits and at least three decimals, with no exponent
 * and no trailing zeros. They come in batches, each of which is first spelled and then laid out, as two small loops run
 * much faster than one large one.
 */
public final class DecimalOutput {
    /** The most numbers in a batch. It is a whole count of pairs and of triples. */
    public static final int BATCH = 384;

    /** A blank, a sign, seven digits and a point, and a share of the line's keyword. */
    private static final int LONGEST_NUMBER = 12;

    private static final int LONGEST_LARGE_NUMBER = 48;
    /** The largest float that rounds to 0. */
    private static final float NEARLY_ZERO = 5e-7f;

    private static final int MEMO_BITS = 10;
    /** The memo costs more than it saves if it misses more often in a batch. It then rests for some batches. */
    private static final int MOST_MISSES = BATCH / 3;

    private static final int MEMO_REST = 31;

    /** Below this, a number's thousandths fit in a word. */
    private static final float THOUSANDTHS_BELOW = 99_999;

    private final TextBuffer buffer;
    private final long[] words = new long[BATCH];

    // The corners of a level's walls use few numbers, over and over. These are the latest.
    private final int[] known = new int[1 << MEMO_BITS];
    private final long[] knownWords = new long[1 << MEMO_BITS];
    private int memoRest;

    public DecimalOutput(TextBuffer buffer) {
        this.buffer = buffer;
        knownWords[0] = '0';
    }

    public DecimalOutput text(String text) throws IOException {
        buffer.append(text.getBytes(UTF_8));
        return this;
    }

    /** A blank, then the number. */
    public DecimalOutput number(float value) throws IOException {
        buffer.endAt(putAny(value, buffer.reserve(LONGEST_LARGE_NUMBER)));
        return this;
    }

    /** Lines such as {@code vt 0.5 1}, from the start of a batch. The keyword has one or two letters. */
    public void lines(String keyword, int numbersInLine, float[] numbers, int count) throws IOException {
        long start = keyword.charAt(0) | (keyword.length() == 1 ? 0 : keyword.charAt(1) << Byte.SIZE);
        if (recall(numbers, count)) {
            linesOfWords(start, numbersInLine, count);
        } else if (Digits.rounded(numbers, count, words)) {
            linesOfMagnitudes(start, numbersInLine, numbers, count);
        } else {
            linesOfAny(start, numbersInLine, numbers, count);
        }
    }

    public void flush() throws IOException {
        buffer.drain();
    }

    /** Takes the word of each number from the memo, with its sign. Says whether that worked. */
    private boolean recall(float[] numbers, int count) {
        if (memoRest > 0) {
            memoRest--;
            return false;
        }
        int misses = 0;
        for (int i = recallKnown(numbers, 0, count); i < count; i = recallKnown(numbers, i, count)) {
            long word = signedWord(numbers[i]);
            if (word == 0 || ++misses > MOST_MISSES) {
                memoRest = MEMO_REST;
                return false;
            }
            int bits = Float.floatToRawIntBits(numbers[i]);
            known[placeOf(bits)] = bits;
            knownWords[placeOf(bits)] = word;
        }
        return true;
    }

    /** Returns where it stopped, at the first number that is not known. */
    private int recallKnown(float[] numbers, int first, int count) {
        for (int i = first; i < count; i++) {
            int bits = Float.floatToRawIntBits(numbers[i]);
            if (known[placeOf(bits)] != bits) {
                return i;
            }
            words[i] = knownWords[placeOf(bits)];
        }
        return count;
    }

    private static int placeOf(int bits) {
        return (bits * 0x9E3779B1) >>> (Integer.SIZE - MEMO_BITS);
    }

    /** 0 if it does not fit. */
    private static long signedWord(float value) {
        long word = Math.abs(value) < Digits.SHORT_BELOW ? Digits.rounded(Math.abs(value)) : 0;
        if (word == 0 || signsOf(value) == 0) {
            return word;
        }
        return Long.numberOfLeadingZeros(word) < Byte.SIZE ? 0 : word << Byte.SIZE | '-';
    }

    /** 1 if it is negative and does not round to zero. A branch on that is often mispredicted. */
    private static int signsOf(float value) {
        return Float.floatToRawIntBits(value + NEARLY_ZERO) >>> 31;
    }

    private void linesOfWords(long start, int numbersInLine, int count) throws IOException {
        int at = buffer.reserve(LONGEST_NUMBER * count);
        for (int i = 0; i < count; i += numbersInLine) {
            at = buffer.putWord(words[i], buffer.putLetter(' ', buffer.putWord(start, at)));
            at = buffer.putWord(words[i + 1], buffer.putLetter(' ', at));
            if (numbersInLine == 3) {
                at = buffer.putWord(words[i + 2], buffer.putLetter(' ', at));
            }
            at = buffer.putLetter('\n', at);
        }
        buffer.endAt(at);
    }

    private void linesOfMagnitudes(long start, int numbersInLine, float[] numbers, int count) throws IOException {
        int at = buffer.reserve(LONGEST_NUMBER * count);
        for (int i = 0; i < count; i += numbersInLine) {
            at = put(numbers[i], words[i], buffer.putWord(start, at));
            at = put(numbers[i + 1], words[i + 1], at);
            if (numbersInLine == 3) {
                at = put(numbers[i + 2], words[i + 2], at);
            }
            at = buffer.putLetter('\n', at);
        }
        buffer.endAt(at);
    }

    private void linesOfAny(long start, int numbersInLine, float[] numbers, int count) throws IOException {
        for (int first = 0; first < count; first += numbersInLine) {
            int at = buffer.putWord(start, buffer.reserve(LONGEST_LARGE_NUMBER * numbersInLine));
            for (int i = first; i < first + numbersInLine; i++) {
                at = putAny(numbers[i], at);
            }
            buffer.endAt(buffer.putLetter('\n', at));
        }
    }

    /** A blank, then a number whose magnitude has been spelled. */
    private int put(float value, long magnitude, int at) {
        buffer.putWord(' ' | '-' << Byte.SIZE, at);
        return buffer.putWord(magnitude, at + 1 + signsOf(value));
    }

    private int putAny(float value, int at) {
        float magnitude = Math.abs(value);
        if (magnitude < Digits.SHORT_BELOW) {
            return put(value, Digits.rounded(magnitude), at);
        }
        if (magnitude < THOUSANDTHS_BELOW) {
            int thousandths = (int) (magnitude * 1e3 + 0.5);
            int end = put(value, Digits.whole(thousandths / 1000), at);
            int fraction = thousandths % 1000 * (Digits.EIGHT_DIGITS / 1000);
            return fraction == 0 ? end : buffer.putWord(Digits.decimals(fraction), buffer.putLetter('.', end));
        }
        BigDecimal rounded = new BigDecimal(value).setScale(3, RoundingMode.HALF_UP);
        return buffer.putAscii(" " + rounded.stripTrailingZeros().toPlainString(), at);
    }
}
