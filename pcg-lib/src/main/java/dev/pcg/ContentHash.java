package dev.pcg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.Bytes;
import dev.pcg.internal.Sha256;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** SHA-256 of tagged values. It takes the bits of numbers, as their spelling differs between JDKs. */
public final class ContentHash implements DataWriter {
    private static final int CAPACITY = 2048;
    /** Longer text is rare, and takes the general way. */
    private static final int LONGEST_WORD = 64;

    private final Sha256 digest = Sha256.start();
    private final byte[] pending = new byte[CAPACITY];
    private final ByteBuffer numbers = ByteBuffer.wrap(pending);
    private int size;

    private ContentHash() {}

    /** The hash, in hex, of whatever is written. */
    public static String of(Consumer<DataWriter> value) {
        ContentHash hash = new ContentHash();
        value.accept(hash);
        hash.flush();
        return Bytes.hex(hash.digest.digest());
    }

    @Override
    public DataWriter beginObject() {
        return tag('{');
    }

    @Override
    public DataWriter endObject() {
        return tag('}');
    }

    @Override
    public DataWriter beginList() {
        return tag('[');
    }

    @Override
    public DataWriter endList() {
        return tag(']');
    }

    @Override
    public DataWriter name(String name) {
        return value(name);
    }

    @Override
    public DataWriter value(@Nullable String text) {
        if (text == null) {
            return tag('0');
        }
        int length = text.length();
        if (length <= LONGEST_WORD) {
            int at = start('s');
            numbers.putInt(at, length);
            at += Integer.BYTES;
            int all = 0;
            for (int i = 0; i < length; i++) {
                all |= text.charAt(i);
                pending[at + i] = (byte) text.charAt(i);
            }
            if (all <= Byte.MAX_VALUE) {
                return endAt(at + length);
            }
        }
        return sized('s', ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    @Override
    public DataWriter value(long integer) {
        return put('i', integer);
    }

    @Override
    public DataWriter value(float number) {
        return put('f', Float.floatToIntBits(number));
    }

    @Override
    public DataWriter value(double number) {
        return put('d', Double.doubleToLongBits(number));
    }

    @Override
    public DataWriter value(boolean truth) {
        return tag(truth ? 'T' : 'F');
    }

    /** What a list of three floats gives, in one step, as points are most of a level. */
    @Override
    public DataWriter point(Vector3fc point) {
        int at = putCoordinate(point.z(), putCoordinate(point.y(), putCoordinate(point.x(), start('['))));
        pending[at] = ']';
        return endAt(at + 1);
    }

    @Override
    public DataWriter bytes(ByteBuffer bytes) {
        return sized('b', bytes.duplicate());
    }

    private DataWriter sized(char kind, ByteBuffer bytes) {
        put(kind, bytes.remaining());
        flush();
        digest.update(bytes);
        return this;
    }

    private DataWriter put(char kind, int bits) {
        int at = start(kind);
        numbers.putInt(at, bits);
        return endAt(at + Integer.BYTES);
    }

    private DataWriter put(char kind, long bits) {
        int at = start(kind);
        numbers.putLong(at, bits);
        return endAt(at + Long.BYTES);
    }

    private int putCoordinate(float number, int at) {
        pending[at] = 'f';
        numbers.putInt(at + 1, Float.floatToIntBits(number));
        return at + 1 + Integer.BYTES;
    }

    private DataWriter tag(char kind) {
        return endAt(start(kind));
    }

    /** Puts a tag with space after it for a number or a word, and returns where that starts. It counts only once it is ended. */
    private int start(char kind) {
        if (size > CAPACITY - 1 - Integer.BYTES - LONGEST_WORD) {
            flush();
        }
        pending[size] = (byte) kind;
        return size + 1;
    }

    private DataWriter endAt(int end) {
        size = end;
        return this;
    }

    private void flush() {
        digest.update(ByteBuffer.wrap(pending, 0, size));
        size = 0;
    }
}
