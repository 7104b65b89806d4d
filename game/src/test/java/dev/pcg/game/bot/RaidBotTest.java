package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RaidBotTest {
    @Test
    @Tag("slow")
    void winsAWholeRaidThroughEveryBiomeAndEarnsShips() {
        Set<RaidBiome> biomes = new HashSet<>();
        Simulation run = Watched.play(
                new Setup(Modes.RAID, Seed.of(2), 0, Difficulty.EASY, true, null),
                Skill.NORMAL,
                second -> biomes.add(
                        second.rules(RaidRules.class).sortie().ground().site.biome()));
        assertEquals(
                List.of(Outcome.WON, 12, 4, 3),
                List.of(run.outcome(), run.levelsCleared(), biomes.size(), run.count(RaidEvent.BOSS_DESTROYED)));
        assertEquals(1, run.count(RaidEvent.CITADEL_BURST), "the ending follows the last level alone");
        assertTrue(run.count(RaidEvent.SHIP_UNLOCKED) >= 2
                && run.count(CoreEvent.SECRET_FOUND) > 0
                && run.count(RaidEvent.MISSILE_FIRED) > 0);
    }

    @Test
    @Sweep.Only
    void winsFortyToEightyOfAHundredWithManyWeaponsAndFewerOnHard() {
        List<RaidFigures.Raid> normal = RaidFigures.play(Difficulty.NORMAL, 100);
        List<RaidFigures.Raid> wins = RaidFigures.wins(normal);
        String summary = RaidFigures.summary(normal);
        assertTrue(wins.size() >= 40 && wins.size() <= 80, summary);
        for (Slot family : Slot.WEAPONS) {
            assertTrue(
                    2
                                    * wins.stream()
                                            .filter(raid -> raid.mounted().contains(family))
                                            .count()
                            <= wins.size(),
                    summary);
            assertTrue(
                    2 * wins.stream().filter(raid -> raid.mainGun() == family).count() <= wins.size(), summary);
        }
        assertTrue(RaidFigures.wins(RaidFigures.play(Difficulty.HARD, 40)).size()
                < RaidFigures.wins(normal.subList(0, 40)).size());
    }

    @Test
    @Sweep.Only
    void endlessPlayEndsInDeathAndStillCountsAsWon() {
        Simulation run =
                Watched.play(new Setup(Modes.RAID, Seed.of(2), 100, Difficulty.EASY, true, null), Skill.NORMAL);
        assertEquals(List.of(Outcome.WON, 1), List.of(run.outcome(), run.count(CoreEvent.PLAYER_DESTROYED)));
        assertTrue(run.levelsCleared() > 12);
    }
}
