package dev.pcg.cli.measure;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.command.Usage;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.report.Facts;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.inspect.Edges;
import dev.pcg.inspect.MeshReport;
import dev.pcg.inspect.ModelMeshes;
import dev.pcg.inspect.ObjFile;
import dev.pcg.io.Documents;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Level;
import dev.pcg.level.check.Fault;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.ModelSource;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import picocli.CommandLine.Model.CommandSpec;

/** Reports on a file, with no graphics. */
public record InspectCommand(Catalog catalog) implements Command {
    @Override
    public String name() {
        return "inspect";
    }

    @Override
    public String summary() {
        return "Measure an OBJ or GLB file, or what a recipe or JSON export makes";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(Arguments.word("FILE", "An .obj, .glb, .gltf or .json file, or - for JSON on standard input")
                .index("0")
                .required(true)
                .build());
        spec.addOption(Arguments.json());
        spec.usageMessage().footer("  pcg inspect teapot.obj", "  pcg inspect mine.json --json");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        Path file = Path.of(arguments.word(0).orElseThrow());
        List<Consumer<DataWriter>> fields = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        try (ProgressDisplay display = new ProgressDisplay(terminal, 1, false)) {
            if (Outputs.hasExtension(file, "obj")) {
                ObjFile obj = ObjFile.read(file, display);
                warnings.addAll(obj.warnings());
                fields.add(fieldsOf(obj, arguments.has("--json")));
            } else if (ModelSource.namesModel(file.toString())) {
                fields.add(fieldsOf(new ModelMeshes(false).read(file, opened -> {})));
            } else {
                generate(file, arguments, display, fields, warnings).ifPresent(mesh -> fields.add(0, fieldsOf(mesh)));
            }
        }
        warnings.forEach(terminal::say);
        byte[] json = JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> {
            out.beginObject();
            fields.forEach(field -> field.accept(out));
            (arguments.has("--json") ? out.name("warnings").texts(warnings) : out).endObject();
        });
        if (arguments.has("--json")) {
            terminal.out().write(json);
        } else {
            terminal.print(Facts.of(json).stream()
                    .map(fact -> Usage.row(0, fact.getKey(), fact.getValue()))
                    .collect(Collectors.joining()));
        }
    }

    private static Consumer<DataWriter> fieldsOf(Mesh mesh) {
        MeshReport report = MeshReport.of(mesh, Edges.of(mesh));
        return out -> {
            report.writeFields(out);
            report.bounds().writeFields(out);
        };
    }

    private static Consumer<DataWriter> fieldsOf(ObjFile obj, boolean asJson) {
        MeshReport report = obj.report(Edges.of(obj.mesh()));
        return out -> {
            report.writeFields(out);
            obj.writeLooseCounts(out);
            writeCorner(obj.site().min(), asJson, out.name("min"));
            writeCorner(obj.site().max(), asJson, out.name("max"));
        };
    }

    /** For people as text with all its digits, since six would not tell apart the corners of a distant model. */
    private static void writeCorner(Vector3dc corner, boolean asJson, DataWriter out) {
        if (asJson) {
            out.point(corner);
        } else {
            out.texts(Stream.of(corner.x(), corner.y(), corner.z())
                    .map(number ->
                            BigDecimal.valueOf(number).stripTrailingZeros().toPlainString())
                    .toList());
        }
    }

    private Optional<Mesh> generate(
            Path file,
            Arguments arguments,
            Listener listener,
            List<Consumer<DataWriter>> fields,
            List<String> warnings) {
        if (!file.toString().equals(Arguments.STANDARD_STREAM)
                && !Outputs.hasExtension(file, "json")
                && !Outputs.hasExtension(file, "jsonl")) {
            throw new BadInputException("cannot inspect " + file + ": it must be an .obj, .glb, .gltf or .json file");
        }
        DataNode document = RecipeOptions.parse(file.toString(), arguments);
        RecipeFile<?> source = RecipeFile.of(document, catalog);
        warnings.addAll(source.notices());
        Content content = source.recipe().generate(listener);
        document.optional("hash")
                .filter(saved -> !saved.text().equals(content.hash()))
                .ifPresent(saved ->
                        warnings.add("the recipe in " + document.place().file()
                                + " does not give the hash saved with it; this report is of what it gives now"));
        fields.add(out -> {
            out.name("generator")
                    .value(source.recipe().generator().id())
                    .name("seed")
                    .value(source.recipe().seed().toString())
                    .name("hash")
                    .value(content.hash());
            Documents.writeMetrics(content.metrics(), out.name("metrics"));
        });
        Optional<Mesh> mesh = content instanceof Meshable shape ? Optional.of(shape.mesh(listener)) : Optional.empty();
        if (content instanceof Level level) {
            listener.phase("checking the level");
            fields.add(fieldsOf(LevelCheck.of(level).faults()));
        }
        return mesh;
    }

    private static Consumer<DataWriter> fieldsOf(List<Fault> faults) {
        return out -> {
            out.name("sound").value(faults.isEmpty());
            if (!faults.isEmpty()) {
                out.name("faults").texts(faults.stream().map(Fault::message).toList());
            }
        };
    }
}
