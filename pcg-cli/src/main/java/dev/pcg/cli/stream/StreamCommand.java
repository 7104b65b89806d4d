package dev.pcg.cli.stream;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.MeshOptions;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.output.TileOptions;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.JsonLinesFormat;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.tiled.TmxFormat;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;

/** Answers each line of standard input with one line, as it comes. */
public record StreamCommand(Catalog catalog, Formats formats) implements Command {
    private static final String FOLDER = "--folder";

    @Override
    public String name() {
        return "stream";
    }

    @Override
    public String summary() {
        return "Read recipes from standard input, a line each, and answer each with a line of JSON as it comes";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addOption(
                Arguments.option(FOLDER, "FOLDER", "Write the files that lines ask for here, and not into the answers")
                        .type(File.class)
                        .build());
        MeshOptions.addTo(spec);
        TileOptions.addTo(spec);
        spec.usageMessage().footer("  pcg stream", "  pcg stream --folder levels --target godot");
    }

    @Override
    public String moreHelp() {
        return """

                Lines, and their answers:
                  {"generator": "dungeon", "seed": 7}                        its JSON export
                  {"generator": "dungeon", "seed": 7, "nth": 2}              the third level that the seed starts
                  {"generator": "dungeon", "seed": 7, "files": ["a.glb"]}    {"seed", "hash", "files"}
                  anything wrong                                             {"error"}, and the stream goes on
                """;
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<Path> folder = arguments.get(FOLDER, Path::of);
        Formats styled = TileOptions.apply(arguments, MeshOptions.apply(arguments, formats), terminal);
        InputLines lines = new InputLines(terminal.in());
        long answered = 0;
        long refused = 0;
        while (!terminal.interrupted().get() && lines.advance()) {
            String name = "request " + lines.number();
            byte[] answer;
            try {
                answer = answer(StreamRequest.of(RecipeFile.parse(lines, name), catalog), styled, folder, terminal);
            } catch (BadInputException | InvalidPathException | UncheckedIOException fault) {
                answer = error(String.valueOf(fault.getMessage()).replace(name + ", line 1", name));
                refused++;
            } catch (OutOfMemoryError full) {
                answer = error("out of memory; lower the size, or give Java more, as in PCG_JAVA_OPTIONS=-Xmx8g");
                refused++;
            }
            terminal.out().write(answer);
            terminal.out().flush();
            answered++;
        }
        if (refused > 0) {
            throw new BadInputException(refused + " of " + answered + " requests got an error for an answer");
        }
    }

    private static byte[] answer(StreamRequest request, Formats formats, Optional<Path> folder, Terminal terminal) {
        List<Path> inputs = new ArrayList<>(request.source().inputs());
        for (Path file : request.files()) {
            if (Outputs.formatFor(file, formats, request.recipe()) instanceof TmxFormat map) {
                inputs.addAll(map.inputs());
            }
        }
        List<Path> targets = new ArrayList<>();
        if (folder.isPresent()) {
            request.files()
                    .forEach(
                            file -> targets.add(Outputs.spareInputs(folder.get().resolve(file), inputs)));
            targets.forEach(StagedFiles::checkWritable);
        }
        request.source().notices().forEach(terminal::say);
        Listener listener = new Listener() {
            @Override
            public boolean cancelled() {
                return terminal.interrupted().get();
            }
        };
        Content content = request.recipe().generate(listener);
        if (request.files().isEmpty()) {
            return new JsonLinesFormat().line(content);
        }
        Export export = new Export(content, listener);
        if (folder.isPresent()) {
            export.write(formats, targets);
            return receipt(
                    content,
                    out -> out.list(
                            targets, (file, list) -> beginFile(file, list).endObject()));
        }
        Map<Path, byte[]> files = export.inMemory(formats, request.files());
        return receipt(
                content,
                out -> out.list(
                        files.entrySet(),
                        (file, list) -> beginFile(file.getKey(), list)
                                .name("base64")
                                .value(Base64.getEncoder().encodeToString(file.getValue()))
                                .endObject()));
    }

    private static DataWriter beginFile(Path file, DataWriter out) {
        return out.beginObject().name("name").value(file.toString().replace(File.separatorChar, '/'));
    }

    private static byte[] receipt(Content content, Consumer<DataWriter> files) {
        return JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> {
            out.beginObject().name("seed").value(content.recipe().seed().toString());
            files.accept(out.name("hash").value(content.hash()).name("files"));
            out.endObject();
        });
    }

    private static byte[] error(String message) {
        return JsonWriter.bytes(
                JsonWriter.Layout.ONE_LINE,
                out -> out.beginObject().name("error").value(message).endObject());
    }
}
