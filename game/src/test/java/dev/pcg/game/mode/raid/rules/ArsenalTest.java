package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.item.Item;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArsenalTest {
    private final Range range = new Range();

    @ParameterizedTest
    @CsvSource({"slug-pistol, 1, 4", "chaingun, 1, 16", "flak-cannon, 7, 2"})
    void raysHitAtOnceAndSpendTheirOwnRounds(String base, int rays, int shotsInTwoSeconds) {
        Item item = Range.plain(base);
        Hull target = range.fit(item).target(0, 8, 2.5, 0);
        range.fire(1);
        assertEquals(rays, range.simulation.count(CombatEvent.TRACER));
        assertEquals(rays, range.raid.damage.directHits());
        assertTrue(target.points < target.most);
        range.fire(117);
        assertEquals(item.stat("ammo") - shotsInTwoSeconds, range.gauge(RaidGauge.AMMUNITION));
        assertEquals(Slot.of(item) == Slot.PISTOL ? 56 : 60, range.career.rounds(Slot.PISTOL));
    }

    @Test
    void aShotgunSpreadsSoThatFromAfarOneRayHits() {
        range.fit(Range.plain("flak-cannon")).target(0, 22, 1, 0);
        range.fire(1);
        assertEquals(1, range.raid.damage.directHits());
    }

    @ParameterizedTest
    @CsvSource({"4, 26", "9, 0"})
    void theRamReachesOnlyWhatIsNear(double distance, double damage) {
        Hull target = range.fit(Range.plain("impact-ram")).target(0, distance, 1, 0);
        range.fire(30);
        assertEquals(damage, target.most - target.points);
        assertEquals(-1, range.gauge(RaidGauge.AMMUNITION));
    }

    @Test
    void ammunitionTakenWhileALaserIsFittedKeepsTheSlotsRounds() {
        range.fit(Range.plain("chaingun"));
        int rounds = range.career.rounds(Slot.CHAINGUN);
        range.career.fit(Slot.CHAINGUN, Range.plain("pulse-laser"));
        range.raid.arsenal().reload(0.25);
        assertTrue(rounds > 0);
        assertEquals(rounds, range.career.rounds(Slot.CHAINGUN));
    }

    @Test
    void plasmaTakesTimeAndEnergy() {
        Hull target = range.fit(Range.plain("plasma-caster")).target(0, 20, 1, 0);
        range.fire(10);
        assertEquals(target.most, target.points);
        assertTrue(range.gauge(RaidGauge.ENERGY) < 100);
        range.idle(10);
        assertEquals(16, target.most - target.points);
        range.fire(900);
        assertTrue(range.simulation.count(CombatEvent.WEAPON_EMPTY) > 0);
    }

    @Test
    void aRocketSplashesWhatIsNearTheHitAndItsOwnPilot() {
        range.fit(Range.plain("rocket-pod"));
        List<Hull> targets = List.of(range.target(0, 4, 1, 0), range.target(3, 4, 1, 0), range.target(0, 15, 1, 0));
        range.fire(30);
        double[] lost =
                targets.stream().mapToDouble(hull -> hull.most - hull.points).toArray();
        assertTrue(lost[0] == 32 && lost[1] > 5 && lost[1] < 32 && lost[2] == 0, Arrays.toString(lost));
        assertTrue(range.damageTaken() > 0);
    }

    @Test
    void aDryWeaponGivesWayToThePistolWhichNeverStaysDry() {
        range.fit(Range.plain("chaingun"));
        Arrays.fill(range.career.rounds, 0);
        Hull target = range.target(0, 8, 1, 0);
        range.fire(600);
        assertEquals(Slot.PISTOL, range.career.weapon);
        assertTrue(target.most - target.points > 70);
    }

    @Test
    void theBotCanFinishALevelWithNoAmmunitionAtAll() {
        Simulation simulation = new Simulation(new Setup(Modes.RAID, Seed.of(5), 1));
        simulation.step(new Command().cheat(Cheat.GOD_MODE, 1));
        Career career = ((RaidRules) simulation.rules()).career();
        Runs.finish(
                Runs.byBot(simulation, (run, command) -> {
                    Arrays.fill(career.rounds, 0);
                    ((RaidRules) run.rules()).sortie().systems().energy = 0;
                }),
                60_000);
        assertEquals(Outcome.CLEARED, simulation.outcome());
    }
}
