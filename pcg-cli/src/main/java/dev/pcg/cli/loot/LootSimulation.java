package dev.pcg.cli.loot;

import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.batch.Batch;
import dev.pcg.batch.Histogram;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.output.Outputs;
import dev.pcg.cli.report.Bars;
import dev.pcg.cli.report.Charts;
import dev.pcg.cli.report.Listings;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Formats;
import dev.pcg.io.ListFormat;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.OutputPaths;
import dev.pcg.item.Item;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.item.Loot;
import dev.pcg.item.Pity;
import dev.pcg.item.balance.Tally;
import dev.pcg.item.roll.Decimals;
import dev.pcg.preview.BarChart;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Rolls an item or a drop for each of a range of seeds, and reports on them. */
final class LootSimulation {
    private static final SeedRange USUAL_SEEDS = new SeedRange(1, 100_000);

    private record Rolled(List<Item> items, List<List<byte[]>> rows) {}

    private final LootQuestion question;
    private final Recipe<ItemRoll> recipe;
    private final SeedRange seeds;
    private final boolean json;
    private final List<Path> charts = new ArrayList<>();
    private final Map<Path, ListFormat> lists = new LinkedHashMap<>();
    private Pity pity = Pity.NONE;
    private long finds;

    LootSimulation(LootQuestion question, Arguments arguments) {
        this.question = question;
        RecipeFile<ItemRoll> source = question.file();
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
            Consumer<Rolled> take = rolled -> {
                rolled.items.forEach(tally::add);
                finds += question.filter()
                                .filter(filter -> rolled.items.stream().anyMatch(filter))
                                .isPresent()
                        ? 1
                        : 0;
                rolled.rows.forEach(rows::append);
                display.seedDone();
            };
            if (question.drop().isPresent()) {
                // Each drop starts from the bad luck of the one before, so drops are rolled in turn.
                LongStream.rangeClosed(seeds.first(), seeds.last())
                        .forEach(seed -> take.accept(roll(seed, rows, display)));
            } else {
                int threads = Runtime.getRuntime().availableProcessors();
                Batch.run(seeds, threads, seed -> roll(seed, rows, display), rolled -> {
                    take.accept(rolled);
                    return true;
                });
            }
            rows.flush();
            if (!charts.isEmpty()) {
                Charts.write(new BarChart(title(tally), histograms(tally), Math.max(1, tally.count())), charts, files);
            }
            files.commit();
        }
        report(tally, terminal);
    }

    private Rolled roll(long seed, Listings rows, Listener listener) {
        Recipe<ItemRoll> own = recipe.withSeed(seed);
        if (listener.cancelled()) {
            throw new CancellationException("the simulation was interrupted");
        }
        Loot loot = question.source().roll(own.seed(), pity);
        if (question.drop().isPresent()) {
            pity = loot.pity();
        }
        return new Rolled(
                loot.items(),
                loot.items().stream()
                        .map(item -> rows.linesOf(new ItemRoll(own, item)))
                        .toList());
    }

    private static List<Histogram> histograms(Tally tally) {
        return tally.count() == 0 ? List.of() : tally.histograms();
    }

    private void report(Tally tally, Terminal terminal) throws IOException {
        double drops = (double) seeds.count();
        if (json) {
            terminal.printJson(out -> {
                out.beginObject()
                        .name("items")
                        .value(tally.count())
                        .name("meanPower")
                        .value(tally.count() == 0 ? 0 : tally.meanPower());
                histograms(tally).forEach(each -> out.name(each.title()).numbers(Charts.shares(each, tally.count())));
                if (question.drop().isPresent()) {
                    Map<String, Double> means = new LinkedHashMap<>();
                    tally.bases().forEach((base, total) -> means.put(base, total / drops));
                    out.name("drops").value(seeds.count()).name("expected").numbers(means);
                }
                question.filter()
                        .ifPresent(filter -> out.name("where")
                                .beginObject()
                                .name("drops")
                                .value(finds)
                                .name("chance")
                                .value(finds / drops)
                                .endObject());
                out.endObject();
            });
            return;
        }
        terminal.print(Charts.text(title(tally), histograms(tally), tally.count()));
        if (question.drop().isPresent()) {
            Map<String, Double> totals = new LinkedHashMap<>();
            tally.bases().forEach((base, total) -> totals.put(base, total.doubleValue()));
            terminal.print(Bars.ofAmounts("in all", totals));
        }
        if (question.filter().isPresent()) {
            terminal.print(question.filter().get() + ": in " + finds + " of " + seeds.count() + " ("
                    + Bars.percent(finds / drops).strip() + ")\n");
        }
    }

    private String title(Tally tally) {
        return tally.count() + " items from "
                + question.drop()
                        .map(drop -> seeds.count() + " drops of " + drop + " in ")
                        .orElse("")
                + recipe.values().format(Items.TABLE) + " at " + question.levelText()
                + (tally.count() == 0 ? "" : ", with a mean power of " + Decimals.text(rounded(tally.meanPower())));
    }

    /** To one decimal, or below 1 to two digits, so that a table of small values does not seem to have no power. */
    private static double rounded(double power) {
        return Math.abs(power) < 1
                ? new BigDecimal(power, new MathContext(2)).doubleValue()
                : Math.round(10 * power) / 10.0;
    }
}
