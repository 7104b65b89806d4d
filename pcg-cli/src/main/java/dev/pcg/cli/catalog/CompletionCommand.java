package dev.pcg.cli.catalog;

import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.Usage;
import dev.pcg.cli.console.Terminal;
import java.io.IOException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a completion script for all the commands. */
public record CompletionCommand(List<Command> commands) implements Command {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "Print a script that completes commands, flags and values in bash and zsh";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.usageMessage().footer("  source <(pcg completion)");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        CommandSpec root = CommandSpec.create().name("pcg");
        commands.forEach(command ->
                root.addSubcommand(command.name(), Usage.specOf(command).name(command.name())));
        terminal.print(AutoComplete.bash("pcg", new CommandLine(root)));
    }
}
