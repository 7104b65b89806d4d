package dev.pcg.game.sim.space;

import dev.pcg.game.content.Cast;
import dev.pcg.game.content.Stage;
import dev.pcg.game.content.StagePlan;
import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.Rules;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.ecs.StateHash;
import dev.pcg.space.Chunk;
import dev.pcg.space.Universe;
import java.util.List;

/** Open space. So far it is empty. */
public final class DriftRules implements Rules {
    private final Setup setup;

    public DriftRules(World world, Setup setup) {
        this.setup = setup;
    }

    @Override
    public StagePlan plan(int level) {
        return new StagePlan(1, new Universe(setup.seed()).galaxy(Chunk.ORIGIN), List.of(Cast.player(setup.seed())));
    }

    @Override
    public void populate(Stage stage) {}

    @Override
    public Standing step(Command command) {
        return Standing.LOST;
    }

    @Override
    public void setExperience(int experience) {}

    @Override
    public void show(Snapshot snapshot) {}

    @Override
    public void addTo(StateHash hash) {}
}
