package dev.pcg.director;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DirectorTest {
    // The challenge band: health bars lost for each ten rooms.
    private static final double EASIEST = 0.7;
    private static final double HARDEST = 1.3;
    private static final int RUNS = 20;
    private static final int LEVELS = 10;

    static Stream<SimulatedPlayer> players() {
        return Stream.of(SimulatedPlayer.WEAK, SimulatedPlayer.AVERAGE, SimulatedPlayer.STRONG);
    }

    @ParameterizedTest
    @MethodSource("players")
    void everyPlayerIsInTheBandByTheFifthLevelAndStays(SimulatedPlayer player) {
        double[][] runs = campaigns(Director.ADAPTIVE, player);
        double[] means = means(runs);
        long inBand = Stream.of(runs)
                .flatMapToDouble(run -> Arrays.stream(run, 4, LEVELS))
                .filter(each -> each >= EASIEST && each <= HARDEST)
                .count();
        assertTrue(inBand >= 0.95 * RUNS * (LEVELS - 4), inBand + " levels were in the band");
        // No swinging: once in the band the mean never leaves it, and it never crosses the middle by much.
        int entered = IntStream.range(0, LEVELS)
                .filter(level -> means[level] >= EASIEST && means[level] <= HARDEST)
                .findFirst()
                .orElseThrow();
        assertTrue(entered <= 4);
        for (int level = entered; level < LEVELS; level++) {
            assertTrue(
                    means[level] >= EASIEST
                            && means[level] <= HARDEST
                            && (means[level] - 1) * Math.signum(means[0] - 1) > -0.12,
                    Arrays.toString(means));
        }
    }

    @Test
    void withAdaptationOffTheyStayApart() {
        assertTrue(DoubleStream.of(means(campaigns(Director.FIXED, SimulatedPlayer.WEAK)))
                .allMatch(each -> each > HARDEST));
        assertTrue(DoubleStream.of(means(campaigns(Director.FIXED, SimulatedPlayer.STRONG)))
                .allMatch(each -> each < EASIEST));
    }

    @Test
    void weakerGearMeansFewerEnemiesAndMoreChests() {
        Level level = Tunnels.recipe(1).with(Tunnels.ROOMS, 30).generate();
        Population weak = Director.ADAPTIVE
                .after(new PlayerReport(50, 0.5, 1, 0, 300, 0), 10)
                .populate(level);
        Population strong = Director.ADAPTIVE
                .after(new PlayerReport(200, 0.5, 1, 0, 300, 0), 10)
                .populate(level);
        assertTrue(weak.of(SpawnKind.ENEMY).size() < strong.of(SpawnKind.ENEMY).size());
        assertTrue(weak.of(SpawnKind.CHEST).size() > strong.of(SpawnKind.CHEST).size() && weak.luck() > strong.luck());
        assertTrue(String.join(" ", weak.reasons()).contains("gear at 50%")
                && String.join(" ", weak.reasons())
                        .contains(weak.of(SpawnKind.ENEMY).size() + " enemies"));
    }

    @Test
    void anyReportMovesItSmoothlyAndItCanBeSaved() {
        Rng rng = new Rng(1);
        Director director = Director.ADAPTIVE;
        for (int i = 0; i < 2000; i++) {
            DoubleSupplier wild = () -> rng.chance(0.2) ? 0 : Math.pow(10, rng.uniform(-2, 6));
            Director next = director.after(
                    new PlayerReport(
                            wild.getAsDouble(),
                            rng.nextDouble(),
                            wild.getAsDouble(),
                            rng.below(9),
                            wild.getAsDouble(),
                            i),
                    wild.getAsDouble());
            assertEquals(0, Math.log(next.pressure() / director.pressure()), Math.log(1.351));
            assertEquals(0, Math.log(next.generosity() / director.generosity()), Math.log(1.351));
            director = Director.read(DataFiles.readJson(
                    new ByteArrayInputStream(JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, next::write)), "saved"));
            assertEquals(next, director);
        }
    }

    @TestFactory
    Stream<DynamicTest> anyLevelIsFilledFromItsOwnPool() {
        Consumer<Level> check = level -> {
            String hash = level.hash();
            Population population = new Director(true, 1, 3, 2, 50, List.of()).populate(level);
            List<Spawn> used =
                    population.encounters().stream().map(Encounter::spawn).toList();
            assertTrue(new HashSet<>(level.spawns()).containsAll(used) && new HashSet<>(used).size() == used.size());
            assertFalse(population.of(SpawnKind.ENEMY).isEmpty());
            for (Encounter each : population.encounters()) {
                boolean isEnemy = each.spawn().kind() == SpawnKind.ENEMY;
                assertEquals(isEnemy, each.difficulty() >= 1 && each.difficulty() <= 5);
                assertFalse((isEnemy || each.spawn().kind() == SpawnKind.TRAP)
                        && level.entrance().bounds().contains(each.spawn().position()));
                assertTrue(each.along() >= 0 && each.along() <= 1);
            }
            assertEquals(population, population.director().populate(level));
            assertEquals(hash, level.hash());
        };
        return Stream.concat(Recipes.sweep(new Tunnels(), 10, check), Recipes.sweep(new Grid(), 10, check));
    }

    @Test
    void theEndOfTheRouteIsHarderThanItsStart() {
        Recipes.forSeeds(Tunnels.recipe(0).preset("classic").with(Tunnels.ROOMS, 25), 10, level -> {
            List<Encounter> enemies = Director.FIXED.populate(level).of(SpawnKind.ENEMY);
            assertTrue(enemies.stream()
                            .mapToInt(enemy -> enemy.along() < 0.5 ? -3 * enemy.difficulty() : 2 * enemy.difficulty())
                            .sum()
                    > 0);
        });
    }

    @Test
    void aLevelHoldsItsPopulationWithTheDesignersOwnKinds() {
        Level mine = Tunnels.recipe(4).with(Tunnels.KEYS, 1).generate();
        CustomProperties stock = CustomProperties.NONE.with("gold", 9).with("seed", "mine");
        Level level = mine.withSpawns(mine.spawns().stream()
                .map(spawn -> spawn.kind() == SpawnKind.HEALTH
                        ? spawn.withName("merchant").withProperties(stock)
                        : spawn)
                .toList());
        Population population = Director.FIXED.populate(level);
        assertEquals(Director.FIXED.populate(mine).of(SpawnKind.ENEMY), population.of(SpawnKind.ENEMY));
        assertEquals(mine.rooms().size(), population.of("merchant").size());
        String written = new String(
                JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> {
                    population.of("merchant").get(0).writeFields(out.beginObject());
                    out.endObject();
                }),
                StandardCharsets.UTF_8);
        assertTrue(written.contains("\"kind\":\"merchant\"") && written.contains("\"gold\":9"), written);

        Level filled = population.applyTo(level);
        assertEquals(List.of(), LevelCheck.of(filled).faults());
        assertEquals(Set.copyOf(level.spawns("merchant")), Set.copyOf(filled.spawns("merchant")));
        assertEquals(level.spawns(SpawnKind.CRYSTAL), filled.spawns(SpawnKind.CRYSTAL));
        assertEquals(
                population.of(SpawnKind.ENEMY).stream()
                        .map(enemy -> enemy.spawn()
                                .withProperties(CustomProperties.NONE
                                        .with("difficulty", enemy.difficulty())
                                        .with("seed", enemy.seed().toString())))
                        .toList(),
                filled.spawns(SpawnKind.ENEMY));
        assertThrows(BadInputException.class, () -> population.applyTo(mine));
    }

    private static double[][] campaigns(Director start, SimulatedPlayer player) {
        double[][] challenge = new double[RUNS][LEVELS];
        for (int run = 0; run < RUNS; run++) {
            Director director = start;
            Rng rng = Seed.of(run).rng();
            for (int cleared = 0; cleared < LEVELS; cleared++) {
                Level level =
                        (cleared % 2 == 0 ? Tunnels.recipe(rng.nextLong()) : Grid.recipe(rng.nextLong())).generate();
                Population population = director.populate(level);
                PlayerReport report = player.play(population, cleared, rng);
                challenge[run][cleared] = 10 * report.damageTaken() / population.size();
                director = director.after(report, population.size());
            }
        }
        return challenge;
    }

    private static double[] means(double[][] runs) {
        return IntStream.range(0, LEVELS)
                .mapToDouble(level -> Math.round(100
                                * Stream.of(runs).mapToDouble(run -> run[level]).sum()
                                / RUNS)
                        / 100.0)
                .toArray();
    }
}
