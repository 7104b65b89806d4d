package dev.pcg.game.mode.raid.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Request;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.random.Rng;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RaidRulesTest {
    private final Range range = new Range();

    @Test
    void levelsAlternateGrowDeeperAndAlwaysHaveTheirGoals() {
        for (int seed = 0; seed < Sweep.cases(2, 500); seed++) {
            Simulation simulation = new Simulation(new Setup(Modes.RAID, Seed.of(seed), 0));
            double[] heights = new double[16];
            for (int number = 1; number <= 15; number++) {
                simulation.step(new Command().cheat(Cheat.SET_LEVEL, number));
                simulation.load(Listener.NONE);
                Level level = simulation.stage().level();
                heights[number] = level.bounds().size().y();
                assertEquals(number % 2 == 0, level instanceof GridLevel);
                assertEquals(
                        number % 5 == 0 ? 1 : 0,
                        Runs.figures(simulation, CombatLook.ENEMY).stream()
                                .filter(enemy -> enemy.appearance.model == StageModels.BOSS_MODEL)
                                .count());
                assertFalse(Runs.figures(simulation, RaidLook.KEY).isEmpty());
                for (Figure big : Stream.of(CombatLook.ENEMY, RaidLook.REACTOR)
                        .flatMap(look -> Runs.figures(simulation, look).stream())
                        .toList()) {
                    double reach = simulation
                            .world()
                            .physics
                            .colliders
                            .get(big.id)
                            .shape
                            .reach();
                    Side.ALL.forEach(side -> assertTrue(
                            level.raycast(big.pose.position.get(new Vector3f()), side.direction(), (float) reach)
                                    .isEmpty()));
                }
                Vector3f reactor = Runs.figures(simulation, RaidLook.REACTOR)
                        .get(0)
                        .pose
                        .position
                        .get(new Vector3f());
                assertTrue(level.path(level.route().get(0), reactor).isPresent()
                        && level.path(level.route().get(0), reactor, Set.of()).isEmpty());
            }
            assertTrue(heights[11] > heights[1] && heights[12] > 3 * heights[2]);
        }
    }

    @Test
    void theExitWaitsForTheReactorAndTheCountdownKills() {
        range.ship.position.set(range.level.spawns(SpawnKind.EXIT).get(0).position());
        range.idle(200);
        assertEquals(0, range.simulation.levelsCleared());
        destroyReactor();
        int seconds = range.gauge(CoreGauge.SECONDS_LEFT);
        range.idle(60 * seconds - 61);
        assertFalse(range.simulation.isOver());
        range.idle(62);
        assertEquals(Outcome.LOST, range.simulation.outcome());
    }

    @Test
    void theShipAndItsGearCarryOverAndScrapIsSpentOnlyAtTheDock() {
        Item rare =
                LootTable.space().roller(new Request("engine", "rare", 20, 0)).roll(Seed.of(1));
        range.fit(rare).hurt(70);
        range.career.scrap = 200;
        range.run(new Command().order(RaidOrder.UPGRADE, 0), 1);
        assertEquals(200, range.career.scrap);
        destroyReactor();
        range.ship.position.set(range.level.spawns(SpawnKind.EXIT).get(0).position());
        range.idle(200);
        assertTrue(range.raid.isDocked()
                && range.simulation.stage().number() == 2
                && range.career.hull < range.career.loadout().hull());
        assertEquals(rare, range.career.fitted(Slot.ENGINE));

        double hull = range.career.loadout().hull();
        range.run(new Command().order(RaidOrder.UPGRADE, Upgrade.HULL.ordinal()), 5);
        range.run(new Command().order(RaidOrder.REPAIR, 0), 2);
        assertEquals(List.of(hull + 40, 20), List.of(range.career.hull, range.career.scrap));
        Command reroll = new Command().order(RaidOrder.REROLL, Slot.ENGINE.ordinal() * RaidOrder.AFFIX_STEP);
        range.run(reroll, 1);
        assertEquals(rare, range.career.fitted(Slot.ENGINE));
        range.career.scrap = 25;
        range.run(reroll, 1);
        assertNotEquals(rare, range.career.fitted(Slot.ENGINE));
        assertEquals(0, range.career.scrap);
    }

    @Test
    void pickupsAreTakenByTouchButOnlyWhenWanted() {
        range.career.rounds[0] = 10;
        Supply.ALL.forEach(supply -> range.raid.pickups.drop(range.ship.position, supply, 20));
        range.raid.pickups.drop(
                range.ship.position, Collections.nCopies(Career.HOLD_SIZE + 2, Range.plain("chaingun")));
        range.idle(60);
        assertEquals(
                List.of(22, 20, 20, 200, Career.HOLD_SIZE),
                List.of(
                        range.gauge(RaidGauge.AMMUNITION),
                        range.gauge(RaidGauge.ARMOUR),
                        range.gauge(CombatGauge.SCRAP),
                        range.career.rounds(Slot.CHAINGUN),
                        range.career.hold.size()));
        assertEquals(
                List.of(1, 1),
                List.of(
                        Runs.figures(range.simulation, RaidLook.PICKUP).size(),
                        Runs.figures(range.simulation, RaidLook.ITEM).size()));
        range.hurt(50 + 30);
        assertEquals(List.of(85, 5), List.of(range.gauge(RaidGauge.HULL), range.gauge(RaidGauge.ARMOUR)));
        range.idle(1);
        assertEquals(100, range.gauge(RaidGauge.HULL));
    }

    @Test
    void anOrderWithAnyValueIsSafe() {
        Rng rng = new Rng(1);
        range.run(new Command().cheat(Cheat.SET_LEVEL, 2), 1);
        range.run(new Command().cheat(Cheat.SET_EXPERIENCE, 3000), 1);
        for (int i = 0; i < 3000; i++) {
            if (range.career.hold.size() < Career.HOLD_SIZE) {
                range.career.take(LootTable.space().roller(Request.atLevel(60)).roll(rng));
            }
            range.run(
                    new Command().order(rng.pick(Modes.RAID.protocol().orders()), rng.below(rng.chance(0.5) ? 8 : 200)),
                    1);
            assertTrue(range.career.scrap >= 0
                    && range.career.hull > 0
                    && range.career.hull <= range.career.loadout().hull());
        }
    }

    @Test
    void eachRoleFightsItsOwnWay() {
        Map<Role, Double> nearest = new EnumMap<>(Role.class);
        for (Role role : Role.RAIDERS) {
            Range arena = new Range().fit(Range.with(Range.plain("ablative-plating"), "hull", 9999));
            int enemy = arena.enemy(role, arena.ship.toWorld(new Vector3d(0, 0, 20)));
            nearest.put(
                    role,
                    IntStream.range(0, 900)
                            .mapToDouble(tick -> {
                                arena.idle(1);
                                return arena.world.position(enemy).distance(arena.ship.position);
                            })
                            .min()
                            .orElseThrow());
            assertTrue(arena.damageTaken() > 0, role.name());
            assertEquals(role == Role.CHARGER, arena.simulation.count(CombatEvent.ENEMY_FIRED) == 0);
        }
        assertEquals(20, nearest.get(Role.TURRET), 1e-3);
        assertTrue(
                nearest.get(Role.CHARGER) < 3 && nearest.get(Role.SKIRMISHER) < 16 && nearest.get(Role.SNIPER) > 17,
                nearest.toString());
    }

    @Test
    void trapsGiveWarningBeforeTheyHurt() {
        for (boolean inPassage : List.of(false, true)) {
            Range arena = new Range();
            arena.raid.traps.place(arena.level.spawns(SpawnKind.TRAP).stream()
                    .filter(spawn -> (spawn.room() == Room.NONE) == inPassage)
                    .findFirst()
                    .orElseThrow());
            Figure trap = Runs.figures(arena.simulation, inPassage ? RaidLook.GATE : RaidLook.MINE)
                    .get(0);
            do {
                arena.idle(1);
            } while (arena.world.appearances.get(trap.id).glow > 0);
            arena.ship.position.set(trap.pose.position).add(0, inPassage ? 0 : 2, 0);
            int warned = 0;
            for (int tick = 0; tick < 400 && arena.damageTaken() == 0; tick++) {
                warned += arena.world.appearances.get(trap.id).glow > 0 ? 1 : 0;
                arena.idle(1);
            }
            assertTrue(arena.damageTaken() > 10 && warned >= 45, warned + " ticks");
        }
    }

    @Test
    void difficultyScalesTheDamage() {
        assertEquals(
                List.of(6.0, 10.0, 15.0),
                Stream.of(Difficulty.values())
                        .map(Range::new)
                        .peek(arena -> arena.hurt(10))
                        .map(Range::damageTaken)
                        .toList());
    }

    private void destroyReactor() {
        range.takeKeys();
        range.face(
                new Vector3d(range.room().centre()).add(0, 0, -8),
                new Vector3d(range.room().centre()));
        for (int tick = 0; tick < 1000 && range.simulation.count(RaidEvent.REACTOR_DESTROYED) == 0; tick++) {
            range.fire(1);
        }
        assertEquals(Task.ESCAPE.ordinal(), range.gauge(RaidGauge.TASK));
    }
}
