package dev.pcg.param;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Several values, typed with commas between them; {@code none} is the empty list. */
public record ListType<E>(ValueType<E> item, int fewest, int most) implements ValueType<List<E>> {
    @Override
    public String describe() {
        return fewest + " to " + most + " values with commas between, each " + item.describe();
    }

    @Override
    public List<E> parse(String text) {
        if (text.isEmpty() || text.equals("none")) {
            return List.of();
        }
        return Stream.of(text.split(",")).map(String::strip).map(item::parse).collect(toReadOnlyList());
    }

    @Override
    public List<E> check(List<E> values) {
        if (values.size() < fewest || values.size() > most) {
            throw new BadInputException("expected " + fewest + " to " + most + " values, found " + values.size());
        }
        return values.stream().map(item::check).collect(toReadOnlyList());
    }

    @Override
    public String format(List<E> values) {
        return values.isEmpty() ? "none" : values.stream().map(item::format).collect(Collectors.joining(","));
    }

    @Override
    public List<E> read(DataNode node) {
        return node.items().stream().map(item::load).collect(toReadOnlyList());
    }

    @Override
    public void write(List<E> values, DataWriter out) {
        out.list(values, item::write);
    }

    @Override
    public List<String> choices() {
        return item.choices();
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type")
                .value("array")
                .name("minItems")
                .value(fewest)
                .name("maxItems")
                .value(most);
        item.writeSchema(out.name("items").beginObject());
        out.endObject();
    }
}
