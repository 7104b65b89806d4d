package dev.pcg.cli.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.batch.Distribution;
import dev.pcg.batch.Histogram;
import dev.pcg.batch.Search;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.command.Arguments;
import dev.pcg.cli.command.Command;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.console.ProgressDisplay;
import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.report.Charts;
import dev.pcg.cli.report.Facts;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Documents;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.StagedFiles;
import dev.pcg.param.IntType;
import dev.pcg.preview.BarChart;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Finds seeds by their metrics. Its flags are those of the generator named first. */
public record SearchCommand(Catalog catalog, @Nullable Generator<?> generator) implements Command {
    private static final SeedRange USUAL_SEEDS = new SeedRange(1, 10_000);
    private static final int USUAL_RANKS = 10;
    private static final IntType LIMITS = new IntType(1, Search.MOST_HITS);

    @Override
    public String name() {
        return "search";
    }

    @Override
    public String summary() {
        return "Find the seeds whose metrics meet some conditions, rank them, or chart them";
    }

    @Override
    public Command forWords(List<String> words) {
        return words.isEmpty() || words.get(0).startsWith("-")
                ? this
                : new SearchCommand(catalog, catalog.get(words.get(0)));
    }

    @Override
    public void describe(CommandSpec spec) {
        spec.addPositional(
                Arguments.word("GENERATOR", "It must come first; pcg search GENERATOR --help lists its metrics")
                        .index("0")
                        .required(true)
                        .completionCandidates(catalog.ids())
                        .build());
        spec.addOption(Arguments.option("--seeds", "A..B", "The seeds to try; default " + USUAL_SEEDS)
                .build());
        spec.addOption(Arguments.repeated(
                        "--where",
                        "CONDITION",
                        "A metric and a range, as in loops=2..5, loops=2.. or loops=..5; or a comparison, as in \"loops > 2\". All must hold")
                .build());
        spec.addOption(Arguments.option(
                        "--limit",
                        "N",
                        "Print at most so many seeds; default: all, or " + USUAL_RANKS + " when ranking")
                .build());
        spec.addOption(Arguments.option("--most", "METRIC", "Rank by a metric, highest first")
                .build());
        spec.addOption(Arguments.option("--least", "METRIC", "Rank by a metric, lowest first")
                .build());
        spec.addOption(
                Arguments.repeated("--show", "METRIC", "Print a metric after each seed and a tab; or chart only these")
                        .build());
        spec.addOption(
                Arguments.flag("--spread", "Print how the metrics of the matches are spread, in place of seeds"));
        spec.addOption(Arguments.repeated("--plot", "FILE", "Draw that as a .png or .svg chart")
                .auxiliaryTypes(File.class)
                .build());
        spec.addOption(Arguments.threads());
        spec.usageMessage()
                .footer(
                        "  pcg search tunnels --seeds 1..1000000 --where loops=2.. --where routeLength=300.. --limit 10",
                        "  pcg search grid --preset dungeon --most routeLength --show routeLength",
                        "  pcg search ship --seeds 1..2000 --plot ships.png");
        if (generator != null) {
            RecipeOptions.addSourcesTo(spec, generator);
            RecipeOptions.addParamsTo(spec, generator.params());
        }
    }

    @Override
    public String moreHelp() {
        return generator == null
                ? ""
                : "\nMetrics:\n  "
                        + String.join(
                                ", ",
                                Search.of(Recipe.of(generator, Seed.of(1)), USUAL_SEEDS)
                                        .metricNames()) + "\n";
    }

