package dev.pcg.cli.loot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.command.Usage;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.report.Cards;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.loot.LootFiles;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.TableSource;
import dev.pcg.preview.report.BalanceReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** The tools for designers of loot tables. */
public final class LootCommand implements Command {
    /** A tool, with the options that it takes besides --table. */
    private record Tool(String name, String help, String options) {
        boolean takes(String option) {
            return List.of(options.split(" ")).contains(option);
        }
    }

    private static final String ROLLING = "--recipe --preset --level --luck --when ";
    private static final String ASKING = ROLLING + "--json --type --rarity --from --where";
    private static final List<Tool> TOOLS = List.of(
            new Tool("lint", "List every problem, with its line or cell", "--json"),
            new Tool("odds", "The exact odds of an item, or what a drop gives", ASKING),
            new Tool("simulate", "Roll many items or drops, and show histograms", ASKING + " --seeds -o"),
            new Tool("drop", "Roll one drop table", ROLLING + "--json --from --seed"),
            new Tool("convert", "Write it as JSON, a workbook or CSV files", "-o"),
            new Tool("report", "Write a balance report as one HTML page", ROLLING + "-o --against"));

    @Override
    public String name() {
        return "loot";
    }

    @Override
    public String summary() {
        return "Check, convert or balance a loot table";
    }

    @Override
    public void describe(CommandSpec spec) {
        Items items = new Items();
        spec.addPositional(Arguments.word("TOOL", "")
                .index("0")
                .required(true)
                .completionCandidates(TOOLS.stream().map(Tool::name).toList())
                .description(TOOLS.stream()
                        .map(tool -> Usage.row(0, tool.name, tool.help).stripTrailing())
                        .toArray(String[]::new))
                .build());
        spec.addPositional(Arguments.word("TABLE", "The same as --table")
                .index("1")
                .arity("0..1")
                .build());
        RecipeOptions.addSourcesTo(spec, items);
        RecipeOptions.addParamsTo(
                spec,
                items.params().stream()
                        .filter(param -> !param.equals(Items.LEVEL))
                        .toList());
        spec.addOption(
                Arguments.option("--level", "N|A..B", "A level, or a range of them; default 20, and for a report all")
                        .build());
        spec.addOption(Arguments.option("--from", "ID", "A drop table; for loot drop, default chest")
                .build());
        spec.addOption(Arguments.repeated("--when", "NAME", "A condition of the drop tables that holds")
                .build());
        spec.addOption(Arguments.repeated(
                        "--where", "TEST", "odds, simulate: what to look for, such as rarity=rare or damage=20..")
                .build());
        spec.addOption(Arguments.json());
        spec.addOption(Arguments.option("--seeds", "A..B", "simulate: the items or drops to roll; default 1..100000")
                .build());
        spec.addOption(Arguments.option("--seed", "S", "drop: any text or number; with none, one is drawn and shown")
                .build());
        spec.addOption(Arguments.option("--against", "TABLE", "report: an earlier version, to show what changed")
                .type(File.class)
                .build());
        spec.addOption(
                Arguments.outputs("simulate: .png, .svg or .csv; convert: .json, .xlsx or a folder; report: .html"));
        spec.usageMessage()
                .footer(
                        "  pcg loot convert fantasy -o mine.xlsx",
                        "  pcg loot lint mine.xlsx",
                        "  pcg loot odds --table space --type weapon --rarity rare --level 30",
                        "  pcg loot odds --from boss --level 20..30 --where rarity=unique",
                        "  pcg loot simulate --from enemy --seeds 1..1000 -o items.csv",
                        "  pcg loot drop --from boss --luck 0.5",
                        "  pcg loot report mine.xlsx --against fantasy -o balance.html");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        Tool tool = Names.find("tool", arguments.word(0).orElseThrow(), TOOLS, Tool::name);
        TOOLS.stream()
                .flatMap(each -> Stream.of(each.options.split(" ")))
                .forEach(option -> arguments.refuseUnless(
                        tool.takes(option),
                        "plays no part in loot " + tool.name + "; it is for loot "
                                + TOOLS.stream()
                                        .filter(each -> each.takes(option))
                                        .map(Tool::name)
                                        .collect(Collectors.joining(", ")),
                        option));
        arguments.refuseUnless(arguments.word(1).isEmpty(), "names a second table", "--table");
        Optional<String> table = arguments.word(1).or(() -> arguments.text("--table"));
        switch (tool.name) {
            case "lint" ->
                new LootLint(table.orElse(Items.TABLE.defaultText())).print(arguments.has("--json"), terminal);
            case "convert" -> convert(table, arguments);
            default -> ask(tool.name, table, arguments, terminal);
        }
    }

