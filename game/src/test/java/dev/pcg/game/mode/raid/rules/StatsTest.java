package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatsTest {
    /** What to raise a stat on, and something in play that must then be greater. */
    private record Trial(String base, ToDoubleFunction<Range> measure) {}

    static Set<String> stats() {
        return LootTable.space().statIds();
    }

    @ParameterizedTest
    @MethodSource("stats")
    void everyStatOfTheTableChangesPlay(String stat) {
        assertRaises(trial(stat), stat);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resistance", "boost", "hull"})
    void soDoThoseThatRollOnSupplies(String stat) {
        assertRaises(
                new Trial("repair-kit", range -> {
                    range.hurt(130);
                    range.run(new Command().order(RaidOrder.USE_SUPPLY, 0), 1);
                    range.hurt(5);
                    return stat.equals("boost") ? boostedSpeed(range) : range.career.hull;
                }),
                stat);
    }

    @Test
    void criticalChanceOnAModuleHelpsEveryWeapon() {
        assertRaises(new Trial("targeting-computer", range -> dealt(range, 0, 600)), "critChance");
    }

    private static void assertRaises(Trial trial, String stat) {
        Item item = Range.plain(trial.base);
        double before = trial.measure.applyAsDouble(new Range().fit(item));
        double after = trial.measure.applyAsDouble(new Range()
                .fit(Range.with(item, stat, item.stat(stat) > 0 && !stat.equals("critChance") ? item.stat(stat) : 30)));
        assertTrue(after > before, stat + " took it from " + before + " to " + after);
    }

    private static Trial trial(String stat) {
        return switch (stat) {
            case "damage", "fireRate", "range", "critChance", "pierce" ->
                new Trial("slug-pistol", range -> dealt(range, 0, 600));
            case "shotSpeed" -> new Trial("plasma-caster", range -> dealt(range, 0, 12));
            case "blastRadius" ->
                new Trial("rocket-pod", range -> {
                    range.target(0, 18, 1, 0);
                    return dealt(range, 4, 60);
                });
            case "ammo" -> new Trial("rocket-pod", range -> dealt(range, 0, 1300));
            case "heat" -> new Trial("plasma-caster", range -> -dealt(range, 0, 900));
            case "energy" ->
                new Trial(
                        "capacitor-bank",
                        range -> dealt(range.fit(Range.plain("fusion-lance")).fit(Range.plain("pulse-laser")), 0, 900));
            case "shield", "recharge" -> new Trial("deflector-screen", StatsTest::hullAfterTwoHits);
            case "hull", "resistance" -> new Trial("ablative-plating", StatsTest::hullAfterTwoHits);
            case "thrust" ->
                new Trial("chemical-thruster", range -> {
                    range.run(new Command().setShare(Channel.FORWARD, 1), 40);
                    return range.world.velocity(range.world.player).length();
                });
            case "boost" -> new Trial("chemical-thruster", StatsTest::boostedSpeed);
            case "turnRate" ->
                new Trial("chemical-thruster", range -> {
                    range.run(new Command().setShare(Channel.ROLL, 1), 15);
                    return -range.ship.right(new Vector3d()).y;
                });
            case "sensorRange" -> new Trial("survey-scanner", range -> range.gauge(CombatGauge.SENSOR_RANGE));
            case "salvage" ->
                new Trial("survey-scanner", range -> {
                    range.raid.pickups.drop(range.ship.position, Supply.SCRAP, 100);
                    range.idle(60);
                    return range.career.scrap;
                });
            case "potency", "duration", "charges" ->
                new Trial("repair-kit", range -> {
                    range.fit(Range.with(Range.plain("ablative-plating"), "hull", 500))
                            .hurt(500);
                    range.run(new Command().order(RaidOrder.USE_SUPPLY, 0), 900);
                    return range.career.hull;
                });
            default -> fail("the game has no use for " + stat);
        };
    }

    private static double dealt(Range range, double aside, int ticks) {
        Hull target = range.target(aside, 18, 1, 0.4);
        range.fire(ticks);
        return target.most - target.points;
    }

    private static double hullAfterTwoHits(Range range) {
        range.hurt(70);
        range.idle(600);
        range.hurt(40);
        return range.career.hull;
    }

    private static double boostedSpeed(Range range) {
        Vector3d place = new Vector3d(range.ship.position);
        for (int tick = 0; tick < 140; tick++) {
            range.run(new Command().setShare(Channel.FORWARD, 1).set(Channel.BOOST, 1), 1);
            range.ship.position.set(place);
        }
        return range.world.velocity(range.world.player).length();
    }
}
