package dev.pcg.item;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.item.roll.Decimals;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Named values that mean something only to the game: a price and an icon, or the skill of a modifier.
 *
 * @param values each a {@code String}, a {@code Double} or a {@code Boolean}, in the order of their names
 */
public record GameFields(Map<String, Object> values) {
    public static final GameFields NONE = new GameFields(Map.of());

    public GameFields {
        Map<String, Object> sorted = new TreeMap<>(values);
        sorted.replaceAll((name, value) -> {
            if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
                return number.doubleValue();
            }
            if (value instanceof String || value instanceof Boolean) {
                return value;
            }
            throw new BadInputException("the field " + Names.quote(name) + " must be text, a number, true or false");
        });
        values = Collections.unmodifiableMap(sorted);
    }

    /** Reads what {@link #write} wrote. */
    public static GameFields read(DataNode node) {
        Map<String, Object> values = new TreeMap<>();
        node.fields().forEach((name, value) -> values.put(name, valueOf(value)));
        return new GameFields(values);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** Any value as it would be typed; empty if there is none. */
    public String text(String name) {
        Object value = values.getOrDefault(name, "");
        return value instanceof Double number ? Decimals.text(number) : value.toString();
    }

    /** A number, or 0 if there is none. Any other kind of value is bad input. */
    public double number(String name) {
        if (values.getOrDefault(name, 0.0) instanceof Double number) {
            return number;
        }
        throw new BadInputException(Names.quote(name) + " is " + Names.quote(text(name)) + ", not a number");
    }

    public boolean isTrue(String name) {
        return values.get(name) instanceof Boolean truth && truth;
    }

    /** These and others, which win where both have a name. */
    public GameFields and(GameFields others) {
        if (isEmpty() || others.isEmpty()) {
            return isEmpty() ? others : this;
        }
        Map<String, Object> both = new TreeMap<>(values);
        both.putAll(others.values);
        return new GameFields(both);
    }

    public void write(DataWriter out) {
        out.beginObject();
        values.forEach((name, value) -> {
            if (value instanceof Double number) {
                out.name(name).value(number.doubleValue());
            } else if (value instanceof Boolean truth) {
                out.name(name).value(truth.booleanValue());
            } else {
                out.name(name).value(value.toString());
            }
        });
        out.endObject();
    }

    private static Object valueOf(DataNode node) {
        return node.isText() ? node.text() : node.isNumber() ? (Object) node.number() : (Object) node.truth();
    }
}
