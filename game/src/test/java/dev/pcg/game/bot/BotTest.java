package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
    @Test
    void clearsTheFirstClassicLevelOfTenSeeds() {
        assertEquals(10, firstLevels(Modes.CLASSIC, 10).size());
    }

    @Test
    void finishesTheFirstRaidLevelOfThreeSeedsWithKeysDoorsAndBetterGear() {
        assertFinishesRaids(3, 3);
    }

    @Test
    @Sweep.Only
    void clearsTheFirstClassicLevelOnNineSeedsInTen() {
        assertTrue(firstLevels(Modes.CLASSIC, 100).size() >= 90);
    }

    @Test
    @Sweep.Only
    void finishesTheFirstRaidLevelOnNineSeedsInTenWithKeysDoorsAndBetterGear() {
        assertFinishesRaids(100, 90);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "raid"})
    @Tag("slow")
    void diesInTheEndOfOneHardRunAtLowSkill(Mode mode) {
        assertDies(new Setup(mode, Seed.of(1), 60, Difficulty.HARD, true, null), Skill.LOW);
    }

    @Test
    @Sweep.Only
    void diesInTheEndOfTwoHundredClassicRuns() {
        IntStream.rangeClosed(1, 200)
                .parallel()
                .forEach(seed -> assertDies(new Setup(Modes.CLASSIC, Seed.of(seed), 60), Skill.NORMAL));
    }

    @Test
    @Tag("slow")
    void theDirectorPressesAGoodPlayerHarderUnlessAdaptationIsOff() {
        assertTrue(pressure(Skill.HIGH, true, 6) > 1.2 * pressure(Skill.LOW, true, 6));
        assertEquals(1, pressure(Skill.HIGH, false, 1));
    }

    private static void assertFinishesRaids(int seeds, int least) {
        List<int[]> finished = firstLevels(Modes.RAID, seeds);
        assertTrue(finished.size() >= least, finished.size() + " of " + seeds);
        assertTrue(finished.stream().allMatch(counts -> counts[0] > 0 && counts[1] > 0));
        assertTrue(2 * finished.stream().filter(counts -> counts[2] > 0).count() > seeds);
    }

    private static void assertDies(Setup setup, Skill skill) {
        assertEquals(Outcome.LOST, Watched.play(setup, skill).outcome(), "seed " + setup.seed());
    }

    private static double pressure(Skill skill, boolean adapts, int seeds) {
        return IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed ->
                        Watched.play(new Setup(Modes.RAID, Seed.of(seed), 2, Difficulty.NORMAL, adapts, null), skill))
                .mapToDouble(run -> ((RaidRules) run.rules()).career().director.pressure())
                .average()
                .orElseThrow();
    }

    /** For each that it cleared: the keys taken, the locks opened and the items found. */
    private static List<int[]> firstLevels(Mode mode, int seeds) {
        return IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed -> Watched.play(new Setup(mode, Seed.of(seed), 1), Skill.NORMAL))
                .filter(run -> run.outcome() == Outcome.CLEARED)
                .map(run -> Stream.of(RaidEvent.KEY_TAKEN, RaidEvent.DOOR_UNLOCKED, RaidEvent.ITEM_FOUND)
                        .mapToInt(run::count)
                        .toArray())
                .toList();
    }
}
