package dev.pcg.game.engine.render.gpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a quality and a size of picture from how long frames take. It goes by medians, which a hitch does not move.
 *
 * <p>Waiting for the screen hides any time to spare, so the only way to learn of it is to try the next step up. Each try
 * that fails doubles the wait for the next. And if the lowest step is no faster than the one that seemed too slow, then
 * something else holds the rate down, such as a screen of 30 Hz, and it goes back.
 */
public final class QualityGovernor {
    /** The scene is drawn so many rows high, and stretched. */
    public record Step(Quality quality, int rows) {}

    private static final List<Step> LADDER = List.of(
            new Step(Quality.LOW, Quality.LOW.mostRows),
            new Step(Quality.LOW, 432),
            new Step(Quality.MEDIUM, 540),
            new Step(Quality.MEDIUM, Quality.MEDIUM.mostRows),
            new Step(Quality.HIGH, 900),
            new Step(Quality.HIGH, 1080),
            new Step(Quality.HIGH, 1440),
            new Step(Quality.HIGH, Quality.HIGH.mostRows));
    /** Where a GPU starts. */
    private static final int FIRST_ROWS = 1080;

    private static final double GOAL_SECONDS = 1 / 60.0;
    /** Frames that take more than this share of the goal are too slow, and those within the second keep up. */
    private static final double TOO_SLOW = 1.25;

    private static final double KEEPING_UP = 1.05;
    /** Frames that differ by less than this share are waiting for a screen, perhaps one of 50 Hz. */
    private static final double STEADY = 0.02;
    /** Times that differ by less than this share are the same. */
    private static final double SAME = 0.1;

    /** A batch of frames is judged once it has both. */
    private static final double BATCH_SECONDS = 0.5;

    private static final int BATCH_FRAMES = 7;
    private static final int SLOW_BATCHES = 2;
    /** A step up that is still in use after so many batches was right. */
    private static final int TRIAL_BATCHES = 20;

    private static final int SHORTEST_WAIT_BATCHES = 6;
    private static final int LONGEST_WAIT_BATCHES = 600;

    /** A run of steps down, from where it began. */
    private record Descent(int from, double seconds) {}

    private final List<Double> batch = new ArrayList<>();
    private int step;
    private int windowRows = Integer.MAX_VALUE;
    private double goal = GOAL_SECONDS;
    private double batchSeconds;
    private int slowBatches;
    private int goodBatches;
    private int waitBatches = SHORTEST_WAIT_BATCHES;
    /** Batches since the last step up, or -1 if that is no longer on trial. */
    private int trial = -1;

    private @Nullable Descent descent;

    public QualityGovernor(boolean isSoftware) {
        step = isSoftware ? 0 : LADDER.indexOf(new Step(Quality.HIGH, FIRST_ROWS));
    }

    /** For the next frame, in a window of so many rows. */
    public Step stepFor(int rows) {
        if (rows != windowRows) {
            windowRows = rows;
            waitBatches = SHORTEST_WAIT_BATCHES;
            descent = null;
        }
        return fitted(step);
    }

    /** Takes in the time from the start of one frame to the start of the next. */
    public void record(double seconds) {
        batch.add(seconds);
        batchSeconds += seconds;
        if (batchSeconds >= BATCH_SECONDS && batch.size() >= BATCH_FRAMES) {
            batch.sort(null);
            double median = batch.get(batch.size() / 2);
            judge(median, batch.get(3 * batch.size() / 4) - batch.get(batch.size() / 4) < STEADY * median);
            batch.clear();
            batchSeconds = 0;
        }
    }

    private void judge(double seconds, boolean isSteady) {
        if (seconds < (1 - 2 * SAME) * goal) {
            goal = GOAL_SECONDS;
        }
        boolean isSlow = seconds > TOO_SLOW * goal;
        slowBatches = isSlow ? slowBatches + 1 : 0;
        goodBatches = seconds <= KEEPING_UP * goal || (isSteady && !isSlow) ? goodBatches + 1 : 0;
        if (isSlow && trial >= 0 && (trial == 0 || slowBatches >= SLOW_BATCHES)) {
            waitBatches = Math.min(LONGEST_WAIT_BATCHES, 2 * waitBatches);
            trial = -1;
            moveTo(next(-1));
        } else if (slowBatches >= SLOW_BATCHES || (isSlow && descent != null)) {
            descend(seconds);
        } else {
            descent = null;
            climb();
        }
    }

    private void descend(double seconds) {
        if (next(-1) != step) {
            descent = descent == null ? new Descent(step, seconds) : descent;
            moveTo(next(-1));
        } else if (descent != null) {
            if (Math.abs(seconds / descent.seconds - 1) < SAME) {
                goal = seconds;
                moveTo(descent.from);
            }
            descent = null;
        }
    }

    private void climb() {
        if (trial >= 0 && ++trial > TRIAL_BATCHES) {
            trial = -1;
            waitBatches = SHORTEST_WAIT_BATCHES;
        }
        if (goodBatches >= waitBatches && next(1) != step) {
            trial = 0;
            moveTo(next(1));
        }
    }

    private void moveTo(int other) {
        step = other;
        slowBatches = 0;
        goodBatches = 0;
    }

    /** The nearest step in a direction that this window would tell from the present one, or else the present one. */
    private int next(int direction) {
        for (int other = step; other >= 0 && other < LADDER.size(); other += direction) {
            if (!fitted(other).equals(fitted(step))) {
                return other;
            }
        }
        return step;
    }

    private Step fitted(int index) {
        return new Step(LADDER.get(index).quality, Math.min(windowRows, LADDER.get(index).rows));
    }
}
