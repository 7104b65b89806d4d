package dev.pcg.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * 64 bits that stand for a value as JSON holds it, whatever its layout, the order of its keys and the spelling of its
 * numbers. A content's own hash cannot serve, since it takes in types that JSON does not keep.
 */
final class JsonDigest implements DataWriter {
    private static final class Container {
        final boolean isObject;
        long digest;
        long key;

        Container(boolean isObject) {
            this.isObject = isObject;
        }
    }

    private final Deque<Container> outer = new ArrayDeque<>();
    private Container open = new Container(false);

    private JsonDigest() {}

    static long of(Consumer<DataWriter> value) {
        JsonDigest digest = new JsonDigest();
        value.accept(digest);
        return digest.open.digest;
    }

    /** Of the value that starts at the parser's token. The parser is left at its last one. */
    static long of(JsonParser parser) throws IOException {
        JsonDigest digest = new JsonDigest();
        digest.take(parser.currentToken(), parser);
        while (!digest.outer.isEmpty()) {
            digest.take(parser.nextToken(), parser);
        }
        return digest.open.digest;
    }

    private DataWriter take(JsonToken token, JsonParser parser) throws IOException {
        return switch (token) {
            case START_OBJECT -> beginObject();
            case END_OBJECT -> endObject();
            case START_ARRAY -> beginList();
            case END_ARRAY -> endList();
            case FIELD_NAME -> name(parser.currentName());
            case VALUE_STRING -> value(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> value(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> value(parser.getBooleanValue());
            default -> nothing();
        };
    }

    @Override
    public DataWriter beginObject() {
        return begin(true);
    }

    @Override
    public DataWriter endObject() {
        return end('}');
    }

    @Override
    public DataWriter beginList() {
        return begin(false);
    }

    @Override
    public DataWriter endList() {
        return end(']');
    }

    @Override
    public DataWriter name(String name) {
        open.key = bitsOf(name);
        return this;
    }

    @Override
    public DataWriter value(@Nullable String text) {
        return text == null ? add('0', 0) : add('s', bitsOf(text));
    }

    @Override
    public DataWriter value(long integer) {
        return value((double) integer);
    }

    /** A file has only the digits that {@link JsonWriter} gives a float. */
    @Override
    public DataWriter value(float number) {
        return value(
                number == (int) number
                        ? (double) (int) number
                        : Double.parseDouble(NumberOutput.toString(number, true)));
    }

    @Override
    public DataWriter value(double number) {
        return add('n', number == 0 ? 0 : Double.doubleToLongBits(number));
    }

    @Override
    public DataWriter value(boolean truth) {
        return add('b', truth ? 1 : 0);
    }

    @Override
    public DataWriter bytes(ByteBuffer bytes) {
        beginList();
        for (int i = bytes.position(); i < bytes.limit(); i++) {
            value((long) (bytes.get(i) & 0xFF));
        }
        return endList();
    }

    private DataWriter begin(boolean isObject) {
        outer.push(open);
        open = new Container(isObject);
        return this;
    }

    private DataWriter end(char kind) {
        long digest = open.digest;
        open = outer.pop();
        return add(kind, digest);
    }

    private DataWriter add(char kind, long bits) {
        long value = Rng.mix(Rng.mix(kind) + bits);
        open.digest = open.isObject ? open.digest + Rng.mix(open.key ^ value) : Rng.mix(open.digest + value);
        return this;
    }

    private static long bitsOf(String text) {
        return Seed.of(0).child(text).bits();
    }
}
