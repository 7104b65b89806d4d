package dev.pcg.level.kit;

import dev.pcg.data.DataWriter;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.schema.Schemas;
import java.util.List;

/** The JSON Schema of a kit's file. */
final class KitSchema {
    private KitSchema() {}

    static void write(DataWriter out) {
        Schemas.beginDocument(out, "A pcg kit");
        Schemas.beginFields(out, PieceKind.FLOOR.field, PieceKind.WALL.field);
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, KitReader.FORMAT));
        Schemas.field(out, "tile", KitReader.TILE);
        Schemas.field(out, "colour", KitReader.COLOUR);
        PieceKind.ALL.forEach(kind -> oneOrMore("piece", out.name(kind.field)));
        oneOrMore(
                "piece",
                out.name("spawns").beginObject().name("type").value("object").name("additionalProperties"));
        out.endObject();
        oneOrMore("word", out.name("candidates"));
        oneOrMore("rule", out.name("scatter"));
        out.endObject().name("$defs").beginObject();
        Schemas.field(out, "word", "string");
        writePiece(out);
        writeRule(out);
        out.endObject().endObject();
    }

    private static void writePiece(DataWriter out) {
        out.name("piece").beginObject().name("type").texts(List.of("string", "object"));
        Schemas.beginFields(out, "file");
        List.of("file", "only", "without").forEach(name -> Schemas.field(out, name, "string"));
        Schemas.field(out, "weight", KitReader.WEIGHT);
        oneOrMore("word", out.name("for"));
        Schemas.field(out, "turn", KitReader.TURN);
        Schemas.field(out, "scale", KitReader.SCALE);
        Schemas.field(out, "offset", "array");
        Schemas.beginFields(out.name("light").beginObject().name("type").value("object"));
        Schemas.field(out, "colour", KitReader.COLOUR);
        Schemas.field(out, "intensity", KitReader.BRIGHTNESS);
        Schemas.field(out, "range", KitReader.BRIGHTNESS);
        Schemas.field(out, "at", "array");
        out.endObject().endObject().endObject().endObject();
    }

    private static void writeRule(DataWriter out) {
        Schemas.beginFields(out.name("rule").beginObject().name("type").value("object"), "place", "pieces");
        Schemas.field(out, "place", KitReader.PLACE);
        oneOrMore("piece", out.name("pieces"));
        Schemas.field(out, "every", KitReader.EVERY);
        Schemas.field(out, "chance", NumberType.FRACTION);
        Schemas.field(out, "height", KitReader.HEIGHT);
        oneOrMore("word", out.name("for"));
        out.endObject().endObject();
    }

    private static void oneOrMore(String definition, DataWriter out) {
        String reference = "#/$defs/" + definition;
        out.beginObject()
                .name("anyOf")
                .beginList()
                .beginObject()
                .name("$ref")
                .value(reference)
                .endObject();
        out.beginObject()
                .name("type")
                .value("array")
                .name("items")
                .beginObject()
                .name("$ref")
                .value(reference);
        out.endObject().endObject().endList().endObject();
    }
}
