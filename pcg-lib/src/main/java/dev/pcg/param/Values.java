package dev.pcg.param;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checked values for some of a generator's parameters; the others read as their defaults. Immutable. */
public final class Values<T> {
    private final Map<Param<T, ?>, Object> values;

    private Values(Map<Param<T, ?>, Object> values) {
        this.values = values;
    }

    public static <T> Values<T> none() {
        return new Values<>(new LinkedHashMap<>());
    }

    public <V> Values<T> with(Param<T, V> param, V value) {
        Map<Param<T, ?>, Object> more = new LinkedHashMap<>(values);
        more.put(param, param.check(value));
        return new Values<>(more);
    }

    /** These values, and those of {@code base} where there are none. */
    public Values<T> over(Values<T> base) {
        Map<Param<T, ?>, Object> both = new LinkedHashMap<>(base.values);
        both.putAll(values);
        return new Values<>(both);
    }

    /** The values of just these parameters, with their defaults where there are none. */
    public Values<T> only(List<Param<T, ?>> params) {
        Map<Param<T, ?>, Object> some = new LinkedHashMap<>();
        params.forEach(param -> some.put(param, get(param)));
        return new Values<>(some);
    }

    public boolean has(Param<T, ?> param) {
        return values.containsKey(param);
    }

    @SuppressWarnings("unchecked") // Only with() stores values, and it matches their types.
    public <V> V get(Param<T, V> param) {
        Object value = values.get(param);
        return value == null ? param.defaultValue() : (V) value;
    }

    /** The parameters that have a value here, in the order in which they were set. */
    public List<Param<T, ?>> params() {
        return List.copyOf(values.keySet());
    }

    /** Writes one object with the stored form of each of the parameters. */
    public void write(List<Param<T, ?>> params, DataWriter out) {
        out.beginObject();
        params.forEach(param -> write(param, out));
        out.endObject();
    }

    private <V> void write(Param<T, V> param, DataWriter out) {
        param.type().write(get(param), out.name(param.name()));
    }

    /** A value as it would be typed. */
    public <V> String format(Param<T, V> param) {
        return param.type().format(get(param));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values<?> that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return params().stream()
                .map(param -> param + "=" + format(param))
                .collect(toReadOnlyList())
                .toString();
    }
}
