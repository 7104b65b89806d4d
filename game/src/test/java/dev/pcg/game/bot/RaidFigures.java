package dev.pcg.game.bot;

import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the bot does in whole raids. Its argument is the number of seeds. */
public final class RaidFigures {
    /** The rules were tuned on other seeds than these. */
    private static final int FIRST_SEED = 101;

    /**
     * One raid.
     *
     * @param cause of death, or empty
     * @param mainGun the family that did the most damage
     * @param mounted the families that were fitted in the end
     */
    record Raid(int seed, Outcome outcome, int cleared, int seconds, String cause, Slot mainGun, List<Slot> mounted) {}

    private RaidFigures() {}

    public static void main(String[] args) {
        for (Difficulty difficulty : List.of(Difficulty.NORMAL, Difficulty.HARD)) {
            System.out.println(Names.of(difficulty) + ": " + summary(play(difficulty, Integer.parseInt(args[0]))));
        }
    }

    static List<Raid> play(Difficulty difficulty, int seeds) {
        return IntStream.range(FIRST_SEED, FIRST_SEED + seeds)
                .parallel()
                .mapToObj(seed -> play(seed, difficulty, second -> {}))
                .toList();
    }

    static Raid play(int seed, Difficulty difficulty, Consumer<Simulation> observer) {
        Simulation run =
                Watched.play(new Setup(Modes.RAID, Seed.of(seed), 0, difficulty, true, null), Skill.NORMAL, observer);
        RaidRules rules = run.rules(RaidRules.class);
        return new Raid(
                seed,
                run.outcome(),
                run.levelsCleared(),
                run.tick() / World.TICKS_PER_SECOND,
                run.outcome() == Outcome.WON
                        ? ""
                        : Cause.at(Runs.view(run).get(RaidGauge.KILLED_BY)).name(),
                Slot.WEAPONS.stream()
                        .max(Comparator.comparingInt(rules.progress()::damageBy))
                        .orElseThrow(),
                Slot.WEAPONS.stream()
                        .filter(slot -> rules.career().fitted(slot) != null)
                        .toList());
    }

    static List<Raid> wins(List<Raid> raids) {
        return raids.stream().filter(raid -> raid.outcome == Outcome.WON).toList();
    }

    static <T> Map<T, Long> tally(Stream<T> things) {
        return things.collect(Collectors.groupingBy(thing -> thing, TreeMap::new, Collectors.counting()));
    }

    static String summary(List<Raid> raids) {
        List<Raid> wins = wins(raids);
        List<Raid> losses =
                raids.stream().filter(raid -> raid.outcome != Outcome.WON).toList();
        return String.format(
                Locale.ROOT,
                "Won %d of %d, in %.1f minutes on average.%nLost on level: %s%nKilled by: %s%n"
                        + "Did the most damage in a win: %s%nMounted at the end of a win: %s",
                wins.size(),
                raids.size(),
                wins.stream().mapToInt(Raid::seconds).average().orElse(0) / 60,
                tally(losses.stream().map(raid -> raid.cleared + 1)),
                tally(losses.stream().map(Raid::cause)),
                tally(wins.stream().map(Raid::mainGun)),
                tally(wins.stream().flatMap(raid -> raid.mounted.stream())));
    }
}
