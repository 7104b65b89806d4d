package dev.pcg.game.engine.data;

import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.param.IntType;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Reads records from objects whose fields are named after their components. A field that is left out is 0, false, empty,
 * an enum's first constant or, for a record, null. An unknown field is refused.
 */
public final class DataRecords {
    private DataRecords() {}

    public static <R extends Record> R read(DataNode node, Class<R> type) {
        RecordComponent[] components = type.getRecordComponents();
        node.allowOnly(Stream.of(components).map(RecordComponent::getName).toArray(String[]::new));
        @Nullable Object[] values = new Object[components.length];
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            Optional<DataNode> field = node.optional(components[i].getName());
            types[i] = components[i].getType();
            values[i] = field.isPresent() ? value(field.get(), components[i].getGenericType()) : absent(types[i]);
        }
        try {
            Constructor<R> constructor = type.getDeclaredConstructor(types);
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException fault) {
            throw new IllegalStateException(node.place() + " does not make a " + type.getSimpleName(), fault);
        }
    }

    public static <R extends Record> List<R> readAll(DataNode list, Class<R> type) {
        return list.items().stream().map(item -> read(item, type)).toList();
    }

    private static Object value(DataNode node, Type generic) {
        if (generic instanceof ParameterizedType list) {
            return node.items().stream()
                    .map(item -> value(item, list.getActualTypeArguments()[0]))
                    .toList();
        }
        Class<?> type = (Class<?>) generic;
        if (type.isRecord()) {
            return read(node, type.asSubclass(Record.class));
        }
        if (type.isEnum()) {
            List<Object> constants = List.of((Object[]) type.getEnumConstants());
            return node.convert(name -> Names.find("value", name.text(), constants, each -> Names.of((Enum<?>) each)));
        }
        return switch (type.getSimpleName()) {
            case "double" -> node.number();
            case "int", "Integer" -> new IntType(Integer.MIN_VALUE, Integer.MAX_VALUE).load(node);
            case "boolean" -> node.truth();
            case "String" -> node.text();
            case "Vector3dc" -> new Vector3d(node.point());
            default -> type.cast(node);
        };
    }

    private static @Nullable Object absent(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "double" -> 0.0;
            case "int" -> 0;
            case "boolean" -> false;
            case "String" -> "";
            case "List" -> List.of();
            default -> type.isEnum() ? type.getEnumConstants()[0] : null;
        };
    }
}
