package dev.pcg.cli.output;

import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.command.Arguments;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Format;
import dev.pcg.io.Formats;
import dev.pcg.io.ListFormat;
import dev.pcg.io.StagedFiles;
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
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The files that a command line asks for, checked before any work is done. */
public final class Outputs {
    private static final String SEED = "{seed}";
    private static final int MOST_FILES = 10_000_000;

    private final Formats formats;
    private final List<Path> inputs;
    /** Names that get a file for each seed. */
    private final List<String> patterns = new ArrayList<>();
    /** Files that get a line for each seed. */
    private final Map<Path, ListFormat> lists = new LinkedHashMap<>();

    private final boolean cards;

    private final Optional<Path> sheet;

    public Outputs(
            Arguments arguments, Formats formats, Recipe<?> first, Optional<SeedRange> range, List<Path> inputs) {
        long seeds = range.map(SeedRange::count).orElse(1L);
        this.formats = formats;
        this.inputs = new ArrayList<>(inputs);
        cards = arguments.has("--card");
        List<Output> shared = new ArrayList<>();
        for (String name : arguments.all("-o")) {
            Path file = Path.of(name);
            Format format = formats.of(file, first.generator());
            if (format instanceof TmxFormat map) {
                this.inputs.addAll(map.inputs());
            }
            if (format.needsMesh(first.generator().type())) {
                first.checkMeshBudget();
            }
            if (name.contains(SEED) || seeds == 1) {
                patterns.add(name);
            } else if (format instanceof ListFormat list) {
                lists.put(file, list.forFile(file));
                shared.add(new Output(file, "-o " + name));
            } else {
                throw new BadInputException("-o " + name + ": " + seeds + " seeds would overwrite each other; put "
                        + SEED + " in the name, or use .jsonl"
                        + (format.extension().equals("png") ? ", or --sheet for one picture of all" : ""));
            }
        }
        sheet = arguments.get("--sheet", name -> checkSheet(name, seeds));
        sheet.ifPresent(file -> shared.add(new Output(file, "--sheet " + file)));
        requireDistinct(
                shared,
                first.generator(),
                seeds,
                index -> range.map(all -> Seed.of(all.first() + index)).orElse(first.seed()));
        Stream.concat(filesFor(first.seed()).stream(), shared.stream().map(Output::file))
                .forEach(file -> StagedFiles.checkWritable(spareInputs(file, this.inputs)));
    }

    public Formats formats() {
        return formats;
    }

    public Map<Path, ListFormat> lists() {
        return lists;
    }

    public boolean printsCards() {
        return cards;
    }

    public Optional<Path> sheet() {
        return sheet;
    }

    public boolean usesStandardOutput() {
        return cards || (patterns.isEmpty() && lists.isEmpty() && sheet.isEmpty());
    }

    /** One seed's own files. Folders are made for names with the seed in them, as those are meant for batches. */
    public List<Path> filesFor(Seed seed) {
        List<Path> files = new ArrayList<>();
        for (String pattern : patterns) {
            Path file = spareInputs(fileFor(pattern, seed), inputs);
            if (pattern.contains(SEED)) {
                StagedFiles.makeFolderFor(file);
            }
            files.add(file);
        }
        return files;
    }

    /** Looks at every file of every seed, so that a batch is never refused half way. */
    private void requireDistinct(List<Output> shared, Generator<?> generator, long seeds, IntFunction<Seed> seedAt) {
        int each = outputsOf(seedAt.apply(0), generator).size();
        if (each > 0 && seeds > MOST_FILES / each) {
            throw new BadInputException("--seeds: one command writes up to " + MOST_FILES
                    + " files; take fewer seeds at a time, or use .jsonl");
        }
        int own = (int) (each * seeds);
        OutputPaths.requireDistinct(
                own + shared.size(),
                index -> index < own
                        ? outputsOf(seedAt.apply(index / each), generator).get(index % each)
                        : shared.get(index - own));
    }

    private List<Output> outputsOf(Seed seed, Generator<?> generator) {
        List<Output> outputs = new ArrayList<>();
        for (String pattern : patterns) {
            Path file = fileFor(pattern, seed);
            String origin = "-o " + pattern + (pattern.contains(SEED) ? " for seed " + seed : "");
            outputs.add(new Output(file, origin));
            formats.of(file, generator)
                    .companions(file)
                    .forEach(companion -> outputs.add(new Output(companion.file(), origin)));
        }
        return outputs;
    }

    /** Whatever its text, a seed stays within one name. */
    private static Path fileFor(String pattern, Seed seed) {
        String word = Names.escape(
                seed.toString(), letter -> Character.isLetterOrDigit(letter) || letter == '-' || letter == '_');
        return Path.of(pattern.replace(SEED, word));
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
