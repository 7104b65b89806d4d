package dev.pcg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.Bytes;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** SHA-256 of tagged values. It takes the bits of numbers, as their spelling differs between JDKs. */
public final class ContentHash implements DataWriter {
    private final MessageDigest digest;
    private final ByteBuffer pending = ByteBuffer.allocate(1024);

    private ContentHash() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException("every Java platform has SHA-256", required);
        }
    }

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
        return text == null ? tag('0') : sized('s', ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    @Override
    public DataWriter value(long integer) {
        tag('i').pending.putLong(integer);
        return this;
    }

    @Override
    public DataWriter value(float number) {
        tag('f').pending.putInt(Float.floatToIntBits(number));
        return this;
    }

    @Override
    public DataWriter value(double number) {
        tag('d').pending.putLong(Double.doubleToLongBits(number));
        return this;
    }

    @Override
    public DataWriter value(boolean truth) {
        return tag(truth ? 'T' : 'F');
    }

    @Override
    public DataWriter bytes(ByteBuffer bytes) {
        return sized('b', bytes.duplicate());
    }

    private DataWriter sized(char kind, ByteBuffer bytes) {
        tag(kind).pending.putInt(bytes.remaining());
        if (bytes.remaining() <= pending.remaining()) {
            pending.put(bytes);
        } else {
            flush();
            digest.update(bytes);
        }
        return this;
    }

    /** Leaves space for any one number after the tag. */
    private ContentHash tag(char kind) {
        if (pending.remaining() <= Long.BYTES) {
            flush();
        }
        pending.put((byte) kind);
        return this;
    }

    private void flush() {
        digest.update(pending.flip());
        pending.clear();
    }
}
