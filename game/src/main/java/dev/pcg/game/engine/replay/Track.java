package dev.pcg.game.engine.replay;

import dev.pcg.Listener;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows what a replay recorded, with no rules at all, from any tick. */
public final class Track implements Feed {
    private final Replay replay;
    private final TrackCodec codec = new TrackCodec();
    private Snapshot earlier = new Snapshot();
    private Snapshot later = new Snapshot();
    private VarInts frames = new VarInts();
    private @Nullable ReplayChunk loaded;
    private @Nullable Stage stage;
    private int block;
    private int tick;

    /** The stage of the tick that was sought is loaded first, even if that tick is its last. */
    private boolean hasJustSought;

    public Track(Replay replay) {
        this.replay = replay;
        seek(0);
    }

    public void seek(int wanted) {
        tick = Math.max(1, Math.min(replay.ticks(), wanted));
        block = 0;
        hasJustSought = true;
        while (replay.blocks.get(block).endTick() < tick) {
            block++;
        }
        openBlock();
    }

    /** Shows some of the ticks of one tick's stage, from the first up to that one, without loading the stage. */
    public void review(int last, int ticksApart, Consumer<Snapshot> viewer) {
        seek(last);
        int first = block;
        while (first > 0 && stageChunk(first - 1).equals(stageChunk(block))) {
            first--;
        }
        int end = tick;
        Snapshot view = new Snapshot();
        for (seek(replay.blocks.get(first).startTick() + 1); tick < end; step()) {
            if (tick % ticksApart == 0) {
                show(view);
                viewer.accept(view);
            }
        }
    }

    @Override
    public boolean needsLoading() {
        return !stageChunk(upcomingBlock()).equals(loaded);
    }

    @Override
    public void load(Listener listener) {
        if (needsLoading()) {
            if (upcomingBlock() != block) {
                step();
            }
            loaded = stageChunk(block);
            stage = replay.plan(loaded).generate(listener);
        }
        hasJustSought = false;
    }

    @Override
    public Stage stage() {
        return Objects.requireNonNull(stage, "no level has been loaded");
    }

    @Override
    public boolean isOver() {
        return tick == replay.ticks();
    }

    @Override
    public void step() {
        hasJustSought = false;
        if (tick++ == replay.blocks.get(block).endTick()) {
            block++;
            openBlock();
        }
        readOn();
    }

    @Override
    public void show(Snapshot snapshot) {
        snapshot.events.clear();
        snapshot.setBetween(earlier, later, (double) (tick - earlier.tick) / (later.tick - earlier.tick));
        snapshot.tick = tick;
        if (tick == later.tick) {
            Event.copy(later.events, snapshot.events);
        }
    }

    private int upcomingBlock() {
        return tick == replay.blocks.get(block).endTick() && !isOver() && !hasJustSought ? block + 1 : block;
    }

    private ReplayChunk stageChunk(int index) {
        return replay.blocks.get(index).stage();
    }

    private void openBlock() {
        frames = new VarInts(replay.blocks.get(block).track().unpack());
        codec.startBlock();
        later.clear();
        later.tick = replay.blocks.get(block).startTick();
        readOn();
    }

    private void readOn() {
        while (later.tick < tick) {
            Snapshot stale = earlier;
            earlier = later;
            later = stale;
            codec.read(frames, replay.legend, later);
            replay.upgrade(later);
            if (later.tick <= earlier.tick) {
                throw Replay.damaged();
            }
        }
    }
}