    @Override
    public void run(Arguments arguments, Terminal terminal) throws IOException {
        if (generator == null) {
            throw new BadInputException("put the generator straight after search, before any flag");
        }
        boolean charts = arguments.has("--spread") || arguments.has("--plot");
        arguments.refuseUnless(
                !charts, "cannot go with a chart, which covers every match", "--limit", "--most", "--least");
        arguments.refuseUnless(!arguments.has("--most"), "cannot go with --most", "--least");
        RecipeFile<?> source = RecipeOptions.read(arguments, generator);
        source.notices().forEach(terminal::say);
        SeedRange seeds = arguments.get("--seeds", SeedRange::parse).orElse(USUAL_SEEDS);
        List<Path> plots = arguments.all("--plot").stream()
                .map(name -> Charts.checked("--plot", name, source.inputs()))
                .toList();
        Search<?> search = conditions(Search.of(source.recipe(), seeds), arguments);
        boolean streams = !charts && !arguments.has("--most") && !arguments.has("--least");
        Report report;
        try (ProgressDisplay display = new ProgressDisplay(terminal, seeds.count(), streams)) {
            Search<?> watched = search.watchedBy(display.countingSeeds());
            report = charts ? chart(watched, seeds, plots, arguments) : list(watched, arguments, terminal);
        }
        terminal.print(report.text);
        if (report.hits == 0) {
            terminal.say("no seed in " + seeds
                    + " matches; try more seeds, or --spread without --where to see what is usual");
        }
    }

    /** What is left to print once the progress bar has gone. */
    private record Report(long hits, String text) {}

    private static Search<?> conditions(Search<?> all, Arguments arguments) {
        Search<?> search = all.threads(arguments.threadCount());
        for (String condition : arguments.all("--where")) {
            search = Arguments.<Search<?>>convert("--where", Optional.of(condition), search::where)
                    .orElseThrow();
        }
        for (String metric : shown(arguments)) {
            search = Arguments.<Search<?>>convert("--show", Optional.of(metric), search::measuring)
                    .orElseThrow();
        }
        return search;
    }

    private static Report list(Search<?> search, Arguments arguments, Terminal terminal) {
        Optional<Integer> limit = arguments.get("--limit", text -> LIMITS.check(LIMITS.parse(text)));
        List<String> shown = shown(arguments);
        Optional<List<Search.Hit>> ranked = arguments
                .get("--most", metric -> search.most(metric, limit.orElse(USUAL_RANKS)))
                .or(() -> arguments.get("--least", metric -> search.least(metric, limit.orElse(USUAL_RANKS))));
        if (ranked.isPresent()) {
            return new Report(
                    ranked.get().size(),
                    ranked.get().stream().map(hit -> line(hit, shown)).collect(Collectors.joining()));
        }
        AtomicLong hits = new AtomicLong();
        long most = limit.map(Integer::longValue).orElse(Long.MAX_VALUE);
        search.forEach(hit -> {
            try {
                terminal.print(line(hit, shown));
            } catch (IOException fault) {
                throw new UncheckedIOException(fault);
            }
            return hits.incrementAndGet() < most;
        });
        return new Report(hits.get(), "");
    }

    private static Report chart(Search<?> search, SeedRange seeds, List<Path> plots, Arguments arguments)
            throws IOException {
        List<Distribution> spreads = search.distributions();
        if (spreads.isEmpty()) {
            throw new BadInputException("this generator has no metrics to chart");
        }
        long hits = spreads.get(0).count();
        if (hits == 0) {
            return new Report(0, "");
        }
        String title = arguments.word(0).orElseThrow() + ": " + hits + " of the seeds " + seeds
                + arguments.all("--where").stream()
                        .map(condition -> ", " + condition)
                        .collect(Collectors.joining());
        List<Histogram> histograms = spreads.stream()
                .map(each -> new Histogram(
                        each.name() + ": " + Facts.number(each.min()) + " to " + Facts.number(each.max()) + ", mean "
                                + Facts.number(each.mean()),
                        each.histogram().counts()))
                .toList();
        try (StagedFiles files = new StagedFiles(Listener.NONE)) {
            Charts.write(new BarChart(title, histograms, hits), plots, files);
            files.commit();
        }
        return new Report(hits, arguments.has("--spread") ? Charts.text(title, histograms, hits) : "");
    }

    private static List<String> shown(Arguments arguments) {
        return arguments.all("--show").stream()
                .flatMap(names -> Stream.of(names.split(",", -1)))
                .map(String::strip)
                .toList();
    }

    private static String line(Search.Hit hit, List<String> shown) {
        StringBuilder line = new StringBuilder().append(hit.seed());
        for (String metric : shown) {
            byte[] digits =
                    JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> Documents.writeMetric(hit.get(metric), out));
            line.append('\t').append(new String(digits, UTF_8).strip());
        }
        return line.append('\n').toString();
    }
}
