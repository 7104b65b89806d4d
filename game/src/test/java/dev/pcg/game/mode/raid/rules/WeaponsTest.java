package dev.pcg.game.mode.raid.rules;

import static dev.pcg.game.mode.raid.rules.Range.item;
import static dev.pcg.game.mode.raid.rules.Range.lost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.fight.Target;
import dev.pcg.game.mode.raid.rules.gear.Behaviours;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.RaidLoot;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import dev.pcg.item.Base;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeaponsTest {
    @ParameterizedTest
    @ValueSource(strings = {"slug-pistol", "chaingun", "flak-cannon", "impact-ram", "plasma-caster", "rocket-pod"})
    void eachFamilyDoesAboutTheDamageThatItsCardSays(String base) {
        Range range = new Range().fit(item(base));
        Target target = range.target(0, 6);
        target.isSteadfast = true;
        range.hold(Channel.FIRE, 300).idle(20);
        assertEquals(1, lost(target) / (5 * range.field.arsenal.gun().damagePerSecond()), 0.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"slug-pistol", "plasma-caster"})
    void homingFindsWhatAPlainShotMisses(String base) {
        assertEquals(0, lost(shotAt(item(base), 3, 25)));
        assertTrue(lost(shotAt(item(base, "homing", 12), 3, 25)) > 0);
        assertEquals(0, lost(shotAt(item(base, "homing", 12), 12, 25)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"slug-pistol", "plasma-caster"})
    void aRicochetComesOffTheWallAtAnEnemy(String base) {
        assertEquals(0, lost(shotAt(item(base), 8, 36)));
        assertTrue(lost(shotAt(item(base, "ricochet", 1), 8, 36)) > 0);
    }

    @ParameterizedTest
    @CsvSource({"slug-pistol,chain,5,0", "plasma-caster,chain,5,0", "slug-pistol,pierce,0,4", "plasma-caster,pierce,0,4"
    })
    void arcsAndPiercingReachSoManyMoreAndNoFurther(String base, String behaviour, double aside, double behind) {
        Range range = new Range().fit(item(base, behaviour, 2));
        List<Target> row = IntStream.range(0, 4)
                .mapToObj(i -> range.target(aside * i, 10 + behind * i))
                .toList();
        range.shoot();
        assertEquals(
                List.of(true, true, true, false),
                row.stream().map(target -> lost(target) > 0).toList());
    }

    @Test
    void aChargedShotWaitsForTheTriggerAndThenDoesItsMultiple() {
        double tap = lost(shotAt(item("plasma-caster", "charge", 4), 0, 10));
        Range range = new Range().fit(item("plasma-caster", "charge", 4));
        Target target = range.target(0, 10);
        range.hold(Channel.FIRE, 120);
        assertEquals(List.of(0.0, 100), List.of(lost(target), range.gauge(RaidGauge.CHARGE)));
        range.idle(30);
        assertEquals(4 * tap, lost(target), 1e-6);
    }

    @Test
    void aSplitAddsLesserShots() {
        assertEquals(
                1 + 2 * Behaviours.SPLIT_SHARE,
                lost(shotAt(item("plasma-caster", "split", 2), 0, 6)) / lost(shotAt(item("plasma-caster"), 0, 6)),
                1e-6);
    }

    @Test
    void aVolatileKillHarmsItsNeighbourButNotThePlayer() {
        Range range = new Range().fit(item("slug-pistol", "volatile", 100));
        range.target(0, 4).set(1, 10, 0).isSought = true;
        Target neighbour = range.target(3, 4);
        range.shoot();
        assertTrue(lost(neighbour) > 5);
        assertEquals(0, range.damageTaken());
    }

    @Test
    void aSiphonFeedsTheShield() {
        Range range = new Range().fit(item("slug-pistol", "siphon", 50));
        Target target = range.target(0, 10);
        range.field.harm.hurtPlayer(30, Cause.MELTDOWN, range.ahead(0, 1));
        double before = range.field.systems.shield;
        range.shoot();
        assertEquals(lost(target) / 2, range.field.systems.shield - before, 1e-6);
    }

    @Test
    void aStunStopsAnEnemyFromFiring() {
        Range range = new Range().fit(item("chaingun", "stun", 10_000));
        range.hull(range.foe("turret", 0, 10)).points = 1e6;
        range.hold(Channel.FIRE, 240);
        assertEquals(0, range.count(RaidEvent.FOE_FIRED));
        range.await(RaidEvent.FOE_FIRED, 4);
    }

    @Test
    void aNovaBurstsWhenTheShieldBreaks() {
        Range range = new Range().fit(item("deflector-screen", "nova", 50));
        Target target = range.target(0, 4);
        range.field.harm.hurtPlayer(10, Cause.MELTDOWN, range.ahead(0, 1));
        range.idle(1);
        assertEquals(0, lost(target));
        range.field.harm.hurtPlayer(80, Cause.MELTDOWN, range.ahead(0, 1));
        range.idle(1);
        assertTrue(lost(target) > 30);
    }

    @Test
    void theSecondTriggerFiresSeekersUntilTheyRunOutAndThenFlares() {
        Range range = new Range();
        Target target = range.target(8, 25);
        int rounds = range.gauge(RaidGauge.SECONDARY_ROUNDS);
        assertEquals(1, range.gauge(RaidGauge.LOCKED_ON));
        range.hold(Channel.FIRE_SECONDARY, 60 * (rounds + 1));
        assertEquals(rounds, range.count(RaidEvent.MISSILE_FIRED));
        assertEquals(rounds * range.career.loadout().gun(Slot.MISSILES).damage(), lost(target), 1e-6);
        assertTrue(range.count(RaidEvent.FLARE_FIRED) > 0);
    }

    @Test
    void aMineWaitsForAnEnemyToComeNear() {
        Range range = new Range().order(RaidOrder.CHOOSE_SECONDARY, Secondary.MINE.ordinal());
        assertEquals(Secondary.MISSILE, range.career.secondary);
        range.fit(item("mine-layer")).order(RaidOrder.CHOOSE_SECONDARY, Secondary.MINE.ordinal());
        range.hold(Channel.FIRE_SECONDARY, 1).idle(200);
        assertEquals(1, Runs.figures(range.simulation, RaidLook.OWN_MINE).size());
        Target target = range.target(0, 13);
        range.await(CombatEvent.BLAST, 2);
        assertTrue(lost(target) > 40);
    }

    @Test
    void aDryGunMakesItsOwnRounds() {
        Range range = new Range();
        range.career.addRounds(Slot.PISTOL, -range.career.rounds(Slot.PISTOL));
        Target target = range.target(0, 10);
        assertFalse(range.field.arsenal.canFire(range.field.arsenal.gun()));
        range.hold(Channel.FIRE, 300);
        assertTrue(lost(target) > 0
                && lost(target) < 2.5 * range.field.arsenal.gun().damagePerSecond());
    }

    @Test
    void armourTurnsAsideWhatIsNotPierced() {
        Item piercing = item("gauss-rifle");
        Range range = new Range().fit(piercing);
        Target target = range.target(0, 10);
        target.armour = 0.5;
        range.shoot();
        assertEquals(1 - 0.5 * (1 - piercing.stat("pierce") / 100), lost(target) / lost(shotAt(piercing, 0, 10)), 1e-6);
    }

    @Test
    void theTableIsSoundAndEveryStatOfItChangesTheLoadout() {
        assertEquals(List.of(), LootTable.lint(GameData.read("raid/loot")));
        Career career = new Range().career;
        for (Base base : RaidLoot.TABLE.contents().bases()) {
            Item item = item(base.id());
            for (Item.Value value : Slot.of(item) == Slot.SUPPLY ? List.<Item.Value>of() : item.stats()) {
                career.fit(Slot.of(item), item);
                String before = career.loadout().toString().replaceAll("power=.*", "");
                career.fit(Slot.of(item), item.withStat(value.stat().id(), value.value() + 5));
                assertFalse(
                        career.loadout().toString().startsWith(before),
                        base.id() + " " + value.stat().id());
            }
        }
    }

    private static Target shotAt(Item gun, double aside, double metres) {
        Range range = new Range().fit(gun);
        Target target = range.target(aside, metres);
        range.shoot().idle(30);
        return target;
    }
}
