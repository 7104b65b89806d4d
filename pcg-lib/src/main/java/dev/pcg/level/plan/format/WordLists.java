package dev.pcg.level.plan.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.DesignerNames;
import dev.pcg.param.schema.Schemas;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lists of a designer's names. A file may give a single name in place of a list. */
public final class WordLists {
    private WordLists() {}

    public static List<String> check(String what, List<String> names, int most) {
        return check(what, names, most, name -> DesignerNames.check(what, name));
    }

    public static List<String> check(String what, List<String> names, int most, UnaryOperator<String> checkName) {
        if (names.isEmpty()) {
            return List.of();
        }
        if (names.size() > most) {
            throw new BadInputException("a list may name up to " + most + " " + what + "s, not " + names.size());
        }
        String[] checked = new String[names.size()];
        Arrays.setAll(checked, i -> checkName.apply(names.get(i)));
        return List.of(checked);
    }

    /** The same with each name once. */
    public static List<String> checkSet(String what, List<String> names, int most) {
        List<String> checked = check(what, names, most);
        return checked.size() < 2 ? checked : checked.stream().distinct().collect(toReadOnlyList());
    }

    static List<String> read(DataNode object, String field) {
        return object.optional(field)
                .map(node -> node.isList()
                        ? node.items().stream().map(DataNode::text).collect(toReadOnlyList())
                        : List.of(node.text()))
                .orElse(List.of());
    }

    static void write(String field, List<String> names, DataWriter out) {
        if (!names.isEmpty()) {
            out.name(field).texts(names);
        }
    }

    static void writeSchema(DataWriter out, String field) {
        out.name(field).beginObject().name("type").texts(List.of("string", "array"));
        Schemas.field(out, "items", "string");
        out.endObject();
    }
}
