package dev.pcg.cli.output;

import dev.pcg.Recipe;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Format;
import dev.pcg.io.Formats;
import dev.pcg.io.JsonLinesFormat;
import dev.pcg.io.ListFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/**
 * What a command line asks to have on standard output, checked before any work is done.
 *
 * @param names of the files that are printed, which may have a selection's placeholders
 * @param lines for {@link Form#LINES}, their format, or none for items' cards
 */
public record Printout(Form form, List<String> names, Optional<ListFormat> lines) {
    private static final String FORMAT = "--format";
    private static final String ZIP = "--zip";

    /** How results follow each other on the stream. */
    public enum Form {
        NOTHING,
        /** One file of one result, without the files that come with it. */
        FILE,
        LINES,
        ZIP
    }

    public static void addOptionsTo(CommandSpec spec, List<String> extensions) {
        spec.addOption(
                Arguments.repeated(FORMAT, "EXT", "The format of standard output, by its extension; default json")
                        .completionCandidates(extensions)
                        .build());
        spec.addOption(Arguments.flag(
                ZIP,
                "Print a zip archive, which holds any number of formats and seeds, and the files that come with them"));
    }

    /** The names after {@code -o} that are files. */
    public static List<String> filesIn(Arguments arguments) {
        List<String> names = new ArrayList<>(arguments.all("-o"));
        names.removeAll(List.of(Arguments.STANDARD_STREAM));
        return names;
    }

    public static Printout of(Arguments arguments, Formats formats, Selection selection, Terminal terminal) {
        if (arguments.has("--card")) {
            arguments.refuseUnless(false, "cannot go with --card, which also takes standard output", FORMAT, ZIP);
            return new Printout(Form.LINES, List.of(), Optional.empty());
        }
        if (!arguments.all("-o").contains(Arguments.STANDARD_STREAM)
                && (arguments.has("-o") || arguments.has("--sheet"))) {
            arguments.refuseUnless(
                    false,
                    "is for standard output, as a file's extension picks its format; add -o - for both",
                    FORMAT,
                    ZIP);
            return new Printout(Form.NOTHING, List.of(), Optional.empty());
        }
        Recipe<?> first = selection.recipeAt(0);
        StringBuilder stem = new StringBuilder(first.generator().id());
        selection.placeholders().forEach(placeholder -> stem.append('-').append(placeholder));
        Map<String, Format> printed = new LinkedHashMap<>();
        for (String extension : extensions(arguments, formats.extensionsFor(first.generator()))) {
            String name = stem + "." + extension;
            printed.put(name, Outputs.formatFor(Path.of(name), formats, first));
        }
        List<String> names = List.copyOf(printed.keySet());
        Format format = printed.values().iterator().next();
        if (terminal.outIsScreen() && (arguments.has(ZIP) || format.extension().matches("glb|(.*[.])?png"))) {
            throw new BadInputException((arguments.has(ZIP) ? ZIP : FORMAT + " " + format.extension())
                    + " is not text, and would garble the terminal; send it to a pipe, or name a file with -o");
        }
        if (arguments.has(ZIP)) {
            return new Printout(Form.ZIP, names, Optional.empty());
        }
        arguments.refuseUnless(names.size() == 1, "is given twice, but a stream holds one format; add --zip", FORMAT);
        if (format instanceof ListFormat list) {
            return new Printout(Form.LINES, names, Optional.of(list));
        }
        if (selection.isBatch() && format.extension().equals("json")) {
            return new Printout(Form.LINES, names, Optional.of(new JsonLinesFormat()));
        }
        arguments.refuseUnless(
                selection.count() == 1,
                format.extension() + " holds one result, not " + selection.count()
                        + "; add --zip, or name files with -o",
                FORMAT);
        return new Printout(Form.FILE, names, Optional.empty());
    }

    private static List<String> extensions(Arguments arguments, List<String> known) {
        List<String> extensions = new ArrayList<>();
        for (String typed : arguments.all(FORMAT)) {
            String plain = Names.plain(typed).toLowerCase(Locale.ROOT);
            String extension = plain.startsWith(".") ? plain.substring(1) : plain;
            if (!known.contains(extension)) {
                throw new BadInputException(FORMAT + ": " + Names.unknown("format", extension, known));
            }
            extensions.add(extension);
        }
        return extensions.isEmpty() ? List.of("json") : extensions;
    }
}
