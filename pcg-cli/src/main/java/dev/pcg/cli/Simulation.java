package dev.pcg.cli;

import dev.pcg.Recipe;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Formats;
import dev.pcg.io.ListFormat;
import dev.pcg.io.OutputPaths;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.StagedFiles;
import dev.pcg.item.Decimals;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.Tally;
import dev.pcg.preview.BarChart;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rolls the items of a range of seeds, and reports on them. */
final class Simulation {
    private static final SeedRange USUAL_SEEDS = new SeedRange(1, 100_000);

    private record Rolled(Item item, List<byte[]> rows) {}

    private final Recipe<ItemRoll> recipe;
    private final SeedRange seeds;
    private final boolean json;
    private final List<Path> charts = new ArrayList<>();
    private final Map<Path, ListFormat> lists = new LinkedHashMap<>();

    Simulation(RecipeFile<ItemRoll> source, Arguments arguments) {
        recipe = source.recipe();
        seeds = arguments.get("--seeds", SeedRange::parse).orElse(USUAL_SEEDS);
        json = arguments.has("--json");
        for (String name : arguments.all("-o")) {
            Path file = Outputs.spareInputs(Path.of(name), source.inputs());
            if (Charts.isChart(file)) {
                charts.add(file);
            } else if (Outputs.hasExtension(file, "csv")) {
                lists.put(file, (ListFormat) Formats.load().of(file, recipe.generator()));
            } else {
                throw new BadInputException("-o " + name + ": a simulation is written as .png, .svg or .csv");
            }
            StagedFiles.checkWritable(file);
        }
        OutputPaths.requireDistinct(arguments.all("-o").stream()
                .map(name -> new OutputPaths.Output(Path.of(name), "-o " + name))
                .toList());
    }

    void run(Terminal terminal) throws IOException {
        Tally tally = new Tally(recipe.get(Items.TABLE).table());
        try (ProgressDisplay display = new ProgressDisplay(terminal, seeds.count(), false);
                StagedFiles files = new StagedFiles(display)) {
            Listings rows = new Listings();
            lists.forEach((file, format) -> rows.add(format, files.create(file), recipe));
            Batch.run(
                    seeds,
                    Runtime.getRuntime().availableProcessors(),
                    seed -> {
                        ItemRoll roll = recipe.withSeed(seed).generate(display);
                        return new Rolled(roll.item(), rows.linesOf(roll));
                    },
                    rolled -> {
                        tally.add(rolled.item);
                        rows.append(rolled.rows);
                        display.seedDone();
                        return true;
                    });
            rows.flush();
            if (!charts.isEmpty()) {
                Charts.write(new BarChart(title(tally), tally.histograms(), tally.count()), charts, files);
            }
            files.commit();
        }
        report(tally, terminal);
    }

    private void report(Tally tally, Terminal terminal) throws IOException {
        if (json) {
            terminal.printJson(out -> {
                out.beginObject()
                        .name("items")
                        .value(tally.count())
                        .name("meanPower")
                        .value(tally.meanPower());
                tally.histograms().forEach(each -> out.name(each.title()).numbers(Charts.shares(each, tally.count())));
                out.endObject();
            });
        } else {
            terminal.print(Charts.text(title(tally), tally.histograms(), tally.count()));
        }
    }

    private String title(Tally tally) {
        return tally.count() + " items from " + recipe.values().format(Items.TABLE) + " at level "
                + recipe.get(Items.LEVEL) + ", with a mean power of "
                + Decimals.text(rounded(tally.meanPower()));
    }

    /** To one decimal, or below 1 to two digits, so that a table of small values does not seem to have no power. */
    private static double rounded(double power) {
        return Math.abs(power) < 1
                ? new BigDecimal(power, new MathContext(2)).doubleValue()
                : Math.round(10 * power) / 10.0;
    }
}
