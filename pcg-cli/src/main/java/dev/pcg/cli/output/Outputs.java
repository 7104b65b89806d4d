package dev.pcg.cli.output;

import dev.pcg.Recipe;
import dev.pcg.cli.command.Arguments;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Format;
import dev.pcg.io.Formats;
import dev.pcg.io.ListFormat;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.OutputPaths;
import dev.pcg.io.file.OutputPaths.Output;
import dev.pcg.io.tiled.TmxFormat;
import dev.pcg.preview.ContactSheet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The files that a command line asks for, checked before any work is done. */
public final class Outputs {
    private static final int MOST_FILES = 10_000_000;

    private final Formats formats;
    private final Selection selection;
    private final List<Path> inputs;
    /** Names that get a file for each result. */
    private final List<String> patterns = new ArrayList<>();
    /** Files that get a line for each result. */
    private final Map<Path, ListFormat> lists = new LinkedHashMap<>();

    private final Optional<Path> sheet;

    public Outputs(
            List<String> names, Optional<String> sheet, Formats formats, Selection selection, List<Path> inputs) {
        this.formats = formats;
        this.selection = selection;
        this.inputs = new ArrayList<>(inputs);
        List<Output> shared = new ArrayList<>();
        for (String name : names) {
            Path file = Path.of(selection.fill(name, 0));
            Format format = formatFor(file, formats, selection.recipeAt(0));
            if (format instanceof TmxFormat map) {
                this.inputs.addAll(map.inputs());
            }
            List<String> lacking = new ArrayList<>(selection.placeholders());
            lacking.removeIf(name::contains);
            if (lacking.isEmpty()) {
                patterns.add(name);
            } else if (format instanceof ListFormat list && !selection.varies(name)) {
                lists.put(file, list.forFile(file));
                shared.add(new Output(file, "-o " + name));
            } else {
                throw new BadInputException("-o " + name + ": " + selection.amount()
                        + " would overwrite each other; put " + String.join(" and ", lacking)
                        + " in the name, or use " + (format instanceof ListFormat ? "one name for all" : ".jsonl")
                        + (format.extension().equals("png") ? ", or --sheet for one picture of all" : ""));
            }
        }
        this.sheet = Arguments.convert("--sheet", sheet, name -> checkSheet(name, selection.count()));
        this.sheet.ifPresent(file -> shared.add(new Output(file, "--sheet " + file)));
        requireDistinct(shared);
        filesFor(0).forEach(StagedFiles::checkWritable);
        shared.forEach(output -> StagedFiles.checkWritable(spareInputs(output.file(), this.inputs)));
    }

    /** The format that a name asks for, if the recipe is not too large for it. */
    public static Format formatFor(Path file, Formats formats, Recipe<?> recipe) {
        Format format = formats.of(file, recipe.generator());
        if (format.needsMesh(recipe.generator().type())) {
            recipe.checkMeshBudget();
        }
        return format;
    }

    public Formats formats() {
        return formats;
    }

    public Map<Path, ListFormat> lists() {
        return lists;
    }

    public Optional<Path> sheet() {
        return sheet;
    }

    /** One result's own files. */
    public List<Path> filesFor(long index) {
        List<Path> files = new ArrayList<>();
        for (String pattern : patterns) {
            files.add(spareInputs(Path.of(selection.fill(pattern, index)), inputs));
        }
        return files;
    }

    /** Looks at every file of every result, so that a batch is never refused half way. */
    private void requireDistinct(List<Output> shared) {
        int each = outputsOf(0).size();
        if (each > 0 && selection.count() > MOST_FILES / each) {
            throw new BadInputException("--seeds: one command writes up to " + MOST_FILES
                    + " files; take fewer seeds at a time, or use .jsonl");
        }
        int own = (int) (each * selection.count());
        OutputPaths.requireDistinct(
                own + shared.size(),
                index -> index < own ? outputsOf(index / each).get(index % each) : shared.get(index - own));
    }

    private List<Output> outputsOf(long index) {
        List<Output> outputs = new ArrayList<>();
        for (String pattern : patterns) {
            Path file = Path.of(selection.fill(pattern, index));
            String origin = "-o " + pattern + selection.describe(pattern, index);
            outputs.add(new Output(file, origin));
            for (Companion companion :
                    formats.of(file, selection.recipeAt(0).generator()).companions(file)) {
                outputs.add(new Output(companion.file(), origin));
            }
        }
        return outputs;
    }

    public static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** Refuses to write over a file that the command reads. */
    public static Path spareInputs(Path file, List<Path> inputs) {
        for (Path input : inputs) {
            try {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new BadInputException(
                            "cannot write " + file + ": it is an input of this command; choose another name");
                }
            } catch (IOException fault) {
                throw new UncheckedIOException(fault);
            }
        }
        return file;
    }

    private static Path checkSheet(String name, long seeds) {
        if (!hasExtension(Path.of(name), "png")) {
            throw new BadInputException("a sheet is a .png file, and " + Names.quote(name) + " is not");
        }
        if (seeds > ContactSheet.MOST_TILES) {
            throw new BadInputException("a sheet holds up to " + ContactSheet.MOST_TILES + " seeds, not " + seeds);
        }
        return Path.of(name);
    }
}
