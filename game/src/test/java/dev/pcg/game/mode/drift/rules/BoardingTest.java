package dev.pcg.game.mode.drift.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class BoardingTest {
    @Test
    void aDerelictsLevelIsLetGoOnceTheShipIsBackInSpace() {
        Voyage voyage = new Voyage(1);
        voyage.hover(voyage.find(SpaceBody.Kind.DERELICT), 3).run(1, new Command());
        Simulation simulation = voyage.run(1, new Command().set(Channel.USE, 1)).simulation;
        Run run = Runs.byBot(simulation, Run.Observer.NONE);
        Runs.finish(run, 900);
        List<WeakReference<?>> parts = List.of(
                new WeakReference<>(simulation.stage().level()),
                new WeakReference<>(simulation.stage().level().navigation()),
                new WeakReference<>(simulation.stage().sections().get(0)),
                new WeakReference<>(simulation.world().walls()));
        simulation.step(new Command().order(RaidOrder.LEAVE, 0));
        Runs.finish(run, 1);
        Runs.heapInUse();
        assertEquals(
                List.of(),
                parts.stream().map(WeakReference::get).filter(Objects::nonNull).toList());
        assertFalse(run.stage().isLevel());
    }
}
