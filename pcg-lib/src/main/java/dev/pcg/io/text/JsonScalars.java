package dev.pcg.io.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Puts numbers and strings into a buffer as JSON spells them. Numbers of everyday size and plain words are nearly all of a level,
 * and go straight in. Jackson spells the rest, and does so in the same way on every JDK.
 */
public final class JsonScalars {
    /** The most room that a number takes. */
    public static final int LONGEST_NUMBER = 32;

    /** Smaller numbers have an exponent. */
    private static final double LEAST_PLAIN = 1e-3;

    /** No two decimals of so many digits are the same float, so a shorter one is such a one without its zeros. */
    private static final int SURE_DIGITS = 6;

    private static final int MOST_DECIMALS = 8;
    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};

    private static final int NOT_PLAIN = -1;

    /** The memos hold each text as two words, which is enough for any float. */
    private static final int MEMO_LETTERS = 2 * Long.BYTES;

    private static final int LEAST_MEMO = 1 << 2;
    private static final int MOST_MEMO_BITS = 11;
    private static final int MOST_NAMES = 1 << 8;
    private static final int MEMO_GROWTH = 8;
    private static final int MISSES_OF_SHORT_DOCUMENT = 64;

    private final TextBuffer buffer;

    // A long document has the same few floats and names again and again. A short one keeps its memos small.
    private int[] floats;
    private long[] floatWords;
    private @Nullable String[] names;
    private long[] nameWords;
    private int misses;

    public JsonScalars(TextBuffer buffer) {
        this.buffer = buffer;
        startMemos(LEAST_MEMO);
    }

    /** Like the other methods, it returns where the text ends. */
    public int put(long integer, int at) {
        return integer >= 0 && integer < Digits.EIGHT_DIGITS
                ? buffer.putWord(Digits.whole((int) integer), at)
                : buffer.putAscii(Long.toString(integer), at);
    }

    public int put(float number, int at) {
        int bits = Float.floatToRawIntBits(number);
        int place = placeOf(bits, floats.length);
        if (floats[place] != bits) {
            return putNew(number, at);
        }
        return buffer.putWord(floatWords[2 * place + 1], buffer.putWord(floatWords[2 * place], at));
    }

    public int put(double number, int at) {
        return put(number, false, at);
    }

    /** The text in quotes. It needs room for those and a byte for each letter, and leaves so much room after them. */
    public int put(String text, int at, int roomAfter) throws IOException {
        int end = putIfPlain(text, at);
        return end == NOT_PLAIN ? putEscaped(text, at, roomAfter) : end;
    }

    /** The same for a text that is likely to come again. */
    public int putName(String name, int at, int roomAfter) throws IOException {
        int place = placeOf(name.hashCode(), names.length);
        if (!name.equals(names[place])) {
            return putNew(name, at, roomAfter);
        }
        return buffer.putWord(nameWords[2 * place + 1], buffer.putWord(nameWords[2 * place], at));
    }

    private int putIfPlain(String text, int start) {
        int at = buffer.putLetter('"', start);
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                return NOT_PLAIN;
            }
            buffer.putLetter(letter, at + i);
        }
        return buffer.putLetter('"', at + text.length());
    }

    private int putEscaped(String text, int at, int roomAfter) throws IOException {
        buffer.endAt(at);
        buffer.append(Escapes.quote(text));
        return buffer.reserve(roomAfter);
    }

    private int putNew(float number, int at) {
        countMiss();
        int end = put(number, true, at);
        int bits = Float.floatToRawIntBits(number);
        int place = placeOf(bits, floats.length);
        floats[place] = bits;
        remember(at, end, floatWords, place);
        return end;
    }

    private int putNew(String name, int at, int roomAfter) throws IOException {
        countMiss();
        int end = putIfPlain(name, at);
        if (end == NOT_PLAIN) {
            return putEscaped(name, at, roomAfter);
        }
        if (end - at <= MEMO_LETTERS) {
            int place = placeOf(name.hashCode(), names.length);
            names[place] = name;
            remember(at, end, nameWords, place);
        }
        return end;
    }

    private int put(double number, boolean isFloat, int at) {
        double magnitude = Math.abs(number);
        if (magnitude >= LEAST_PLAIN && magnitude < Digits.SHORT_BELOW) {
            int whole = (int) magnitude;
            // The fewest decimals that give the number back.
            for (int decimals = SURE_DIGITS - Digits.placesBeforePoint(whole); decimals <= MOST_DECIMALS; decimals++) {
                double scale = POWERS_OF_TEN[decimals];
                double scaled = Math.rint(magnitude * scale);
                if ((isFloat ? (float) (scaled / scale) : scaled / scale) == magnitude) {
                    int fraction = (int) ((scaled - whole * scale) * POWERS_OF_TEN[MOST_DECIMALS - decimals]);
                    return putDecimal(whole, fraction, number < 0 ? buffer.putLetter('-', at) : at);
                }
            }
        }
        if (isFloat ? (float) number == (int) number : number == (int) number) {
            return put((long) number, at);
        }
        String spelling = isFloat ? NumberOutput.toString((float) number, true) : NumberOutput.toString(number, true);
        // JSON has no number for an infinity or NaN.
        return buffer.putAscii(Double.isFinite(number) ? spelling : '"' + spelling + '"', at);
    }

    private int putDecimal(int whole, int fraction, int at) {
        int end = buffer.putWord(Digits.whole(whole), at);
        return fraction == 0 ? end : buffer.putWord(Digits.decimals(fraction), buffer.putLetter('.', end));
    }

    private void remember(int start, int end, long[] words, int place) {
        words[2 * place] = buffer.wordAt(start, end);
        words[2 * place + 1] = buffer.wordAt(start + Long.BYTES, end);
    }

    private void countMiss() {
        if (floats.length < 1 << MOST_MEMO_BITS && ++misses > MISSES_OF_SHORT_DOCUMENT + floats.length) {
            startMemos(MEMO_GROWTH * floats.length);
        }
    }

    private void startMemos(int size) {
        floats = new int[size];
        floatWords = new long[2 * size];
        floatWords[0] = '0';
        names = new String[Math.min(size, MOST_NAMES)];
        nameWords = new long[2 * names.length];
        misses = 0;
    }

    private static int placeOf(int hash, int size) {
        return (hash * 0x9E3779B1) >>> (Integer.SIZE - MOST_MEMO_BITS) & (size - 1);
    }

    /** A class of its own, so that Jackson's writer is loaded only when it is needed. */
    private static final class Escapes {
        private static final JsonFactory FACTORY = JsonFactory.builder()
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build();

        static byte[] quote(String text) throws IOException {
            ByteArrayOutputStream quoted = new ByteArrayOutputStream();
            try (JsonGenerator json = FACTORY.createGenerator(quoted)) {
                json.writeString(text);
            }
            return quoted.toByteArray();
        }
    }
}
