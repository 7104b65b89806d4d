package dev.pcg.game.mode.campaign.bot;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Prints how the bot does in the campaign: its results, and its stores over time. */
public final class CampaignFigures {
    private static final int SAMPLE_TICKS = 10 * Cosmos.UNIT_TICKS;

    /** The base at one moment. */
    record Sample(double mass, double massShare, double energy, int research, int hull, int parts, int modules) {
        static Sample of(Snapshot view) {
            Outfit outfit = Outfit.of(view);
            double mass = SnapshotChart.amount(view, CampaignGauge.MASS);
            return new Sample(
                    mass,
                    mass / outfit.massCapacity(),
                    SnapshotChart.amount(view, CampaignGauge.STORED_ENERGY),
                    view.get(CampaignGauge.RESEARCH),
                    view.get(CoreGauge.HEALTH),
                    view.get(CampaignGauge.PARTS),
                    outfit.slots().size() - outfit.count(BaseModule.EMPTY));
        }
    }

    /** One campaign, with a sample for each unit of time. */
    record Result(Outcome outcome, int ticks, int raids, boolean cheated, List<Sample> samples) {}

    private CampaignFigures() {}

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        List<Result> results = play(seeds, Difficulty.NORMAL);
        List<Result> won =
                results.stream().filter(run -> run.outcome == Outcome.WON).toList();
        DoubleSummaryStatistics minutes = won.stream()
                .mapToDouble(run -> run.ticks * World.TICK_SECONDS / 60)
                .summaryStatistics();
        System.out.printf(
                Locale.ROOT,
                "Won %d of %d, in %.1f minutes (%.1f to %.1f), at unit %.0f, with %.1f raids flown.%n",
                won.size(),
                results.size(),
                minutes.getAverage(),
                minutes.getMin(),
                minutes.getMax(),
                mean(won, run -> run.samples.size()),
                mean(won, Result::raids));

        System.out.printf(
                Locale.ROOT,
                "The mass store was over nine tenths full %.0f%% of the time.%n%n",
                100 * shareOfTimeRich(results));
        System.out.println(
                "| Unit | Runs | Mass | Energy | Research | Hull | Parts | Modules |\n|---|---|---|---|---|---|---|---|");
        for (int unit = 0; unit < Cosmos.END_TICK / Cosmos.UNIT_TICKS; unit += SAMPLE_TICKS / Cosmos.UNIT_TICKS) {
            row(results, unit);
        }
        for (Difficulty difficulty : List.of(Difficulty.EASY, Difficulty.HARD)) {
            long wins = play(seeds, difficulty).stream()
                    .filter(run -> run.outcome == Outcome.WON)
                    .count();
            System.out.printf(Locale.ROOT, "%nOn %s it won %d.%n", difficulty, wins);
        }
        System.out.println(
                "\nMegabytes in use after each ten minutes of one hour of recorded play: " + memoryOverAnHour());
    }

    /** Seeds from 1, at normal skill. */
    static List<Result> play(int seeds, Difficulty difficulty) {
        return IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed -> playOne(seed, difficulty))
                .toList();
    }

    static double shareOfTimeRich(List<Result> results) {
        return mean(
                results.stream().flatMap(run -> run.samples.stream()).toList(),
                sample -> sample.massShare > 0.9 ? 1 : 0);
    }

    /** Each campaign that ends is followed by another. */
    private static List<String> memoryOverAnHour() {
        List<String> megabytes = new ArrayList<>();
        int tenMinutes = 600 * World.TICKS_PER_SECOND;
        for (int seed = 1, ticks = 0; ticks < 6 * tenMinutes; seed++) {
            Simulation simulation = new Simulation(new Setup(Modes.CAMPAIGN, Seed.of(seed), 0));
            try (Recorder recorder = new Recorder(OutputStream.nullOutputStream(), simulation.setup())) {
                for (Run run = Runs.byBot(simulation, recorder); !run.isOver() && ticks < 6 * tenMinutes; ) {
                    run.step();
                    if (++ticks % tenMinutes == 0) {
                        System.gc();
                        long bytes = Runtime.getRuntime().totalMemory()
                                - Runtime.getRuntime().freeMemory();
                        megabytes.add(String.format(Locale.ROOT, "%.1f", bytes / 1e6));
                    }
                }
            }
        }
        return megabytes;
    }

    private static Result playOne(int seed, Difficulty difficulty) {
        Simulation simulation = new Simulation(new Setup(Modes.CAMPAIGN, Seed.of(seed), 0, difficulty, true, null));
        Run run = Runs.byBot(simulation, Run.Observer.NONE);
        List<Sample> samples = new ArrayList<>();
        Snapshot view = new Snapshot();
        while (!run.isOver()) {
            run.step();
            if (simulation.tick() > 3 * Cosmos.END_TICK) {
                throw new AssertionError("the bot is stuck on seed " + seed);
            }
            if (simulation.tick() % World.TICKS_PER_SECOND == 1
                    && !simulation.stage().isLevel()) {
                simulation.show(view);
                if (view.clock * World.TICKS_PER_SECOND >= samples.size() * Cosmos.UNIT_TICKS) {
                    samples.add(Sample.of(view));
                }
            }
        }
        return new Result(
                simulation.outcome(),
                simulation.tick(),
                simulation.count(RaidEvent.RAID_ENTERED),
                simulation.hasCheated(),
                samples);
    }

    private static void row(List<Result> results, int unit) {
        List<Sample> samples = results.stream()
                .filter(run -> run.samples.size() > unit)
                .map(run -> run.samples.get(unit))
                .toList();
        if (!samples.isEmpty()) {
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %d | %.1f | %.1f | %.0f | %.0f | %.1f | %.1f |%n",
                    unit,
                    samples.size(),
                    mean(samples, Sample::mass),
                    mean(samples, Sample::energy),
                    mean(samples, Sample::research),
                    mean(samples, Sample::hull),
                    mean(samples, Sample::parts),
                    mean(samples, Sample::modules));
        }
    }

    static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).average().orElse(Double.NaN);
    }
}
