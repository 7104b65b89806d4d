package dev.pcg.param.schema;

import dev.pcg.data.DataWriter;
import dev.pcg.param.ListType;
import dev.pcg.param.ValueType;
import java.util.List;

/** Shorthand for writing JSON Schema. Objects admit only the fields that they list. */
public final class Schemas {
    private Schemas() {}

    /** Opens the schema of a file that holds one object. */
    public static void beginDocument(DataWriter out, String title) {
        out.beginObject().name("$schema").value("https://json-schema.org/draft/2020-12/schema");
        out.name("title").value(title).name("type").value("object");
    }

    /** Opens the {@code properties} of the object being described; close it with {@code endObject}. */
    public static void beginFields(DataWriter out, String... required) {
        out.name("required")
                .texts(List.of(required))
                .name("additionalProperties")
                .value(false);
        out.name("properties").beginObject();
    }

    public static void field(DataWriter out, String name, String jsonType) {
        out.name(name).beginObject().name("type").value(jsonType).endObject();
    }

    public static void field(DataWriter out, String name, ValueType<?> type) {
        type.writeSchema(out.name(name).beginObject());
        out.endObject();
    }

    /** A field that is a list of texts. */
    public static void texts(DataWriter out, String name) {
        out.name(name).beginObject().name("type").value("array");
        field(out, "items", "string");
        out.endObject();
    }

    /** A field that is a list of just so many values of one type. */
    public static void tuple(DataWriter out, String name, ValueType<?> item, int length) {
        field(out, name, new ListType<>(item, length, length));
    }

    /** Opens a field that is an object, ready for its own fields. */
    public static void beginObject(DataWriter out, String name, String... required) {
        out.name(name).beginObject().name("type").value("object");
        beginFields(out, required);
    }

    public static void endObject(DataWriter out) {
        out.endObject().endObject();
    }

    /** Opens a field that is a list of objects, ready for their fields. */
    public static void beginListOfObjects(DataWriter out, String name, String... required) {
        out.name(name).beginObject().name("type").value("array");
        beginObject(out, "items", required);
    }

    public static void endListOfObjects(DataWriter out) {
        out.endObject().endObject().endObject();
    }
}
