package dev.pcg.cli.command;

import dev.pcg.data.BadInputException;
import dev.pcg.param.IntType;
import java.io.File;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/**
 * What was typed, as text. The library does the parsing, so flags and files admit the same values.
 *
 * @param input what {@link #STANDARD_STREAM} stands for in place of a file to read
 */
public record Arguments(ParseResult typed, InputStream input) {
    public static final String STANDARD_STREAM = "-";

    private static final IntType THREADS = new IntType(1, 1024);

    /** Starts an option that takes one value. */
    public static OptionSpec.Builder option(String name, String label, String help) {
        return OptionSpec.builder(name).type(String.class).paramLabel(label).description(help);
    }

    /** An option that may be given several times. */
    public static OptionSpec.Builder repeated(String name, String label, String help) {
        return option(name, label, help).type(List.class).auxiliaryTypes(String.class);
    }

    public static OptionSpec flag(String name, String help) {
        return OptionSpec.builder(name).type(boolean.class).description(help).build();
    }

    public static PositionalParamSpec.Builder word(String label, String help) {
        return PositionalParamSpec.builder()
                .type(String.class)
                .paramLabel(label)
                .description(help);
    }

    public static OptionSpec json() {
        return flag("--json", "Print JSON, for scripts");
    }

    /** Files to write, which may be several. */
    public static OptionSpec outputs(String help) {
        return repeated("-o", "FILE", help)
                .names("-o", "--output")
                .auxiliaryTypes(File.class)
                .build();
    }

    public static OptionSpec threads() {
        return option("--threads", "N", "Threads to work on; default: one for each core")
                .build();
    }

    public int threadCount() {
        return get("--threads", text -> THREADS.check(THREADS.parse(text)))
                .orElse(Runtime.getRuntime().availableProcessors());
    }

    public boolean has(String option) {
        return typed.hasMatchedOption(option);
    }

    public List<String> all(String option) {
        return has(option) ? typed.matchedOption(option).originalStringValues() : List.of();
    }

    public Optional<String> text(String option) {
        return all(option).stream().findFirst();
    }

    /** Converts an option's value, and names the option in any complaint. */
    public <T> Optional<T> get(String option, Function<String, T> conversion) {
        return convert(option, text(option), conversion);
    }

    public static <T> Optional<T> convert(String option, Optional<String> text, Function<String, T> conversion) {
        try {
            return text.map(conversion);
        } catch (BadInputException | InvalidPathException fault) {
            throw new BadInputException(option + ": " + fault.getMessage(), fault);
        }
    }

    public Optional<String> word(int index) {
        return Optional.ofNullable(typed.matchedPositionalValue(index, null));
    }

    /** Refuses options that would otherwise be ignored in silence. */
    public void refuseUnless(boolean allowed, String reason, String... options) {
        for (String option : options) {
            if (!allowed && has(option)) {
                throw new BadInputException(option + " " + reason);
            }
        }
    }
}
