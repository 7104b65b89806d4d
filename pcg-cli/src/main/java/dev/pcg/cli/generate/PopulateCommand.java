package dev.pcg.cli.generate;

import dev.pcg.Catalog;
import dev.pcg.Listener;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.MeshOptions;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.output.TileOptions;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.director.Director;
import dev.pcg.director.Encounter;
import dev.pcg.director.PlayerReport;
import dev.pcg.director.Population;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.tiled.TmxFormat;
import dev.pcg.item.Item;
import dev.pcg.item.Items;
import dev.pcg.item.LootTable;
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.param.Param;
import dev.pcg.param.Values;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Has the director fill a level for a player. */
public record PopulateCommand(Catalog catalog, Formats formats) implements Command {
    private static final int FORMAT = 1;

    @Override
    public String name() {
        return "populate";
    }

    @Override
    public String summary() {
        return "Fill a level with enemies, traps, chests and health to suit a player";
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(Arguments.word("LEVEL.json", "A level's recipe or export, or - for standard input")
                .index("0")
                .required(true)
                .build());
        spec.addOption(Arguments.option(
                        "--report", "FILE", "How the player did, with the flags below as its keys; flags override it")
                .type(File.class)
                .build());
        RecipeOptions.addParamsTo(spec, PlayerReport.FIELDS);
        spec.addOption(
                Arguments.option("--after", "FILE", "What this command wrote for the level that the report is about")
                        .type(File.class)
                        .build());
        spec.addOption(Arguments.flag("--fixed", "Do not adapt to the player; only progress counts"));
        spec.addOption(Arguments.option("--table", "FILE", "Fill each chest from this loot table's chest drops")
                .type(File.class)
                .build());
        spec.addOption(Arguments.outputs("Write a file: a .json gets the population, and any other format the level"
                + " filled with it. With no file, the population goes to standard output"));
        spec.addOption(Arguments.repeated("--level", "FILE", "Write the filled level, in any format, .json too")
                .auxiliaryTypes(File.class)
                .build());
        MeshOptions.addTo(spec);
        TileOptions.addTo(spec);
        spec.usageMessage()
                .footer(
                        "  pcg populate first.json -o first-cast.json",
                        "  pcg populate first.json -o filled.glb --level filled.json",
                        "  pcg populate second.json --after first-cast.json --damage-taken 2.5 --gear-power 80 --progress 1 --table space");
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        RecipeFile<?> source =
                RecipeFile.of(RecipeOptions.parse(arguments.word(0).orElseThrow(), arguments), catalog);
        if (!Level.class.isAssignableFrom(source.recipe().generator().type()) || !source.hasSeed()) {
            throw new BadInputException(
                    source.inputs().get(0) + " must be a level's export, or its recipe with a seed");
        }
        source.notices().forEach(terminal::say);
        Director director = direct(arguments);
        Optional<LootTable> table = arguments
                .text("--table")
                .map(name -> RecipeFile.withText(Items.recipe(0), Items.TABLE, name)
                        .get(Items.TABLE)
                        .table());
        List<String> names = Stream.of("-o", "--level")
                .flatMap(option -> arguments.all(option).stream())
                .toList();
        TileOptions.requireMapAmong(names, arguments);
        MeshOptions.requireMeshAmong(names, arguments);
        Formats styled = TileOptions.apply(arguments, MeshOptions.apply(arguments, formats), terminal);
        List<Path> populationFiles = new ArrayList<>();
        List<Path> levelFiles = new ArrayList<>();
        for (Path file : outputs("-o", arguments, source)) {
            (Outputs.hasExtension(file, "json") ? populationFiles : levelFiles).add(file);
        }
        levelFiles.addAll(outputs("--level", arguments, source));
        arguments.refuseUnless(
                levelFiles.isEmpty() || !populationFiles.isEmpty(),
                "lists each chest's items in the population; add -o FILE.json for that",
                "--table");
        for (Path map : levelFiles) {
            if (styled.of(map, source.recipe().generator()) instanceof TmxFormat tiled) {
                levelFiles.forEach(file -> Outputs.spareInputs(file, tiled.inputs()));
            }
        }
        Level level = (Level) source.recipe().generate();
        Population population = director.populate(level);
        byte[] json = JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> write(level, population, table, out));
        if (populationFiles.isEmpty() && levelFiles.isEmpty()) {
            terminal.out().write(json);
            return;
        }
        new Export(population.applyTo(level), Listener.NONE).write(styled, levelFiles, populationFiles, json);
        population.reasons().forEach(terminal.err()::println);
    }

    private static List<Path> outputs(String option, Arguments arguments, RecipeFile<?> source) {
        List<Path> inputs = Stream.concat(
                        source.inputs().stream(),
                        Stream.of("--report", "--after", "--table")
                                .flatMap(input -> arguments.all(input).stream())
                                .map(Path::of))
                .toList();
        return arguments.all(option).stream()
                .map(name -> Outputs.spareInputs(Path.of(name), inputs))
                .toList();
    }

    private static Director direct(Arguments arguments) {
        Optional<DataNode> last =
                arguments.text("--after").map(name -> DataFiles.readJson(Path.of(name), "encounters", "level"));
        last.ifPresent(file -> file.requireFormat(FORMAT));
        Director director = arguments.has("--fixed")
                ? Director.FIXED
                : last.map(file -> Director.read(file.required("director"))).orElse(Director.ADAPTIVE);
        Optional<DataNode> report = arguments.text("--report").map(name -> DataFiles.readJson(Path.of(name)));
        report.ifPresent(file ->
                file.allowOnly(PlayerReport.FIELDS.stream().map(Param::name).toArray(String[]::new)));
        Values<PlayerReport> values = Values.none();
        for (Param<PlayerReport, ?> field : PlayerReport.FIELDS) {
            values = with(values, field, arguments, report);
        }
        if (values.params().isEmpty()) {
            return director;
        }
        double size = last.map(file -> file.required("size").number()).orElse(Director.USUAL_SIZE);
        return director.after(PlayerReport.of(values.over(director.expectation(size, values))), size);
    }

    private static <V> Values<PlayerReport> with(
            Values<PlayerReport> values, Param<PlayerReport, V> field, Arguments arguments, Optional<DataNode> report) {
        return arguments
                .text("--" + field.name())
                .map(field::parse)
                .or(() -> report.flatMap(file -> file.optional(field.name())).map(field.type()::load))
                .map(value -> values.with(field, value))
                .orElse(values);
    }

    private static void write(Level level, Population population, Optional<LootTable> table, DataWriter out) {
        out.beginObject()
                .name("format")
                .value(FORMAT)
                .name("level")
                .beginObject()
                .name("hash")
                .value(level.hash());
        level.recipe().write(out.name("recipe"));
        population.director().write(out.endObject().name("director"));
        out.name("size")
                .value(population.size())
                .name("luck")
                .value(population.luck())
                .name("reasons")
                .texts(population.reasons());
        out.name("encounters").beginList();
        for (Encounter encounter : population.encounters()) {
            encounter.writeFields(out.beginObject());
            if (table.isPresent() && encounter.spawn().kind() == SpawnKind.CHEST) {
                int itemLevel = Math.min(
                        table.get().contents().maxLevel(),
                        1 + 2 * population.director().progress());
                out.name("items")
                        .list(table.get().drop("chest", itemLevel, population.luck(), encounter.seed()), Item::write);
            }
            out.endObject();
        }
        out.endList().endObject();
    }
}
