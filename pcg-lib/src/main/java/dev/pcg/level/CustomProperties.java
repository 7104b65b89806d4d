package dev.pcg.level;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A designer's own named values on a room, door or spawn. The library gives them no meaning, and passes them on to
 * every export. Each is a {@code String}, {@code Boolean}, {@code Long} or {@code Double}, and they keep their order.
 */
public record CustomProperties(Map<String, Object> values) {
    public static final CustomProperties NONE = new CustomProperties(Map.of());

    private static final int MOST = 256;
    private static final int LONGEST_NAME = 100;
    /** Whole numbers beyond this would be rounded by JavaScript. */
    private static final double LARGEST_WHOLE = 0x1p53;

    public CustomProperties {
        if (values.size() > MOST) {
            throw new BadInputException("there may be up to " + MOST + " properties, not " + values.size());
        }
        Map<String, Object> checked = new LinkedHashMap<>();
        values.forEach((name, value) -> checked.put(checkName(name), checkValue(name, value)));
        values = Collections.unmodifiableMap(checked);
    }

    /** Reads an object of texts, numbers and truths. */
    public static CustomProperties read(DataNode node) {
        Map<String, Object> values = new LinkedHashMap<>();
        node.fields().forEach((name, value) -> {
            if (value.isObject() || value.isList() || value.isNull()) {
                throw value.error("a property is text, a number, true or false");
            }
            values.put(
                    name, value.isText() ? value.text() : value.isNumber() ? value.number() : (Object) value.truth());
        });
        return node.convert(stored -> new CustomProperties(values));
    }

    /** Reads the field {@code properties} of an object, which may lack it. */
    public static CustomProperties readField(DataNode object) {
        return object.optional("properties").map(CustomProperties::read).orElse(NONE);
    }

    /** These and one more, which replaces any of the same name. */
    public CustomProperties with(String name, Object value) {
        return with(new CustomProperties(Collections.singletonMap(name, value)));
    }

    /** These and the others, which win where names are the same. */
    public CustomProperties with(CustomProperties others) {
        if (isEmpty() || others.isEmpty()) {
            return isEmpty() ? others : this;
        }
        Map<String, Object> both = new LinkedHashMap<>(values);
        both.putAll(others.values);
        return new CustomProperties(both);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public Optional<String> text(String name) {
        return values.get(name) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    public Optional<Double> number(String name) {
        return values.get(name) instanceof Number number ? Optional.of(number.doubleValue()) : Optional.empty();
    }

    /** Whether the property is there and true. */
    public boolean is(String name) {
        return values.get(name) instanceof Boolean truth && truth;
    }

    /** Writes the field {@code properties} into an open object, unless there are none. */
    public void writeField(DataWriter out) {
        if (isEmpty()) {
            return;
        }
        out.name("properties").beginObject();
        values.forEach((name, value) -> {
            out.name(name);
            if (value instanceof Long whole) {
                out.value(whole.longValue());
            } else if (value instanceof Double number) {
                out.value(number.doubleValue());
            } else if (value instanceof Boolean truth) {
                out.value(truth.booleanValue());
            } else {
                out.value((String) value);
            }
        });
        out.endObject();
    }

    private static String checkName(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException("a property's name needs from 1 to " + LONGEST_NAME + " characters");
        }
        return name;
    }

    /** A whole number has one form, however it was given, so that a saved value reads back equal. */
    private static Object checkValue(String name, Object value) {
        if (value instanceof String || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number given && Math.abs(given.doubleValue()) < LARGEST_WHOLE) {
            double number = given.doubleValue();
            return number == Math.rint(number) ? (Object) Long.valueOf((long) number) : (Object) Double.valueOf(number);
        }
        throw new BadInputException("the property " + Names.quote(name)
                + " must be text, true, false or a number below 2^53; put a larger one in quotes");
    }
}
