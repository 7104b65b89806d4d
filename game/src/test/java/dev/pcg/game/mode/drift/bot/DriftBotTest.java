package dev.pcg.game.mode.drift.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Rerun;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.drift.rules.DriftRules;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DriftBotTest {
    static final int HALF_AN_HOUR = 30 * 60 * World.TICKS_PER_SECOND;

    @Test
    void crossesBetweenSystemsByTetherAndItsReplayMatchesChangeForChange() {
        Simulation played = new Simulation(new Setup(Modes.DRIFT, Seed.of(12), 0));
        DriftRules drift = (DriftRules) played.rules();
        List<List<Integer>> changes = new ArrayList<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Recorder recorder = new Recorder(bytes, played.setup())) {
            Run run = Runs.byBot(played, (simulation, command) -> {
                note(changes, simulation, command);
                recorder.saw(simulation, command);
            });
            while (drift.journal().systems() < 2) {
                run.step();
                assertTrue(played.tick() < HALF_AN_HOUR);
            }
        }
        assertTrue(drift.ship().velocity.length() > 5 * drift.ship().bulk().cruise(), "the engine could have done it");
        assertEquals(1, played.count(RaidEvent.RAID_LEFT));
        assertTrue(changes.size() > 20);

        Rerun rerun = new Rerun(Runs.replay(bytes.toByteArray()));
        List<List<Integer>> again = new ArrayList<>();
        Run run = new Run(rerun.run().simulation(), rerun, (simulation, command) -> {
            note(again, simulation, command);
            rerun.saw(simulation, command);
        });
        while (!rerun.isOver()) {
            run.step();
        }
        assertEquals(changes, again);
        assertEquals(Optional.empty(), rerun.difference());
        assertEquals(played.stateHash(), run.simulation().stateHash());
    }

    @Test
    @Tag("slow")
    void winsTheRunOfOneSeed() {
        assertTrue(wins(1));
    }

    @Test
    @Sweep.Only
    void winsNineRunsInTen() {
        long won = IntStream.rangeClosed(1, 200)
                .parallel()
                .filter(DriftBotTest::wins)
                .count();
        assertTrue(won >= 180, won + " of 200");
    }

    private static boolean wins(int seed) {
        Simulation simulation = new Simulation(new Setup(Modes.DRIFT, Seed.of(seed), 0));
        Runs.finish(Runs.byBot(simulation, Run.Observer.NONE), HALF_AN_HOUR);
        return simulation.outcome() == Outcome.WON && !simulation.hasCheated();
    }

    /** Adds the tick and the id, if the body that is asked for has changed. */
    private static void note(List<List<Integer>> changes, Simulation simulation, Command command) {
        int last = changes.isEmpty() ? 0 : changes.get(changes.size() - 1).get(1);
        if (command.get(Channel.TETHER) != last) {
            changes.add(List.of(simulation.tick(), command.get(Channel.TETHER)));
        }
    }
}