    /** The document of a bundled table, or of one in a file or folder. */
    public static DataNode document(String table, Consumer<Path> opened) {
        return TableSource.bundledFile(table).orElseGet(() -> LootFiles.document(Path.of(table), opened));
    }

    private static void ask(String tool, Optional<String> table, Arguments arguments, Terminal terminal)
            throws IOException {
        Optional<String> drop =
                arguments.text("--from").or(() -> Optional.of("chest").filter(usual -> tool.equals("drop")));
        boolean asksForItems = drop.isEmpty() && !tool.equals("report");
        arguments.refuseUnless(
                drop.isEmpty(),
                "is decided by the drop table; to look for such an item, use --where",
                "--type",
                "--rarity");
        arguments.refuseUnless(!asksForItems, "is for a drop table; name one with --from", "--when");
        LootQuestion question = LootQuestion.read(arguments, table, drop, asksForItems);
        question.file().notices().forEach(terminal::say);
        switch (tool) {
            case "odds" -> new OddsAnswer(question, terminal).print(arguments.has("--json"));
            case "simulate" -> new LootSimulation(question, arguments).run(terminal);
            case "report" -> report(question, arguments);
            default -> drop(question, arguments, terminal);
        }
    }

    private static void convert(Optional<String> table, Arguments arguments) {
        if (table.isEmpty() || !arguments.has("-o")) {
            throw new BadInputException(
                    "loot convert needs a table, and -o with a .json file, an .xlsx file or a folder");
        }
        List<Path> inputs = new ArrayList<>();
        DataNode document = document(table.get(), inputs::add);
        LootTable.read(document);
        List<Path> targets = arguments.all("-o").stream()
                .map(name -> Outputs.spareInputs(Path.of(name), inputs))
                .toList();
        for (int i = 0; i < targets.size(); i++) {
            // A slash at the end makes a folder even of a name with a dot in it.
            if (arguments.all("-o").get(i).matches(".*[/\\\\]")) {
                StagedFiles.makeFolderFor(targets.get(i).resolve("sheet"));
            }
            LootFiles.write(document, targets.get(i));
        }
    }

    private static void report(LootQuestion question, Arguments arguments) {
        if (arguments.all("-o").size() != 1
                || !Outputs.hasExtension(Path.of(arguments.all("-o").get(0)), "html")) {
            throw new BadInputException("loot report needs -o with one .html file");
        }
        Recipe<ItemRoll> recipe = question.file().recipe();
        List<Path> inputs = new ArrayList<>(question.file().inputs());
        BalanceReport plain = BalanceReport.of(recipe.values().format(Items.TABLE), question.table())
                .withLuck(recipe.get(Items.LUCK))
                .when(question.conditions());
        BalanceReport report = arguments.has("--level") ? plain.atLevels(question.levels()) : plain;
        BalanceReport whole = arguments
                .get("--against", name -> report.against(name, LootTable.read(document(name, inputs::add))))
                .orElse(report);
        Path page = Outputs.spareInputs(Path.of(arguments.all("-o").get(0)), inputs);
        StagedFiles.checkWritable(page);
        StagedFiles.write(page, whole.html().getBytes(UTF_8));
    }

    private static void drop(LootQuestion question, Arguments arguments, Terminal terminal) throws IOException {
        Seed seed = question.file().recipe().seed();
        List<Item> dropped = question.source().roll(seed);
        if (!question.file().hasSeed()) {
            terminal.say("seed " + seed);
        }
        if (arguments.has("--json")) {
            terminal.printJson(out -> out.list(dropped, Item::write));
        } else {
            terminal.print(
                    dropped.isEmpty()
                            ? "nothing\n"
                            : dropped.stream()
                                    .map(new Cards(terminal.showsColour())::of)
                                    .collect(Collectors.joining()));
        }
    }
}
