package dev.pcg.cli.schema;

import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import java.util.List;
import java.util.stream.Stream;

/** What a JSON value may be. */
interface JsonType {
    JsonType TEXT = plain("string");
    JsonType NUMBER = plain("number");
    JsonType INTEGER = plain("integer");
    JsonType TRUTH = plain("boolean");
    JsonType POINT = NUMBER.list(3);
    JsonType COLOUR = matching("^#[0-9A-Fa-f]{6}$");
    JsonType HASH = matching("^[0-9a-f]{64}$");
    /** A designer's own names and values. */
    JsonType OWN_FIELDS = plain("string", "number", "boolean").byName();

    /** Writes its keywords into an open schema. */
    void write(DataWriter out);

    static JsonType plain(String... types) {
        return out -> {
            if (types.length == 1) {
                out.name("type").value(types[0]);
            } else {
                out.name("type").texts(List.of(types));
            }
        };
    }

    static JsonType matching(String pattern) {
        return out -> out.name("type").value("string").name("pattern").value(pattern);
    }

    static JsonType oneOf(Enum<?>[] constants) {
        return oneOf(Stream.of(constants).map(Names::of).toList());
    }

    static JsonType oneOf(List<String> words) {
        return out -> out.name("type").value("string").name("enum").texts(words);
    }

    static JsonType anyOf(List<JsonType> types) {
        return out -> out.name("anyOf").list(types, JsonType::writeWhole);
    }

    default void writeWhole(DataWriter out) {
        write(out.beginObject());
        out.endObject();
    }

    default JsonType list() {
        return out -> writeWhole(out.name("type").value("array").name("items"));
    }

    default JsonType list(int length) {
        return out ->
                list().write(out.name("minItems").value(length).name("maxItems").value(length));
    }

    /** An object of such values, under any names. */
    default JsonType byName() {
        return out -> writeWhole(out.name("type").value("object").name("additionalProperties"));
    }

    default JsonType orNull() {
        return anyOf(List.of(this, plain("null")));
    }
}
