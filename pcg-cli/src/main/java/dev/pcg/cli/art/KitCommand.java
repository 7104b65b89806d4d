package dev.pcg.cli.art;

import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.model.ModelFolder;
import dev.pcg.level.kit.KitCheck;
import dev.pcg.level.kit.KitDraft;
import dev.pcg.scene.ModelSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** Drafts a kit's file from a folder of pieces, or checks one. */
public final class KitCommand implements Command {
    @Override
    public String name() {
        return "kit";
    }

    @Override
    public String summary() {
        return "Draft a dungeon kit from a folder of GLB pieces, or check one";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(
                Arguments.word("FOLDER|FILE", "A folder of pieces to draft a kit for, or a kit's file to check")
                        .index("0")
                        .required(true)
                        .build());
        spec.addOption(Arguments.option("-o", "FILE", "Save the draft, in that folder, where it would be printed")
                .names("-o", "--output")
                .build());
        spec.usageMessage()
                .footer(
                        "  pcg kit my-pieces -o my-pieces/kit.json",
                        "  pcg kit my-pieces/kit.json",
                        "  pcg dungeon --kit my-pieces/kit.json -o dungeon.glb");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        Path given = Path.of(arguments.word(0).orElseThrow());
        if (Files.isDirectory(given)) {
            draft(given, arguments.get("-o", Path::of), terminal);
        } else {
            arguments.refuseUnless(
                    false, "saves a draft, which is made from a folder, and " + given + " is none", "-o");
            check(given, terminal);
        }
    }

    private static void draft(Path folder, Optional<Path> output, Terminal terminal) throws IOException {
        if (output.isPresent()) {
            requireNewFileIn(folder, output.get());
        }
        ModelFolder models = new ModelFolder(folder);
        List<String> files = models.list();
        if (files.isEmpty()) {
            throw new BadInputException(folder + " has no .glb or .gltf files");
        }
        KitDraft draft = new KitDraft(files, models);
        draft.leftOut().forEach(reason -> terminal.say("left out: " + reason));
        byte[] json = JsonWriter.bytes(JsonWriter.Layout.INDENTED, draft::write);
        if (output.isPresent()) {
            StagedFiles.write(output.get(), json);
        } else {
            terminal.out().write(json);
        }
        String name = output.map(Path::toString).orElse("the draft");
        KitCheck.run(DataFiles.readJson(new ByteArrayInputStream(json), name), models)
                .forEach(finding -> terminal.say(describe(finding)));
    }

    /** A kit's file is edited by hand, so a draft never replaces one. */
    private static void requireNewFileIn(Path folder, Path file) throws IOException {
        if (Files.exists(file)) {
            throw new BadInputException("-o: " + file + " is there already; delete it, or choose another name");
        }
        Path home = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(home) || !Files.isSameFile(home, folder)) {
            throw new BadInputException(
                    "-o: a kit names its pieces from its own folder, so save it as " + folder.resolve("kit.json"));
        }
    }

    private static void check(Path file, Terminal terminal) throws IOException {
        if (ModelSource.namesModel(file.toString())) {
            throw new BadInputException(file + " is one piece; give its folder, or a kit's JSON file");
        }
        List<KitCheck.Finding> findings = KitCheck.run(DataFiles.readJson(file), ModelFolder.beside(file));
        for (KitCheck.Finding finding : findings) {
            terminal.print(Names.printable(describe(finding)) + "\n");
        }
        long errors = findings.stream()
                .filter(finding -> finding.severity() == KitCheck.Severity.ERROR)
                .count();
        if (errors > 0) {
            throw new BadInputException(file + " has " + errors + (errors == 1 ? " error" : " errors"));
        }
        terminal.print("the kit can be used\n");
    }

    private static String describe(KitCheck.Finding finding) {
        return Names.of(finding.severity()) + ": " + finding.message();
    }
}
