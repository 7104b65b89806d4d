package dev.pcg.game.engine.replay;

import dev.pcg.Listener;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;

/** A source of snapshots, one a tick. */
public interface Feed {
    /** Whether a level must be loaded before anything else is asked. */
    boolean needsLoading();

    /** Any one thread may do it. */
    void load(Listener listener);

    Stage stage();

    boolean isOver();

    void step();

    void show(Snapshot snapshot);
}
