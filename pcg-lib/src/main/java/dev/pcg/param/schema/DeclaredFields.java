package dev.pcg.param.schema;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.Param;
import dev.pcg.param.ValueType;
import dev.pcg.param.Values;
import java.util.ArrayList;
import java.util.List;

/**
 * The fields of one object in a user's file. Each is declared once, while its owner's class is set up, and reading, writing
 * and the schema follow. As it is itself a type, such objects nest, and go in lists.
 *
 * @param <T> the owner
 */
public final class DeclaredFields<T> implements ValueType<Values<T>> {
    private final List<Param<T, ?>> params = new ArrayList<>();

    public <V> Param<T, V> add(String name, ValueType<V> type, V defaultValue, String help) {
        return add(name, type, defaultValue, "", help);
    }

    public <V> Param<T, V> add(String name, ValueType<V> type, V defaultValue, String unit, String help) {
        Param<T, V> param = Param.of(name, type, defaultValue, unit, help);
        params.add(param);
        return param;
    }

    public List<Param<T, ?>> params() {
        return List.copyOf(params);
    }

    @Override
    public String describe() {
        return "an object in { }";
    }

    @Override
    public Values<T> parse(String text) {
        throw reject(text);
    }

    /** The fields that the object has, and no others. */
    @Override
    public Values<T> read(DataNode node) {
        node.allowOnly(params.stream().map(Param::name).toArray(String[]::new));
        Values<T> values = Values.none();
        for (Param<T, ?> param : params) {
            values = withStored(values, param, node);
        }
        return values;
    }

    private <V> Values<T> withStored(Values<T> values, Param<T, V> param, DataNode object) {
        return object.optional(param.name())
                .map(stored -> values.with(param, param.type().load(stored)))
                .orElse(values);
    }

    /** Writes every field, so that a changed default cannot alter what was saved. */
    @Override
    public void write(Values<T> values, DataWriter out) {
        values.write(params, out);
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").value("object");
        writeProperties(out);
    }

    /** The schema without its type, for a value that has other forms too. */
    public void writeProperties(DataWriter out) {
        Schemas.beginFields(out);
        for (Param<T, ?> param : params) {
            out.name(param.name()).beginObject().name("description");
            out.value(param.unit().isEmpty() ? param.help() : param.help() + " (" + param.unit() + ")");
            param.type().writeSchema(out);
            out.endObject();
        }
        out.endObject();
    }
}
