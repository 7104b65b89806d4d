package dev.pcg.io;

import dev.pcg.Generator;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.param.schema.Schemas;
import dev.pcg.param.schema.SeedType;

/** What generators say about themselves, as data for editors and scripts. */
public final class Descriptions {
    private Descriptions() {}

    /** The JSON Schema of a generator's recipes. */
    public static void writeSchema(Generator<?> generator, DataWriter out) {
        Schemas.beginDocument(out, "A pcg recipe for " + generator.id());
        writeRecipeFields(generator, out);
        out.endObject();
    }

    /** Writes into an open schema the fields of a recipe as pcg saves it, such as the one in an export. */
    public static void writeSavedRecipe(Generator<?> generator, DataWriter out) {
        writeRecipeFields(generator, out.name("type").value("object"), "generator", "revision", "seed", "params");
    }

    private static void writeRecipeFields(Generator<?> generator, DataWriter out, String... required) {
        Schemas.beginFields(out, required);
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, Documents.FORMAT));
        out.name("generator").beginObject().name("const").value(generator.id()).endObject();
        Schemas.field(out, "revision", new IntType(1, generator.revision()));
        Schemas.field(out, "seed", SeedType.SEED);
        if (!generator.presets().isEmpty()) {
            out.name("preset")
                    .beginObject()
                    .name("enum")
                    .texts(generator.presetNames())
                    .endObject();
        }
        out.name("params").beginObject().name("type").value("object");
        Schemas.beginFields(out);
        for (Param<?, ?> param : generator.params()) {
            out.name(param.name()).beginObject();
            out.name("description").value(param.help() + (param.unit().isEmpty() ? "" : " (" + param.unit() + ")"));
            param.type().writeSchema(out);
            writeDefault(param, out);
            out.endObject();
        }
        out.endObject().endObject().endObject();
    }

    /** A generator's id, presets and parameters. */
    public static void writeSummary(Generator<?> generator, DataWriter out) {
        out.beginObject().name("id").value(generator.id()).name("summary").value(generator.summary());
        out.name("revision").value(generator.revision()).name("presets").texts(generator.presetNames());
        out.name("params").beginList();
        for (Param<?, ?> param : generator.params()) {
            out.beginObject().name("name").value(param.name()).name("help").value(param.help());
            out.name("unit")
                    .value(param.unit())
                    .name("values")
                    .value(param.type().describe());
            writeDefault(param, out);
            out.endObject();
        }
        out.endList().endObject();
    }

    private static <V> void writeDefault(Param<?, V> param, DataWriter out) {
        param.type().write(param.defaultValue(), out.name("default"));
    }
}
