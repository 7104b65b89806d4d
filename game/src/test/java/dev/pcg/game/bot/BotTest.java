package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.content.Challenge;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Mode;
import dev.pcg.game.sim.Outcome;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.raid.RaidRules;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest {
    @Test
    void clearsTheFirstClassicLevelOnNineSeedsInTen() {
        assertTrue(firstLevels(Mode.CLASSIC).size() >= 90);
    }

    @Test
    void finishesTheFirstRaidLevelOnNineSeedsInTenWithKeysDoorsAndBetterGear() {
        List<int[]> finished = firstLevels(Mode.RAID);
        assertTrue(finished.size() >= 90);
        assertTrue(finished.stream().allMatch(counts -> counts[0] > 0 && counts[1] > 0));
        assertTrue(finished.stream().filter(counts -> counts[2] > 0).count() > 50);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "RAID"})
    void diesInTheEnd(Mode mode) {
        int seeds = Math.min(200, Integer.getInteger("sweep.seeds", 40) / 10);
        IntStream.rangeClosed(1, seeds)
                .parallel()
                .forEach(seed -> assertEquals(
                        Outcome.LOST,
                        Watched.play(new Setup(mode, Seed.of(seed), 60), Skill.NORMAL)
                                .outcome(),
                        "seed " + seed));
    }

    @Test
    void theDirectorPressesAGoodPlayerHarderUnlessAdaptationIsOff() {
        assertTrue(pressure(Skill.HIGH, true, 6) > 1.2 * pressure(Skill.LOW, true, 6));
        assertEquals(1, pressure(Skill.HIGH, false, 1));
    }

    private static double pressure(Skill skill, boolean adapts, int seeds) {
        return IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed ->
                        Watched.play(new Setup(Mode.RAID, Seed.of(seed), 2, Challenge.NORMAL, adapts, null), skill))
                .mapToDouble(run -> ((RaidRules) run.rules()).career().director.pressure())
                .average()
                .orElseThrow();
    }

    /** For each that it cleared: the keys taken, the locks opened and the items swapped. */
    private static List<int[]> firstLevels(Mode mode) {
        return IntStream.rangeClosed(1, 100)
                .parallel()
                .mapToObj(seed -> Watched.play(new Setup(mode, Seed.of(seed), 1), Skill.NORMAL))
                .filter(run -> run.outcome() == Outcome.CLEARED)
                .map(run -> Stream.of(EventKind.KEY_TAKEN, EventKind.DOOR_UNLOCKED, EventKind.ITEM_EQUIPPED)
                        .mapToInt(run::count)
                        .toArray())
                .toList();
    }
}
