package dev.pcg.viewer.draft;

import dev.pcg.Generator;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.FileType;
import dev.pcg.param.Param;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Edits that give no level yet, in a file beside the recipe of the last level that they did give. A recipe cannot hold
 * them, as every recipe must work.
 */
public final class Unfinished {
    private static final int FORMAT = 1;

    private Unfinished() {}

    /** {@code crypt.unfinished.json} for {@code crypt.recipe.json}. */
    public static Path fileFor(Path recipe) {
        return recipe.resolveSibling(Draft.stemOf(recipe) + ".unfinished.json");
    }

    /** The file of a recipe's unfinished edits, unless the recipe was saved again since. */
    public static Optional<Path> beside(Path recipe) {
        return Optional.of(fileFor(recipe))
                .filter(file -> Files.isRegularFile(file)
                        && file.toFile().lastModified() >= recipe.toFile().lastModified());
    }

    public static byte[] bytesOf(Edits edits) {
        return JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> {
            out.beginObject().name("format").value(FORMAT);
            Optional.ofNullable(edits.plan()).ifPresent(plan -> plan.write(out.name(Edits.PLAN)));
            out.name("params").beginObject();
            edits.values().keySet().forEach(param -> write(edits, param, out));
            out.endObject().endObject();
        });
    }

    public static Edits read(Path file, Generator<?> generator) {
        DataNode document = DataFiles.readJson(file);
        document.requireFormat(FORMAT);
        document.allowOnly("format", Edits.PLAN, "params");
        Edits edits = document.optional(Edits.PLAN)
                .map(PlanSketch::read)
                .map(Edits.NONE::withPlan)
                .orElse(Edits.NONE);
        for (Map.Entry<String, DataNode> field :
                document.required("params").fields().entrySet()) {
            Param<?, ?> param = field.getValue()
                    .convert(node -> Names.find("parameter", field.getKey(), generator.params(), Param::name));
            edits = with(edits, param, field.getValue());
        }
        return edits;
    }

    private static <V> void write(Edits edits, Param<?, V> param, DataWriter out) {
        param.type().write(edits.get(param).orElseThrow(), out.name(param.name()));
    }

    private static <V> Edits with(Edits edits, Param<?, V> param, DataNode node) {
        return edits.with(
                param,
                node.isNull() && param.type() instanceof FileType<V> type
                        ? type.none()
                        : param.type().load(node));
    }
}
