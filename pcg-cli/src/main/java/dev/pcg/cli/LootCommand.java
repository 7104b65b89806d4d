package dev.pcg.cli;

import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.DataFiles;
import dev.pcg.io.RecipeFile;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.item.Odds;
import dev.pcg.item.Problem;
import dev.pcg.item.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** The tools for designers of loot tables. */
final class LootCommand implements Command {
    private static final List<String> TOOLS = List.of("lint", "odds", "simulate", "drop");

    private final Items items = new Items();

    @Override
    public String name() {
        return "loot";
    }

    @Override
    public String summary() {
        return "Check a loot table, work out its odds, or try it out";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(Arguments.word("TOOL", "")
                .index("0")
                .required(true)
                .completionCandidates(TOOLS)
                .description(
                        Usage.row(0, "lint", "List every problem, with its line")
                                .stripTrailing(),
                        Usage.row(0, "odds", "The exact chance of each rarity, base and affix")
                                .stripTrailing(),
                        Usage.row(0, "simulate", "Roll many items, and show histograms")
                                .stripTrailing(),
                        Usage.row(0, "drop", "Roll one drop table").stripTrailing())
                .build());
        spec.addPositional(Arguments.word("TABLE", "The same as --table")
                .index("1")
                .arity("0..1")
                .build());
        RecipeOptions.addSourcesTo(spec, items);
        RecipeOptions.addParamsTo(spec, items.params());
        spec.addOption(Arguments.json());
        spec.addOption(Arguments.option("--seeds", "A..B", "simulate: the items to roll; default 1..100000")
                .build());
        spec.addOption(Arguments.outputs("simulate: write a chart (.png, .svg), or a row for each item (.csv)"));
        spec.addOption(Arguments.option("--from", "ID", "drop: the drop table; default chest")
                .build());
        spec.addOption(Arguments.option("--seed", "S", "drop: any text or number; with none, one is drawn and shown")
                .build());
        spec.usageMessage()
                .footer(
                        "  pcg loot lint --table mine.json",
                        "  pcg loot odds --table space --type weapon --rarity rare --level 30",
                        "  pcg loot simulate --level 40 -o chart.png -o items.csv",
                        "  pcg loot drop --from boss --luck 0.5");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        String tool = Names.find("tool", arguments.word(0).orElseThrow(), TOOLS, name -> name);
        arguments.refuseUnless(tool.equals("simulate"), "is for loot simulate", "--seeds", "-o");
        arguments.refuseUnless(tool.equals("drop"), "is for loot drop", "--from", "--seed");
        arguments.refuseUnless(!tool.equals("drop"), "is decided by the drop table", "--type", "--rarity");
        arguments.refuseUnless(
                !tool.equals("lint"),
                "plays no part in loot lint, which takes --table",
                "--type",
                "--rarity",
                "--level",
                "--luck",
                "--recipe",
                "--preset");
        arguments.refuseUnless(arguments.word(1).isEmpty(), "names a second table", "--table");
        Optional<String> table = arguments.word(1).or(() -> arguments.text("--table"));
        if (tool.equals("lint")) {
            lint(table.orElse(Items.TABLE.defaultText()), arguments.has("--json"), terminal);
            return;
        }
        RecipeFile<ItemRoll> source = RecipeOptions.read(
                items,
                arguments.text("--recipe").map(Path::of),
                name -> name.equals(Items.TABLE.name()) ? table : arguments.text("--" + name));
        source.notices().forEach(terminal::say);
        switch (tool) {
            case "odds" -> odds(Items.roller(source.recipe().values()).odds(), arguments.has("--json"), terminal);
            case "simulate" -> new Simulation(source, arguments).run(terminal);
            default -> drop(source, arguments, terminal);
        }
    }

    private static void lint(String table, boolean json, Terminal terminal) throws IOException {
        List<Problem> problems =
                LootTable.lint(TableSource.bundledFile(table).orElseGet(() -> DataFiles.readJson(Path.of(table))));
        if (json) {
            terminal.printJson(out -> out.beginObject()
                    .name("problems")
                    .list(
                            problems,
                            (problem, list) -> list.beginObject()
                                    .name("severity")
                                    .value(problem.isError() ? "error" : "warning")
                                    .name("file")
                                    .value(problem.file())
                                    .name("line")
                                    .value(problem.line())
                                    .name("field")
                                    .value(problem.field())
                                    .name("message")
                                    .value(problem.message())
                                    .endObject())
                    .endObject());
        } else {
            terminal.print(
                    problems.isEmpty()
                            ? table + ": no problems\n"
                            : problems.stream().map(problem -> problem + "\n").collect(Collectors.joining()));
        }
        if (!problems.isEmpty()) {
            throw new BadInputException(
                    table + " has " + problems.size() + (problems.size() == 1 ? " problem" : " problems")
                            + ", from line " + problems.get(0).line());
        }
    }

    private static void odds(Odds odds, boolean json, Terminal terminal) throws IOException {
        if (!odds.isExact()) {
            terminal.say(
                    "the table is too large for exact odds; the affixes' chances are estimates, with 95% intervals");
        }
        if (json) {
            terminal.printJson(odds::write);
            return;
        }
        Function<String, String> interval = id -> odds.isExact()
                ? ""
                : "  (" + Bars.percent(odds.interval(id).min()).strip() + " to "
                        + Bars.percent(odds.interval(id).max()).strip() + ")";
        terminal.print(Bars.of("rarity", odds.rarities(), id -> "")
                + Bars.of("base", possible(odds.bases()), id -> "")
                + Bars.of("affix", possible(odds.affixes()), interval)
                + Bars.of("unique", possible(odds.uniques()), id -> ""));
    }

    private static Map<String, Double> possible(Map<String, Double> chances) {
        Map<String, Double> possible = new LinkedHashMap<>(chances);
        possible.values().removeIf(chance -> chance == 0);
        return possible;
    }

    private static void drop(RecipeFile<ItemRoll> source, Arguments arguments, Terminal terminal) throws IOException {
        Recipe<ItemRoll> recipe = source.recipe();
        List<Item> dropped = recipe.get(Items.TABLE)
                .table()
                .drop(
                        arguments.text("--from").orElse("chest"),
                        recipe.get(Items.LEVEL),
                        recipe.get(Items.LUCK),
                        recipe.seed());
        if (!source.hasSeed()) {
            terminal.say("seed " + recipe.seed());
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
