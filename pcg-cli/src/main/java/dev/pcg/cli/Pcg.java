package dev.pcg.cli;

import dev.pcg.Catalog;
import dev.pcg.cli.art.KitCommand;
import dev.pcg.cli.art.ThemeCommand;
import dev.pcg.cli.catalog.CompletionCommand;
import dev.pcg.cli.catalog.ListCommand;
import dev.pcg.cli.catalog.SchemaCommand;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.Plugins;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.command.Usage;
import dev.pcg.cli.console.ClosedPipeException;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.console.TypedWords;
import dev.pcg.cli.generate.GenerateCommand;
import dev.pcg.cli.generate.PopulateCommand;
import dev.pcg.cli.loot.LootCommand;
import dev.pcg.cli.measure.InspectCommand;
import dev.pcg.cli.measure.SearchCommand;
import dev.pcg.cli.stream.StreamCommand;
import dev.pcg.cli.window.PlayCommand;
import dev.pcg.cli.window.ViewCommand;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.Formats;
import dev.pcg.param.ParamException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Finds the command that was asked for, runs it, and turns each kind of fault into a message and a status. */
final class Pcg {
    private static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int INTERRUPTED = 130;

    private final Terminal terminal;

    Pcg(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs words that are already apart, and returns the exit status. */
    int run(List<String> words) {
        return run(() -> words);
    }

    /** Runs what the process was started with. */
    int run(List<String> args, Map<String, String> environment) {
        return run(() -> TypedWords.of(args, environment, Terminal.IS_WINDOWS));
    }

    private int run(Supplier<List<String>> words) {
        try {
            List<String> rest = new ArrayList<>(words.get());
            TypedWords.check(rest);
            Optional<ClassLoader> plugins = Plugins.take(rest);
            dispatch(commands(plugins.isPresent() ? Installed.seenBy(plugins.get()) : Installed.builtIn()), rest);
            return DONE;
        } catch (ParamException fault) {
            return fail(BAD_INPUT, "--" + fault.getMessage());
        } catch (BadInputException | InvalidPathException fault) {
            return fail(BAD_INPUT, fault.getMessage());
        } catch (ParameterException fault) {
            return fail(BAD_INPUT, Usage.explain(fault));
        } catch (CancellationException interrupted) {
            return INTERRUPTED;
        } catch (ClosedPipeException enough) {
            return FAILED;
        } catch (IOException | UncheckedIOException | ServiceConfigurationError | UnavailableException fault) {
            // A wrapper with no message of its own names the class of its cause.
            return fail(FAILED, String.valueOf(fault.getMessage()).replace("java.io.IOException: ", ""));
        } catch (OutOfMemoryError full) {
            return fail(
                    FAILED,
                    "out of memory; lower --threads or the size, or give Java more, as in PCG_JAVA_OPTIONS=-Xmx8g");
        } catch (RuntimeException | LinkageError defect) {
            defect.printStackTrace(terminal.err());
            return FAILED;
        }
    }

    private static List<Command> commands(Installed installed) {
        Catalog catalog = installed.catalog();
        Formats formats = installed.formats();
        List<Command> commands = new ArrayList<>();
        for (String id : catalog.ids()) {
            commands.add(new GenerateCommand(id, catalog, formats));
        }
        commands.add(new ViewCommand(catalog, formats, null));
        commands.add(new PlayCommand());
        commands.add(new InspectCommand(catalog));
        commands.add(new SearchCommand(catalog, null));
        commands.add(new LootCommand());
        commands.add(new KitCommand());
        commands.add(new ThemeCommand());
        commands.add(new PopulateCommand(catalog, formats));
        commands.add(new StreamCommand(catalog, formats));
        commands.add(new ListCommand(catalog));
        commands.add(new SchemaCommand(catalog));
        commands.add(new CompletionCommand(commands));
        return commands;
    }

    private void dispatch(List<Command> commands, List<String> args) throws IOException {
        if (args.isEmpty() || Usage.HELP_WORDS.contains(args.get(0))) {
            if (args.size() > 1) {
                dispatch(commands, List.of(args.get(1), "--help"));
            } else {
                terminal.print(Usage.overview(commands));
            }
            return;
        }
        if (args.get(0).equals("--version")) {
            terminal.print("pcg " + Pcg.class.getPackage().getImplementationVersion() + "\n");
            return;
        }
        Command command =
                Names.find("command", args.get(0), commands, Command::name).forWords(args.subList(1, args.size()));
        ParseResult typed = Usage.parse(command, args.subList(1, args.size()));
        if (typed.isUsageHelpRequested()) {
            terminal.print(typed.commandSpec()
                            .commandLine()
                            .getUsageMessage(
                                    terminal.showsColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF)
                    + command.moreHelp());
        } else {
            command.run(new Arguments(typed, terminal.in()), terminal);
        }
    }

    private int fail(int status, @Nullable String message) {
        terminal.say(String.valueOf(message));
        return status;
    }
}
