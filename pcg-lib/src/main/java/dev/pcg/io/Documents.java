package dev.pcg.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Content;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import java.nio.file.Path;
import java.nio.file.Paths;

/** The JSON document of some content: its recipe, hash, metrics and data. */
public final class Documents {
    /** The version of documents, and of the recipes in them. */
    static final int FORMAT = 1;

    /** Stands for a document that goes to a stream, and so names files from the working folder. */
    static final Path STREAM = Paths.get("stream");

    private Documents() {}

    /** Any file that the recipe refers to is named from the working folder. */
    public static void write(Content content, DataWriter out) {
        write(content, STREAM, out);
    }

    /** The same for saving as the given file, from whose folder such files are then named. */
    public static void write(Content content, Path file, DataWriter out) {
        out.beginObject().name("format").value(FORMAT);
        RelativePaths.forFile(content.recipe(), file).write(out.name("recipe"));
        out.name("hash").value(content.hash());
        writeMetrics(content.metrics(), out.name("metrics"));
        content.write(out.name("content"));
        out.endObject();
    }

    /** A recipe alone, as a file that {@link RecipeFile} reads. */
    public static void write(Recipe<?> recipe, DataWriter out) {
        write(recipe, STREAM, out);
    }

    public static void write(Recipe<?> recipe, Path file, DataWriter out) {
        RelativePaths.forFile(recipe, file)
                .write(out.beginObject().name("format").value(FORMAT).name("recipe"));
        out.endObject();
    }

    /** The recipe as one line of text, which {@link RecipeFile#fromJson} reads. */
    public static String toJson(Recipe<?> recipe) {
        return new String(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> write(recipe, out)), UTF_8).strip();
    }

    public static void writeMetrics(Metrics metrics, DataWriter out) {
        out.beginObject();
        for (String name : metrics.names()) {
            writeMetric(metrics.get(name), out.name(name));
        }
        out.endObject();
    }

    /** A float gets only its own digits. */
    public static void writeMetric(double value, DataWriter out) {
        if (value == (float) value) {
            out.value((float) value);
        } else {
            out.value(value);
        }
    }
}
