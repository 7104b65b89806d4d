package dev.pcg.io;

import dev.pcg.data.DataWriter;
import dev.pcg.io.text.Digits;
import dev.pcg.io.text.JsonScalars;
import dev.pcg.io.text.TextBuffer;
import dev.pcg.mesh.Vectors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Data as UTF-8 JSON. Faults of the stream are thrown as {@link UncheckedIOException}. Calls in an order that JSON does
 * not allow are an {@link IllegalStateException}.
 */
public final class JsonWriter implements DataWriter {
    public enum Layout {
        /** For people: a line for each field, and for each object in a list. */
        INDENTED,
        ONE_LINE
    }

    private static final int INDENT = 2;
    /** Room for the commas, blanks, brackets and quotes around one name or value. */
    private static final int PUNCTUATION = 8;

    private static final int BYTES_AT_ONCE = 128;

    private final TextBuffer buffer;
    private final JsonScalars scalars;
    private final boolean isIndented;
    private final long comma;
    private final long colon;

    /** Whether each open container is an object. The first stands for the document. */
    private boolean[] isObject = new boolean[16];

    private int depth;
    /** Lines are broken down to the items of the first list, so that each room or spawn stays on a line of its own. */
    private int brokenDepth;

    private boolean isEmpty = true;
    private boolean isNamed;

    private JsonWriter(OutputStream out, Layout layout) {
        buffer = new TextBuffer(out, 0);
        scalars = new JsonScalars(buffer);
        isIndented = layout == Layout.INDENTED;
        long blank = isIndented ? ' ' << Byte.SIZE : 0;
        comma = ',' | blank;
        colon = ':' | blank;
    }

    /** Writes one value and a line end, and leaves the stream open. */
    public static void write(OutputStream out, Layout layout, Consumer<DataWriter> value) {
        JsonWriter json = new JsonWriter(out, layout);
        value.accept(json);
        while (json.depth > 0) {
            json.end(json.isObject[json.depth]);
        }
        json.endAt(json.buffer.putLetter('\n', json.reserve(1)));
        try {
            json.buffer.drain();
            out.flush();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    public static byte[] bytes(Layout layout, Consumer<DataWriter> value) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(out, layout, value);
        return out.toByteArray();
    }

    @Override
    public DataWriter beginObject() {
        return begin(true);
    }

    @Override
    public DataWriter endObject() {
        return end(true);
    }

    @Override
    public DataWriter beginList() {
        return begin(false);
    }

    @Override
    public DataWriter endList() {
        return end(false);
    }

    @Override
    public DataWriter name(String name) {
        require(isObject[depth] && !isNamed, "a name belongs in an object, before a value");
        isNamed = true;
        try {
            return endAt(buffer.putWord(colon, scalars.putName(name, separate(name.length()), PUNCTUATION)));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    @Override
    public DataWriter value(@Nullable String text) {
        try {
            return text == null ? literal("null") : endAt(scalars.put(text, startValue(text.length(), false), 0));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    @Override
    public DataWriter value(long integer) {
        return endAt(scalars.put(integer, startValue(JsonScalars.LONGEST_NUMBER, false)));
    }

    @Override
    public DataWriter value(float number) {
        return endAt(scalars.put(number, startValue(JsonScalars.LONGEST_NUMBER, false)));
    }

    @Override
    public DataWriter value(double number) {
        return endAt(scalars.put(number, startValue(JsonScalars.LONGEST_NUMBER, false)));
    }

    @Override
    public DataWriter value(boolean truth) {
        return literal(truth ? "true" : "false");
    }

    /** Points are most of a level, so each is put as one piece. */
    @Override
    public DataWriter point(Vector3fc point) {
        if (!Vectors.isFinite(point)) {
            return DataWriter.super.point(point);
        }
        int at = buffer.putLetter('[', startValue(3 * JsonScalars.LONGEST_NUMBER, true));
        at = buffer.putWord(comma, scalars.put(point.x(), at));
        at = buffer.putWord(comma, scalars.put(point.y(), at));
        return endAt(buffer.putLetter(']', scalars.put(point.z(), at)));
    }

    /** With no blanks in either layout. */
    @Override
    public DataWriter bytes(ByteBuffer bytes) {
        beginList();
        for (int next = bytes.position(); next < bytes.limit(); ) {
            int at = reserve(",255".length() * BYTES_AT_ONCE);
            for (int end = Math.min(bytes.limit(), next + BYTES_AT_ONCE); next < end; next++) {
                long digits = Digits.whole(bytes.get(next) & 0xFF);
                at = buffer.putWord(next == bytes.position() ? digits : digits << Byte.SIZE | ',', at);
            }
            endAt(at);
        }
        return endList();
    }

    private DataWriter literal(String word) {
        return endAt(buffer.putAscii(word, startValue(word.length(), false)));
    }

    private DataWriter begin(boolean object) {
        int at = startValue(0, true);
        if (object && isIndented && brokenDepth == depth && !isInList()) {
            brokenDepth++;
        }
        if (++depth == isObject.length) {
            isObject = Arrays.copyOf(isObject, 2 * depth);
        }
        isObject[depth] = object;
        isEmpty = true;
        return endAt(buffer.putLetter(object ? '{' : '[', at));
    }

    private DataWriter end(boolean object) {
        require(depth > 0 && isObject[depth] == object && !isNamed, "it ends what is not open, or a name has no value");
        int at = reserve(0);
        if (brokenDepth == depth--) {
            brokenDepth--;
            at = isEmpty ? at : putLineBreak(at);
        }
        isEmpty = false;
        return endAt(buffer.putLetter(object ? '}' : ']', at));
    }

    /** Returns where a value of up to so many bytes goes. */
    private int startValue(int length, boolean isContainer) {
        if (isNamed) {
            isNamed = false;
            return reserve(length);
        }
        require(depth == 0 ? isEmpty : !isObject[depth], "a value needs a name, or a list");
        // The outermost list is broken if it starts with a container.
        if (isEmpty && isContainer && isIndented && brokenDepth == depth - 1 && (depth == 1 || isObject[depth - 1])) {
            brokenDepth++;
        }
        return separate(length);
    }

    private boolean isInList() {
        return depth > 0 && !isObject[depth];
    }

    /** Puts what goes before a field or an item of so many bytes, and returns where that goes. */
    private int separate(int length) {
        int at = reserve(length);
        boolean isFirst = isEmpty;
        isEmpty = false;
        if (brokenDepth == depth && depth > 0) {
            return putLineBreak(isFirst ? at : buffer.putLetter(',', at));
        }
        return isFirst ? at : buffer.putWord(comma, at);
    }

    private int putLineBreak(int start) {
        int at = buffer.putLetter('\n', start);
        for (int level = 0; level < depth; level++) {
            at = buffer.putLetter(' ', buffer.putLetter(' ', at));
        }
        return at;
    }

    private int reserve(int length) {
        try {
            return buffer.reserve(length + PUNCTUATION + INDENT * depth);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private DataWriter endAt(int end) {
        buffer.endAt(end);
        return this;
    }

    private static void require(boolean isAllowed, String otherwise) {
        if (!isAllowed) {
            throw new IllegalStateException("this would not be JSON: " + otherwise);
        }
    }
}
