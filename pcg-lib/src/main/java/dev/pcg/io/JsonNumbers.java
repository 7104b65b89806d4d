package dev.pcg.io;

import com.fasterxml.jackson.core.io.NumberOutput;
import org.joml.Vector3fc;

/** Spells finite floats for JSON, and remembers the latest, as a level uses the same few again and again. */
final class JsonNumbers {
    private static final int MEMO_BITS = 8;

    /** What was last spelled. It has room for a point. */
    final char[] text = new char[64];

    private final boolean hasBlanks;
    private final float[] numbers = new float[1 << MEMO_BITS];
    private final String[] spellings = new String[1 << MEMO_BITS];

    JsonNumbers(boolean hasBlanks) {
        this.hasBlanks = hasBlanks;
    }

    /** Returns the length of the text. */
    int spell(float number) {
        return spell(number, 0);
    }

    /** The same for a point, as a list. */
    int spell(Vector3fc point) {
        text[0] = '[';
        int end = spell(point.z(), comma(spell(point.y(), comma(spell(point.x(), 1)))));
        text[end] = ']';
        return end + 1;
    }

    private int comma(int at) {
        text[at] = ',';
        text[at + 1] = ' ';
        return at + (hasBlanks ? 2 : 1);
    }

    private int spell(float number, int at) {
        if (number == (int) number) {
            return NumberOutput.outputLong((long) number, text, at);
        }
        int place = (Float.floatToIntBits(number) * 0x9E3779B1) >>> (Integer.SIZE - MEMO_BITS);
        if (numbers[place] != number) {
            numbers[place] = number;
            spellings[place] = NumberOutput.toString(number, true);
        }
        String spelling = spellings[place];
        spelling.getChars(0, spelling.length(), text, at);
        return at + spelling.length();
    }
}
