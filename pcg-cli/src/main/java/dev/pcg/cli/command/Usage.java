package dev.pcg.cli.command;

import dev.pcg.data.Names;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Help, and the words for a command line that could not be parsed. */
public final class Usage {
    public static final Set<String> HELP_WORDS = Set.of("help", "--help", "-h");

    private static final int WIDTH = 110;

    private Usage() {}

    /** Reads a command's words. All its options are set up only for help, or to explain a fault. */
    public static ParseResult parse(Command command, List<String> words) {
        String[] typed = words.toArray(new String[0]);
        try {
            CommandSpec brief = emptySpecOf(command);
            command.describe(brief, words);
            ParseResult result = new CommandLine(withCommonOptions(brief)).parseArgs(typed);
            return result.isUsageHelpRequested() ? new CommandLine(specOf(command)).parseArgs(typed) : result;
        } catch (ParameterException fault) {
            return new CommandLine(specOf(command)).parseArgs(typed);
        }
    }

    public static CommandSpec specOf(Command command) {
        CommandSpec spec = emptySpecOf(command);
        command.describe(spec);
        return withCommonOptions(spec);
    }

    private static CommandSpec emptySpecOf(Command command) {
        CommandSpec spec = CommandSpec.create().name("pcg " + command.name());
        // A seed may be any text, so none of it may be read as a file of arguments, a variable or a quotation.
        spec.interpolateVariables(false)
                .parser()
                .expandAtFiles(false)
                .trimQuotes(false)
                .posixClusteredShortOptionsAllowed(false);
        spec.usageMessage()
                .description(command.summary().replace("%", "%%"), "")
                .width(WIDTH)
                .longOptionsMaxWidth(28)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .footerHeading("%nExamples:%n");
        return spec;
    }

    private static CommandSpec withCommonOptions(CommandSpec spec) {
        spec.addOption(Arguments.repeated(Plugins.OPTION, "FILE.jar", "Add the generators and formats in a jar")
                .build());
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help")
                .build());
    }

    public static String overview(List<Command> commands) {
        StringBuilder text = new StringBuilder(
                "Usage: pcg COMMAND [OPTIONS]\nSeeded generators for games. The same recipe always gives the same result.\n\n");
        commands.forEach(command -> text.append(row(2, command.name(), command.summary())));
        return text + """

                Examples:
                  pcg tunnels --seed 42 -o mine.obj -o mine.json -o mine.png
                  pcg grid --preset dungeon --seeds 1..20 --sheet dungeons.png
                  pcg tunnels --help
                """;
    }

    public static String row(int indent, String name, String text) {
        return " ".repeat(indent) + name + " ".repeat(Math.max(2, 18 - indent - name.length())) + text + "\n";
    }

    public static String explain(ParameterException fault) {
        CommandSpec spec = fault.getCommandLine().getCommandSpec();
        if (fault instanceof UnmatchedArgumentException unmatched
                && unmatched.getUnmatched().get(0).startsWith("-")) {
            List<String> known =
                    spec.options().stream().map(OptionSpec::longestName).toList();
            return Names.unknown("option", unmatched.getUnmatched().get(0).replaceAll("=.*", ""), known);
        }
        return fault.getMessage() + "; see " + spec.name() + " --help";
    }
}
