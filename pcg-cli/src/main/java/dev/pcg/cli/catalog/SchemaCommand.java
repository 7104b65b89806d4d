package dev.pcg.cli.catalog;

import dev.pcg.Catalog;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.schema.ExportSchema;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.io.Descriptions;
import dev.pcg.item.LootTable;
import dev.pcg.level.dungeon.Dungeon;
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
    private static final String TEMPLATES = "templates";
    private static final String THEME = "theme";
    private static final List<String> OF_FILES = List.of(LOOT, KIT, PLAN, TEMPLATES, THEME);

    @Override
    public String name() {
        return "schema";
    }

    @Override
    public String summary() {
        return "Print the JSON Schema of a generator's recipes or exports, or of plans, templates, kits, themes or loot";
    }

    @Override
    public void describe(CommandSpec spec) {
        List<String> ids = names();
        spec.addPositional(Arguments.word("NAME", "One of " + String.join(", ", ids))
                .index("0")
                .required(true)
                .completionCandidates(ids)
                .build());
        spec.addOption(Arguments.flag("--export", "Describe the JSON that the generator writes, and not its recipes"));
        spec.usageMessage()
                .footer(
                        "  pcg schema tunnels > tunnels.schema.json",
                        "  pcg schema dungeon --export > dungeon-export.schema.json");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) {
        String name = Names.find("schema", arguments.word(0).orElseThrow(), names(), each -> each);
        arguments.refuseUnless(!OF_FILES.contains(name), "goes with a generator", "--export");
        if (arguments.has("--export")) {
            terminal.printJson(out -> ExportSchema.write(catalog.get(name), out));
            return;
        }
        terminal.printJson(
                switch (name) {
                    case LOOT -> LootTable::writeSchema;
                    case KIT -> Kit::writeSchema;
                    case PLAN -> Plan::writeSchema;
                    case TEMPLATES -> SchemaCommand::writeTemplatesSchema;
                    case THEME -> Theme::writeSchema;
                    default -> out -> Descriptions.writeSchema(catalog.get(name), out);
                });
    }

    private static void writeTemplatesSchema(DataWriter out) {
        out.beginObject()
                .name("$schema")
                .value(ExportSchema.DIALECT)
                .name("title")
                .value("A library of pcg's room templates");
        Dungeon.TEMPLATES.type().writeSchema(out);
        out.endObject();
    }

    private List<String> names() {
        return Stream.concat(catalog.ids().stream(), OF_FILES.stream()).toList();
    }
}
