package dev.pcg.param;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import java.util.List;
import java.util.Locale;

/** One constant of an enum, spelled as {@link Names#of} gives it. */
public record ChoiceType<E extends Enum<E>>(List<E> constants) implements ValueType<E> {
    public ChoiceType {
        constants = List.copyOf(constants);
    }

    public static <E extends Enum<E>> ChoiceType<E> of(Class<E> type) {
        return new ChoiceType<>(List.of(type.getEnumConstants()));
    }

    @Override
    public String describe() {
        return "one of " + String.join(", ", choices());
    }

    @Override
    public E parse(String text) {
        return Names.find("value", text.toLowerCase(Locale.ROOT), constants, Names::of);
    }

    @Override
    public E check(E value) {
        if (!constants.contains(value)) {
            throw reject(format(value));
        }
        return value;
    }

    @Override
    public String format(E value) {
        return Names.of(value);
    }

    @Override
    public List<String> choices() {
        return constants.stream().map(Names::of).collect(toReadOnlyList());
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("enum").texts(choices());
    }
}
