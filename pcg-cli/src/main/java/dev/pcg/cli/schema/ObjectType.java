package dev.pcg.cli.schema;

import dev.pcg.data.DataWriter;
import java.util.List;
import java.util.stream.Stream;

/** An object that has only the fields that are listed. Adding a field gives a new one. */
record ObjectType(List<Field> fields) implements JsonType {
    static final ObjectType OBJECT = new ObjectType(List.of());

    record Field(String name, JsonType type, String meaning, boolean isRequired) {}

    ObjectType with(String name, JsonType type, String meaning) {
        return and(new Field(name, type, meaning, true));
    }

    ObjectType maybe(String name, JsonType type, String meaning) {
        return and(new Field(name, type, meaning, false));
    }

    /** With the corners of the box round something. */
    ObjectType withBounds(String of) {
        return with("min", POINT, "The lowest corner of the box round " + of)
                .with("max", POINT, "The highest corner of the box round " + of);
    }

    private ObjectType and(Field field) {
        return new ObjectType(Stream.concat(fields.stream(), Stream.of(field)).toList());
    }

    @Override
    public void write(DataWriter out) {
        out.name("type").value("object").name("additionalProperties").value(false);
        out.name("required")
                .texts(fields.stream()
                        .filter(Field::isRequired)
                        .map(Field::name)
                        .toList());
        out.name("properties").beginObject();
        for (Field field : fields) {
            field.type.write(
                    out.name(field.name).beginObject().name("description").value(field.meaning));
            out.endObject();
        }
        out.endObject();
    }
}
