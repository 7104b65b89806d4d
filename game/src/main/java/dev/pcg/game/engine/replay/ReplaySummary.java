package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import java.nio.file.Path;

/**
 * How a recorded run ended, as its last frame shows.
 *
 * @param levels those that were cleared
 * @param ticks those that the replay holds
 */
public record ReplaySummary(
        Setup setup, Outcome outcome, int level, int levels, int points, boolean cheated, int ticks) {
    /** A file that is no replay is bad input. */
    public static ReplaySummary of(Path file) {
        Replay replay = Replay.skim(file);
        Track track = new Track(replay);
        track.seek(replay.ticks());
        Snapshot last = new Snapshot();
        track.show(last);
        return new ReplaySummary(
                replay.setup(),
                Outcome.values()[VarInts.below(last.get(CoreGauge.OUTCOME), Outcome.values().length)],
                last.get(CoreGauge.LEVEL),
                last.get(CoreGauge.SCORE),
                last.get(CoreGauge.POINTS),
                last.get(CoreGauge.CHEATED) > 0,
                replay.ticks());
    }
}
