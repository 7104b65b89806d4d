package dev.pcg.game.mode.classic.rules;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.Level;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicRulesTest {
    @Test
    void theWeaponFollowsItsFormulas() {
        assertEquals(
                List.of(1, 1, 2, 2, 3, 4, 6325),
                LongStream.of(0, 49, 50, 149, 150, 300, 1_000_000_000)
                        .mapToObj(Progression::weaponLevel)
                        .toList());
        double start = Progression.cooldownSeconds(0);
        double least = Progression.cooldownSeconds(Integer.MAX_VALUE);
        double[] fractions = IntStream.of(1, 2, 3)
                .mapToDouble(level -> (start - Progression.cooldownSeconds(level)) / (start - least))
                .toArray();
        assertArrayEquals(new double[] {1 / 3.0, 0.5, 0.6}, fractions, 1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 30, 31})
    void theCannonFiresAtItsLevelsRate(int level) {
        Simulation simulation = Runs.loaded(1, 0);
        simulation.step(new Command().cheat(Cheat.SET_EXPERIENCE, (int) Progression.experienceToLeave(level - 1)));
        for (int tick = 0; tick < 3600; tick++) {
            simulation.step(new Command().set(Channel.FIRE, 1));
        }
        assertEquals(60 / Progression.cooldownSeconds(level), simulation.count(CombatEvent.SHOT_FIRED), 1.5);
    }

    @Test
    void theFirstRoomIsEmptyAndTheOthersFillWithExperience() {
        double[] means = IntStream.of(0, 2000, 20_000)
                .mapToDouble(experience -> IntStream.range(0, Sweep.cases(10, 30))
                        .flatMap(seed -> enemiesByRoom(seed, experience))
                        .average()
                        .orElseThrow())
                .toArray();
        assertTrue(means[0] < 3 && means[1] > means[0] + 2 && means[2] > 9, Arrays.toString(means));
    }

    @Test
    void theShipStartsFacingAWayOutOfItsRoom() {
        for (int seed = 1; seed <= Sweep.cases(8, 100); seed++) {
            Simulation simulation = Runs.loaded(seed, 0);
            World world = simulation.world();
            Transform ship = world.transforms.get(world.player);
            Bounds room = simulation.stage().level().entrance().bounds();
            Vector3d ahead = new Vector3d(ship.position);
            while (room.contains(ahead.get(new Vector3f()))) {
                ahead.fma(0.5, ship.forward(new Vector3d()));
            }
            Vector3f onTheWall = ahead.get(new Vector3f());
            assertTrue(
                    simulation.stage().level().connections().stream()
                            .flatMap(tunnel -> tunnel.path().stream())
                            .anyMatch(point -> point.distance(onTheWall) < 4),
                    "seed " + seed);
        }
    }

    @Test
    void nothingHurtsAPlayerWhoStaysAtTheStart() {
        for (int seed = 1; seed <= Sweep.cases(25, 100); seed++) {
            Simulation simulation = Runs.loaded(seed, 0);
            Runs.finish(new Run(simulation, Pilot.IDLE, Run.Observer.NONE), 900);
            assertEquals(ClassicRules.STARTING_HEALTH, Runs.view(simulation).get(CoreGauge.HEALTH), "seed " + seed);
        }
    }

    @Test
    void aPlayerWhoStandsStillAmongEnemiesDiesUnlessAGod() {
        for (int seed = 1; seed <= Sweep.cases(10, 20); seed++) {
            boolean god = seed % 5 == 0;
            Simulation simulation = Runs.loaded(seed, 0);
            simulation
                    .world()
                    .position(simulation.world().player)
                    .set(simulation
                            .stage()
                            .level()
                            .spawns(SpawnKind.EXIT)
                            .get(0)
                            .position());
            simulation.step(god ? new Command().cheat(Cheat.GOD_MODE, 1) : new Command());
            Runs.finish(new Run(simulation, Pilot.IDLE, Run.Observer.NONE), 5 * 3600);
            assertEquals(god ? Outcome.STOPPED : Outcome.LOST, simulation.outcome(), "seed " + seed);
            assertEquals(god, simulation.hasCheated());
        }
    }

    @Test
    void flyingIntoWallsDoesNoHarm() {
        Simulation simulation = Runs.loaded(42, 0);
        for (int tick = 0; tick < 1200; tick++) {
            simulation.step(new Command().setShare(Channel.FORWARD, tick / 200 % 2 == 0 ? 1 : -1));
        }
        assertTrue(simulation.count(CoreEvent.WALL_BUMPED) >= 5);
        assertEquals(ClassicRules.STARTING_HEALTH, Runs.view(simulation).get(CoreGauge.HEALTH));
    }

    @Test
    void healthExperienceAndScoreAddUpFromTheEvents() {
        Simulation simulation = Runs.loaded(3, 4);
        Run run = Runs.byBot(simulation, Run.Observer.NONE);
        int health = ClassicRules.STARTING_HEALTH;
        int wasted = 0;
        while (!run.isOver()) {
            run.load(Listener.NONE);
            int shards = Runs.figures(simulation, CombatLook.SHARD).size();
            int bursts = 0;
            run.step();
            for (Event event : Runs.list(simulation.world().events)) {
                health -= event.kind == CombatEvent.PLAYER_HIT ? 4 : 0;
                wasted += event.kind == CombatEvent.RED_SHARD_COLLECTED && health == 100 ? 1 : 0;
                health += event.kind == CombatEvent.RED_SHARD_COLLECTED && health < 100 ? 1 : 0;
                shards -=
                        event.kind == CombatEvent.RED_SHARD_COLLECTED || event.kind == CombatEvent.BLUE_SHARD_COLLECTED
                                ? 1
                                : 0;
                bursts += event.kind == CombatEvent.CRYSTAL_SHATTERED ? 1 : 0;
            }
            int added = Runs.figures(simulation, CombatLook.SHARD).size() - shards;
            assertTrue(added >= 2 * bursts && added <= 10 * bursts);
            Snapshot view = Runs.view(simulation);
            assertEquals(Math.max(0, health), view.get(CoreGauge.HEALTH));
            assertEquals(
                    10L * simulation.count(CombatEvent.BLUE_SHARD_COLLECTED),
                    Progression.experienceToLeave(view.get(ClassicGauge.WEAPON_LEVEL) - 1)
                            + view.get(ClassicGauge.EXPERIENCE));
            assertTrue(!run.needsLoading() || view.get(CombatGauge.ENEMIES_LEFT) == 0);
        }
        assertTrue(wasted > 0 && simulation.count(CombatEvent.PLAYER_HIT) > 0);
        assertEquals(simulation.count(CoreEvent.LEVEL_CLEARED), simulation.levelsCleared());
    }

    private static IntStream enemiesByRoom(int seed, int experience) {
        Simulation simulation = Runs.loaded(seed, 0);
        simulation.step(new Command().cheat(Cheat.SET_EXPERIENCE, experience));
        simulation.step(new Command().cheat(Cheat.SET_LEVEL, 2));
        simulation.load(Listener.NONE);
        Level level = simulation.stage().level();
        int[] counts = new int[level.rooms().size()];
        Runs.figures(simulation, CombatLook.ENEMY)
                .forEach(enemy -> counts[
                        level.roomAt(enemy.pose.position.get(new Vector3f()))
                                .orElseThrow()
                                .id()]++);
        for (int room = 0; room < counts.length; room++) {
            assertTrue(room == level.entrance().id() ? counts[room] == 0 : counts[room] >= 1 && counts[room] <= 10);
        }
        return Arrays.stream(counts).filter(count -> count > 0);
    }
}
