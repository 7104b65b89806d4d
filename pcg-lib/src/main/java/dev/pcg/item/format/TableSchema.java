package dev.pcg.item.format;

import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.TextType;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.function.Consumer;

/** The JSON Schema of table files. */
public record TableSchema(DataWriter out) {
    private static final ListType<String> WORDS = new ListType<>(new TextType(1000), 0, 100_000);

    public static void write(DataWriter out) {
        Schemas.beginDocument(out, "A pcg loot table");
        Schemas.beginFields(out, "rarities", "bases");
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "notes", "string");
        Schemas.field(out, "format", new IntType(1, TableReader.FORMAT));
        Schemas.field(out, "maxLevel", TableReader.LEVEL);
        new TableSchema(out).writeSections();
        out.endObject().endObject();
    }

    private void writeSections() {
        objects("stats", List.of("id"), () -> {
            fields("string", "id", "name", "unit", "text");
            fields("number", "power");
            Schemas.field(out, "decimals", TableReader.DECIMALS);
        });
        objects("behaviours", List.of("id"), () -> {
            fields("string", "id", "text");
            fields("number", "power");
        });
        objects("rarities", List.of("id"), () -> {
            fields("string", "id", "colour");
            fields("number", "multiplier");
            Schemas.field(out, "style", TableReader.STYLE);
            List.of("prefixes", "suffixes", "affixes").forEach(this::span);
            ownFields();
            chances();
        });
        objects("bases", List.of("id", "name", "type"), () -> {
            fields("string", "id", "name", "type");
            Schemas.field(out, "tags", WORDS);
            map("stats", this::span);
            map("perLevel", name -> fields("number", name));
            objects("modifiers", List.of(), this::effect);
            oneOrMore("rarities");
            anyOf("stack", "integer", "boolean");
            ownFields();
            chances();
        });
        objects("affixes", List.of("id", "name", "kind"), this::affix);
        objects("uniques", List.of("id", "name", "base"), () -> {
            fields("string", "id", "name", "base", "flavour");
            oneOrMore("rarities");
            ownFields();
            chances();
            effects();
        });
        Schemas.beginFields(out.name("names").beginObject().name("type").value("object"));
        Schemas.field(out, "first", WORDS);
        map("second", name -> Schemas.field(out, name, WORDS));
        out.endObject().endObject();
        objects("drops", List.of("id", "entries"), () -> {
            fields("string", "id");
            span("rolls");
            fields("boolean", "distinct");
            map("boost", name -> fields("number", name));
            objects("entries", List.of(), () -> {
                fields("string", "table", "type", "rarity", "base", "unique", "tag");
                fields("number", "perLevel", "chance");
                fields("boolean", "nothing", "always");
                span("count");
                oneOrMore("when");
                Schemas.field(out, "pity", TableReader.PITY);
                chances();
            });
        });
    }

    private void affix() {
        fields("string", "id", "name", "group");
        Schemas.field(out, "kind", TableReader.KIND);
        Schemas.field(out, "types", WORDS);
        List.of("tags", "notTags", "rarities").forEach(this::oneOrMore);
        fields("boolean", "crafted");
        ownFields();
        objects("tagWeights", List.of("tag", "weight"), () -> {
            fields("string", "tag");
            fields("number", "weight");
        });
        chances();
        effects();
    }

    private void effects() {
        effect();
        objects("modifiers", List.of(), this::effect);
    }

    private void effect() {
        oneOrMore("stat");
        fields("string", "behaviour", "text");
        fields("number", "perLevel");
        Schemas.field(out, "op", TableReader.OP);
        span("range");
        map("tiers", this::span);
        map("params", name -> anyOf(name, "string", "number", "array"));
    }

    private void ownFields() {
        map("fields", name -> anyOf(name, "string", "number", "boolean"));
    }

    private void oneOrMore(String name) {
        out.name(name).beginObject().name("type").texts(List.of("string", "array"));
        Schemas.field(out, "items", "string");
        out.endObject();
    }

    private void anyOf(String name, String... jsonTypes) {
        out.name(name).beginObject().name("type").texts(List.of(jsonTypes)).endObject();
    }

    private void chances() {
        fields("number", "weight");
        Schemas.field(out, "minLevel", TableReader.LEVEL);
        Schemas.field(out, "maxLevel", TableReader.LEVEL);
    }

    private void span(String name) {
        out.name(name)
                .beginObject()
                .name("type")
                .texts(List.of("number", "array"))
                .name("minItems")
                .value(2)
                .name("maxItems")
                .value(2);
        Schemas.field(out, "items", "number");
        out.endObject();
    }

    private void map(String name, Consumer<String> value) {
        out.name(name).beginObject().name("type").value("object");
        value.accept("additionalProperties");
        out.endObject();
    }

    private void fields(String jsonType, String... names) {
        List.of(names).forEach(name -> Schemas.field(out, name, jsonType));
    }

    private void objects(String name, List<String> required, Runnable fields) {
        Schemas.beginListOfObjects(out, name, required.toArray(new String[0]));
        fields.run();
        fields("string", "notes");
        Schemas.endListOfObjects(out);
    }
}
