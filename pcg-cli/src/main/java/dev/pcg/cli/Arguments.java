package dev.pcg.cli;

import dev.pcg.data.BadInputException;
import dev.pcg.param.IntType;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** What was typed, as text. The library does the parsing, so flags and files admit the same values. */
record Arguments(ParseResult typed) {
    private static final IntType THREADS = new IntType(1, 1024);

    /** Starts an option that takes one value. */
    static OptionSpec.Builder option(String name, String label, String help) {
        return OptionSpec.builder(name).type(String.class).paramLabel(label).description(help);
    }

    /** An option that may be given several times. */
    static OptionSpec.Builder repeated(String name, String label, String help) {
        return option(name, label, help).type(List.class).auxiliaryTypes(String.class);
    }

    static OptionSpec flag(String name, String help) {
        return OptionSpec.builder(name).type(boolean.class).description(help).build();
    }

    static PositionalParamSpec.Builder word(String label, String help) {
        return PositionalParamSpec.builder()
                .type(String.class)
                .paramLabel(label)
                .description(help);
    }

    static OptionSpec json() {
        return flag("--json", "Print JSON, for scripts");
    }

    /** Files to write, which may be several. */
    static OptionSpec outputs(String help) {
        return repeated("-o", "FILE", help)
                .names("-o", "--output")
                .auxiliaryTypes(File.class)
                .build();
    }

    static OptionSpec threads() {
        return option("--threads", "N", "Threads to work on; default: one for each core")
                .build();
    }

    int threadCount() {
        return get("--threads", text -> THREADS.check(THREADS.parse(text)))
                .orElse(Runtime.getRuntime().availableProcessors());
    }

    boolean has(String option) {
        return typed.hasMatchedOption(option);
    }

    List<String> all(String option) {
        return has(option) ? typed.matchedOption(option).originalStringValues() : List.of();
    }

    Optional<String> text(String option) {
        return all(option).stream().findFirst();
    }

    /** Converts an option's value, and names the option in any complaint. */
    <T> Optional<T> get(String option, Function<String, T> conversion) {
        return convert(option, text(option), conversion);
    }

    static <T> Optional<T> convert(String option, Optional<String> text, Function<String, T> conversion) {
        try {
            return text.map(conversion);
        } catch (BadInputException | InvalidPathException fault) {
            throw new BadInputException(option + ": " + fault.getMessage(), fault);
        }
    }

    Optional<String> word(int index) {
        return Optional.ofNullable(typed.matchedPositionalValue(index, null));
    }

    /** Refuses options that would otherwise be ignored in silence. */
    void refuseUnless(boolean allowed, String reason, String... options) {
        for (String option : options) {
            if (!allowed && has(option)) {
                throw new BadInputException(option + " " + reason);
            }
        }
    }
}
