package dev.pcg.cli.command;

import dev.pcg.cli.console.Terminal;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** One word after {@code pcg}. */
public interface Command {
    String name();

    String summary();

    /** Adds its options and help. Only the command being run is asked, which keeps start-up short. */
    void describe(CommandSpec spec);

    /** The same for parsing just these words, where options that they do not name may be left out. */
    default void describe(CommandSpec spec, List<String> words) {
        describe(spec);
    }

    /** The command to run for these words, where they decide which options there are. */
    default Command forWords(List<String> words) {
        return this;
    }

    /** Help that costs too much to work out unless it was asked for. */
    default String moreHelp() {
        return "";
    }

    void run(Arguments arguments, Terminal terminal) throws IOException;
}
