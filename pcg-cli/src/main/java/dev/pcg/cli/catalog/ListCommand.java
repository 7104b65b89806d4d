package dev.pcg.cli.catalog;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.Usage;
import dev.pcg.cli.console.Terminal;
import dev.pcg.io.Descriptions;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** Shows the catalog. */
public record ListCommand(Catalog catalog) implements Command {
    @Override
    public String name() {
        return "list";
    }

    @Override
    public String summary() {
        return "Show the generators, with their presets and parameters";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addOption(Arguments.json());
        spec.usageMessage().footer("  pcg list --json");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        if (arguments.has("--json")) {
            terminal.printJson(out -> out.list(catalog.generators(), Descriptions::writeSummary));
            return;
        }
        StringBuilder text = new StringBuilder();
        for (Generator<?> generator : catalog.generators()) {
            text.append(Usage.row(0, generator.id(), generator.summary())).append("  presets\n");
            generator.presets().forEach(preset -> text.append(Usage.row(4, preset.name(), preset.help())));
            text.append("  parameters\n");
            generator.params().forEach(param -> text.append(Usage.row(4, param.name(), param.help())));
            text.append('\n');
        }
        terminal.print(text.toString());
    }
}
