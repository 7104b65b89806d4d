package dev.pcg.game.engine.replay;

import dev.pcg.Listener;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;

/** A replay for watching. It is simulated again until it is seeked or differs, and then shown from its track. */
public final class Playback implements Feed {
    private final Replay replay;
    private final Rerun rerun;
    private final Track track;
    private Feed source;

    public Playback(Replay replay) {
        this.replay = replay;
        rerun = new Rerun(replay);
        track = new Track(replay);
        source = replay.hasTodaysRules() ? rerun.run() : track;
    }

    public Replay replay() {
        return replay;
    }

    public Rerun rerun() {
        return rerun;
    }

    public void seek(int tick) {
        track.seek(tick);
        source = track;
    }

    @Override
    public boolean needsLoading() {
        return isLeaving() ? !isOver() : source.needsLoading();
    }

    @Override
    public void load(Listener listener) {
        if (isLeaving()) {
            seek(rerun.run().simulation().tick());
        }
        source.load(listener);
    }

    @Override
    public Stage stage() {
        return source.stage();
    }

    @Override
    public boolean isOver() {
        return source instanceof Track
                ? track.isOver()
                : rerun.run().simulation().tick() == replay.ticks();
    }

    @Override
    public void step() {
        source.step();
    }

    @Override
    public void show(Snapshot snapshot) {
        source.show(snapshot);
    }

    private boolean isLeaving() {
        return source instanceof Run && rerun.isOver();
    }
}
