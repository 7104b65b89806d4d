package dev.pcg.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.pcg.data.DataWriter;
import dev.pcg.io.file.IoAction;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Data as UTF-8 JSON. Faults of the stream are thrown as {@link UncheckedIOException}. */
public final class JsonWriter implements DataWriter {
    /** The fast writer is also the one that spells numbers the same on every JDK. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    public enum Layout {
        /** For people: a line for each field, and for each object in a list. */
        INDENTED,
        ONE_LINE
    }

    private final JsonGenerator json;
    private final JsonIndenter indenter = new JsonIndenter();
    private final JsonNumbers numbers;

    private JsonWriter(JsonGenerator json, Layout layout) {
        this.json = layout == Layout.INDENTED ? json.setPrettyPrinter(indenter) : json;
        numbers = new JsonNumbers(layout == Layout.INDENTED);
    }

    /** Writes one value and a line end, and leaves the stream open. */
    public static void write(OutputStream out, Layout layout, Consumer<DataWriter> value) {
        try {
            JsonGenerator json = FACTORY.createGenerator(out);
            value.accept(new JsonWriter(json, layout));
            json.writeRaw('\n');
            json.close();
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
        indenter.expectContainer();
        return take(json::writeStartObject);
    }

    @Override
    public DataWriter endObject() {
        return take(json::writeEndObject);
    }

    @Override
    public DataWriter beginList() {
        indenter.expectContainer();
        return take(json::writeStartArray);
    }

    @Override
    public DataWriter endList() {
        return take(json::writeEndArray);
    }

    @Override
    public DataWriter name(String name) {
        return take(() -> json.writeFieldName(name));
    }

    @Override
    public DataWriter value(@Nullable String text) {
        return take(() -> json.writeString(text));
    }

    @Override
    public DataWriter value(long integer) {
        return take(() -> json.writeNumber(integer));
    }

    @Override
    public DataWriter value(float number) {
        if (!Float.isFinite(number)) {
            return take(() -> json.writeNumber(number));
        }
        return raw(numbers.spell(number));
    }

    /** Points are most of a level, so each goes to Jackson as one piece. */
    @Override
    public DataWriter point(Vector3fc point) {
        if (!point.isFinite()) {
            return DataWriter.super.point(point);
        }
        indenter.expectContainer();
        raw(numbers.spell(point));
        indenter.endExpectation();
        return this;
    }

    @Override
    public DataWriter value(double number) {
        return number == (int) number ? value((long) number) : take(() -> json.writeNumber(number));
    }

    @Override
    public DataWriter value(boolean truth) {
        return take(() -> json.writeBoolean(truth));
    }

    @Override
    public DataWriter bytes(ByteBuffer bytes) {
        beginList();
        PrettyPrinter layout = json.getPrettyPrinter();
        json.setPrettyPrinter(null);
        take(() -> {
            for (int i = bytes.position(); i < bytes.limit(); i++) {
                json.writeNumber(bytes.get(i) & 0xFF);
            }
        });
        json.setPrettyPrinter(layout);
        return endList();
    }

    private DataWriter raw(int length) {
        try {
            json.writeRawValue(numbers.text, 0, length);
            return this;
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private DataWriter take(IoAction step) {
        try {
            step.run();
            return this;
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
