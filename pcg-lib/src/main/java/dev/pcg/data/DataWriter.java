package dev.pcg.data;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Receives JSON-shaped data in order. One description of a value serves both its file and its hash. */
public interface DataWriter {
    DataWriter beginObject();

    DataWriter endObject();

    DataWriter beginList();

    DataWriter endList();

    /** Names the next value of the open object. */
    DataWriter name(String name);

    DataWriter value(@Nullable String text);

    DataWriter value(long integer);

    DataWriter value(float number);

    DataWriter value(double number);

    DataWriter value(boolean truth);

    /** A list of the buffer's remaining bytes, each as a number from 0 to 255. */
    DataWriter bytes(ByteBuffer bytes);

    default DataWriter nothing() {
        return value((String) null);
    }

    /** A constant as {@link Names#of} spells it, or null. */
    default DataWriter constant(@Nullable Enum<?> constant) {
        return value(constant == null ? null : Names.of(constant));
    }

    default DataWriter point(Vector3fc point) {
        return beginList().value(point.x()).value(point.y()).value(point.z()).endList();
    }

    default DataWriter point(Vector3dc point) {
        return beginList().value(point.x()).value(point.y()).value(point.z()).endList();
    }

    default DataWriter points(List<Vector3fc> points) {
        return list(points, (point, out) -> out.point(point));
    }

    default DataWriter texts(List<String> texts) {
        return list(texts, (text, out) -> out.value(text));
    }

    default <T> DataWriter list(Iterable<T> items, BiConsumer<? super T, DataWriter> writeItem) {
        beginList();
        for (T item : items) {
            writeItem.accept(item, this);
        }
        return endList();
    }

    default DataWriter numbers(Map<String, Double> numbers) {
        beginObject();
        numbers.forEach((name, number) -> name(name).value(number.doubleValue()));
        return endObject();
    }
}
