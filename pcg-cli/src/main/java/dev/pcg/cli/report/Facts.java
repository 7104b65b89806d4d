package dev.pcg.cli.report;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.param.NumberType;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A small JSON object as names and values for people to read. Objects within it are opened out. */
public final class Facts {
    private Facts() {}

    public static List<Map.Entry<String, String>> of(Consumer<DataWriter> object) {
        return of(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, object));
    }

    public static List<Map.Entry<String, String>> of(byte[] json) {
        List<Map.Entry<String, String>> facts = new ArrayList<>();
        add(DataFiles.readJson(new ByteArrayInputStream(json), "facts"), facts);
        return facts.stream().distinct().toList();
    }

    /** A whole number in full, and any other to six digits. */
    public static String number(double value) {
        return NumberType.text(
                value == Math.rint(value) ? value : new BigDecimal(value, new MathContext(6)).doubleValue());
    }

    private static void add(DataNode object, List<Map.Entry<String, String>> facts) {
        object.fields().forEach((name, value) -> {
            if (value.isObject()) {
                add(value, facts);
            } else if (!value.isNull()) {
                facts.add(Map.entry(Names.spaced(name), text(value)));
            }
        });
    }

    private static String text(DataNode value) {
        if (value.isNumber()) {
            return number(value.number());
        }
        if (value.isText()) {
            return value.text();
        }
        if (value.isList()) {
            return value.items().stream().map(Facts::text).collect(Collectors.joining(", "));
        }
        return value.isObject() || value.isNull() ? "..." : value.truth() ? "yes" : "no";
    }
}
