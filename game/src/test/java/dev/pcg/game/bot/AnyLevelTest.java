package dev.pcg.game.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnyLevelTest {
    static Stream<Recipe<?>> recipes() {
        return Stream.of(
                Tunnels.recipe(0).with(Tunnels.ROOMS, 3).with(Tunnels.THEME, Theme.named("mine")),
                Grid.recipe(0).with(Grid.ROOMS, 3).with(Grid.THEME, Theme.named("station")),
                Dungeon.recipe(0).with(Dungeon.ROOMS, 4).with(Dungeon.THEME, Theme.named("crypt")),
                Cave.recipe(0).with(Cave.ROOMS, 3));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    @Tag("slow")
    void theBotClearsItAndTheReplayHoldsIt(Recipe<?> recipe) {
        for (int seed = 0; seed < Sweep.cases(1, 50); seed++) {
            Setup setup = new Setup(Modes.CLASSIC, Seed.of(seed), 1).startingIn(recipe.withSeed(seed));
            Simulation simulation = new Simulation(setup);
            Runs.finish(new Run(simulation, command -> command.cheat(Cheat.GOD_MODE, 1), Run.Observer.NONE), 1);
            Runs.finish(Runs.byBot(simulation, Run.Observer.NONE), 20_000);
            assertEquals(Outcome.CLEARED, simulation.outcome(), "seed " + seed);
            Recipe<?> stored =
                    Runs.replay(Runs.record(new Simulation(setup), 1)).setup().level();
            assertEquals(simulation.stage().level().hash(), stored.generate().hash());
        }
    }

    /** A dungeon is made for a walker, so its props stand in a ship's way. */
    @ParameterizedTest
    @MethodSource("recipes")
    @Tag("slow")
    void theBotRaidsIt(Recipe<?> recipe) {
        for (int seed = 0; seed < Sweep.cases(1, 10); seed++) {
            Setup setup = new Setup(Modes.RAID, Seed.of(seed), 1, Difficulty.EASY, true, null);
            Simulation run = Watched.play(setup.startingIn(recipe.withSeed(seed)), Skill.NORMAL);
            assertEquals(Outcome.CLEARED, run.outcome(), "seed " + seed);
        }
    }
}
