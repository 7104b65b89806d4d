package dev.pcg.cli.catalog;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.console.Terminal;
import dev.pcg.data.Names;
import dev.pcg.io.Descriptions;
import dev.pcg.item.LootTable;
import dev.pcg.level.kit.Kit;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.theme.Theme;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a JSON Schema. */
public record SchemaCommand(Catalog catalog) implements Command {
    private static final String LOOT = "loot";
    private static final String KIT = "kit";
    private static final String PLAN = "plan";
    private static final String THEME = "theme";

    @Override
    public String name() {
        return "schema";
    }

    @Override
    public String summary() {
        return "Print the JSON Schema of a generator's recipes, plans, loot tables, kits or themes, for editors";
    }

    @Override
    public void describe(CommandSpec spec) {
        List<String> ids = names();
        spec.addPositional(Arguments.word("NAME", "One of " + String.join(", ", ids))
                .index("0")
                .required(true)
                .completionCandidates(ids)
                .build());
        spec.usageMessage().footer("  pcg schema tunnels > tunnels.schema.json");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) {
        String name = Names.find("schema", arguments.word(0).orElseThrow(), names(), each -> each);
        terminal.printJson(
                switch (name) {
                    case LOOT -> LootTable::writeSchema;
                    case KIT -> Kit::writeSchema;
                    case PLAN -> Plan::writeSchema;
                    case THEME -> Theme::writeSchema;
                    default -> out -> Descriptions.writeSchema(catalog.get(name), out);
                });
    }

    private List<String> names() {
        return Stream.concat(catalog.generators().stream().map(Generator::id), Stream.of(LOOT, KIT, PLAN, THEME))
                .toList();
    }
}
