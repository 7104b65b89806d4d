package dev.pcg.game.bot;

import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.game.Modes;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Skill;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints how the bot does: in the classic mode. */
public final class BotFigures {
    private static final int MOST_LEVELS = 40;

    private BotFigures() {}

    public static void main(String[] args) {
        int seeds = Integer.parseInt(args[0]);
        System.out.println(
                "| Mode | Skill | Cleared the first level | Mean levels cleared | Range |\n|---|---|---|---|---|");
        row(Modes.CLASSIC, Skill.NORMAL, seeds);
    }

    private static void row(Mode mode, Skill skill, int seeds) {
        int[] levels = IntStream.rangeClosed(1, seeds)
                .parallel()
                .map(seed -> Watched.play(
                                new Setup(mode, Seed.of(seed), MOST_LEVELS, Difficulty.NORMAL, false, null), skill)
                        .levelsCleared())
                .toArray();
        IntSummaryStatistics all = Arrays.stream(levels).summaryStatistics();
        double spread = Math.sqrt(Arrays.stream(levels)
                        .mapToDouble(each -> Math.pow(each - all.getAverage(), 2))
                        .sum()
                / (seeds - 1)
                / seeds);
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %d of %d | %.1f ± %.1f | %d to %d |%n",
                mode.id(),
                Names.of(skill),
                Arrays.stream(levels).filter(each -> each > 0).count(),
                seeds,
                all.getAverage(),
                spread,
                all.getMin(),
                all.getMax());
    }
}
