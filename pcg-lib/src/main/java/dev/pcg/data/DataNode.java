package dev.pcg.data;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A value read from a file. It knows where it stood, so every complaint about it names the file, line and field. */
public final class DataNode {
    private final @Nullable Object value;
    private final Place place;

    /**
     * Where a value stood.
     *
     * @param line in a spreadsheet, the row, or 0 for the whole sheet
     * @param field the nearest name above it, or empty at the top; in a spreadsheet, its column's heading
     * @param sheet empty outside a spreadsheet
     * @param column its letters, or empty for a whole row
     */
    public record Place(String file, int line, String field, String sheet, String column) {
        /** A place in a text file. */
        public Place(String file, int line, String field) {
            this(file, line, field, "", "");
        }

        @Override
        public String toString() {
            String name = field.replace('\n', '?');
            if (sheet.isEmpty()) {
                return file + (line == 0 ? "" : ", line " + line) + (name.isEmpty() ? "" : ", " + name);
            }
            return file + ", sheet " + sheet + (line == 0 ? "" : ", row " + line)
                    + (column.isEmpty() ? "" : ", column " + column + (name.isEmpty() ? "" : " (" + name + ")"));
        }
    }

    private record Unreadable(String problem) {}

    /** A fault that already names its place, so that callers further up do not name another. */
    public static final class PlacedException extends BadInputException {
        private final String problem;

        /** For a message that names places of its own. */
        public PlacedException(String message) {
            super(message);
            problem = message;
        }

        PlacedException(Place place, String problem) {
            super(place + ": " + problem);
            this.problem = problem;
        }

        /** The message without the place. */
        public String problem() {
            return problem;
        }
    }

    private DataNode(@Nullable Object value, Place place) {
        this.value = value;
        this.place = place;
    }

    public static DataNode ofNull(Place place) {
        return new DataNode(null, place);
    }

    public static DataNode of(String text, Place place) {
        return new DataNode(text, place);
    }

    public static DataNode of(BigDecimal number, Place place) {
        return new DataNode(number, place);
    }

    public static DataNode of(boolean truth, Place place) {
        return new DataNode(truth, place);
    }

    public static DataNode of(List<DataNode> items, Place place) {
        return new DataNode(List.copyOf(items), place);
    }

    public static DataNode of(Map<String, DataNode> fields, Place place) {
        return new DataNode(Collections.unmodifiableMap(new LinkedHashMap<>(fields)), place);
    }

    /** Stands for what could not be read, so that the rest still can be. Any use of it throws the problem. */
    public static DataNode unreadable(String problem, Place place) {
        return new DataNode(new Unreadable(problem), place);
    }

    /** What is wrong with an {@link #unreadable} node. */
    public Optional<String> problem() {
        return value instanceof Unreadable unreadable ? Optional.of(unreadable.problem) : Optional.empty();
    }

    public boolean isNull() {
        return value == null;
    }

    public Place place() {
        return place;
    }

    /** The field with a name or the item at an index, if this has one. */
    public Optional<DataNode> child(Object step) {
        if (value instanceof List<?> list && step instanceof Integer index) {
            return index < list.size() ? Optional.of(items().get(index)) : Optional.empty();
        }
        return value instanceof Map && step instanceof String name
                ? Optional.ofNullable(fields().get(name))
                : Optional.empty();
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isNumber() {
        return value instanceof BigDecimal;
    }

    public boolean isText() {
        return value instanceof String;
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw expected("text in quotes");
    }

    public boolean truth() {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw expected("true or false");
    }

    public double number() {
        if (value instanceof BigDecimal number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw expected("a number");
    }

    /** A whole number; {@code 5.0} counts, since many tools write every number that way. */
    public long integer() {
        try {
            if (value instanceof BigDecimal number) {
                return number.longValueExact();
            }
        } catch (ArithmeticException fractionalOrHuge) {
            throw expected("a whole number within 64 bits");
        }
        throw expected("a whole number");
    }

    @SuppressWarnings("unchecked") // The factories admit no other kind of list.
    public List<DataNode> items() {
        if (value instanceof List<?> items) {
            return (List<DataNode>) items;
        }
        throw expected("a list in [ ]");
    }

    @SuppressWarnings("unchecked") // The factories admit no other kind of map.
    public Map<String, DataNode> fields() {
        if (value instanceof Map<?, ?> fields) {
            return (Map<String, DataNode>) fields;
        }
        throw expected("an object in { }");
    }

    /** A list of three numbers. */
    public Vector3fc point() {
        List<DataNode> items = items();
        if (items.size() != 3) {
            throw error("expected [x, y, z], found " + items.size() + " values");
        }
        return new Vector3f((float) items.get(0).number(), (float) items.get(1).number(), (float)
                items.get(2).number());
    }

    /** Refuses an object whose {@code format} is later than this release can read. With none, it is the first. */
    public void requireFormat(int newest) {
        optional("format").ifPresent(format -> {
            if (format.integer() < 1 || format.integer() > newest) {
                throw format.error("this release reads formats up to " + newest + ", not " + format.integer()
                        + "; use a later pcg");
            }
        });
    }

    /** A field that may be left out or be null. */
    public Optional<DataNode> optional(String name) {
        return Optional.ofNullable(fields().get(name)).filter(field -> !field.isNull());
    }

    public DataNode required(String name) {
        return optional(name).orElseThrow(() -> error("'" + name + "' is missing"));
    }

    /** Refuses any other field, so that a typing slip is never silently ignored. */
    public void allowOnly(String... names) {
        List<String> known = List.of(names);
        fields().forEach((name, field) -> {
            if (!known.contains(name)) {
                throw field.error(Names.unknown("key", name, known));
            }
        });
    }

    /** Applies a conversion, and blames this node for any bad input that it reports. */
    public <T> T convert(Function<DataNode, T> conversion) {
        if (value instanceof Unreadable unreadable) {
            throw error(unreadable.problem);
        }
        try {
            return conversion.apply(this);
        } catch (PlacedException fault) {
            throw fault;
        } catch (BadInputException fault) {
            throw error(String.valueOf(fault.getMessage()));
        }
    }

    public BadInputException error(String problem) {
        return new PlacedException(place, problem);
    }

    private BadInputException expected(String wanted) {
        String found = value instanceof List
                ? "a list"
                : value instanceof Map ? "an object" : isText() ? "the text " + Names.quote(text()) : "" + value;
        return error(problem().orElse("expected " + wanted + ", found " + found));
    }
}
