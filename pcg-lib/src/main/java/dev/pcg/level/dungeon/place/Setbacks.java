package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.place.Schedule.Step;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;

/**
 * Decides how far growth goes back when a room finds no place. At first that is a few rooms. If it does not help, the
 * part of the level that hangs on the nearest bridge starts again at the end of a longer corridor, where there is more
 * room; and if that does not either, so does the part that this one hangs on.
 */
final class Setbacks {
    /** A step that hangs on no bridge is hopeless after so many. */
    private static final int MOST_FAILURES = 20;

    private static final int FIRST_PUSH = 6;

    private final Patience patience;
    private final List<Step> steps;
    private final int[] failures;
    private final int[] pushes;
    /** For each step, the nearest step before it that crosses a bridge toward it, or {@link Schedule#NONE}. */
    private final int[] bridges;
    /** No later step has failed. */
    private int furthest;

    Setbacks(Graph graph, List<Step> steps, Patience patience) {
        this.patience = patience;
        this.steps = steps;
        failures = new int[steps.size()];
        pushes = new int[steps.size()];
        bridges = new int[steps.size()];
        int[] bridgeOfRoom = new int[graph.nodes()];
        Arrays.fill(bridgeOfRoom, Schedule.NONE);
        for (int i = 0; i < steps.size(); i++) {
            bridges[i] = bridgeOfRoom[graph.origin(steps.get(i).half())];
            bridgeOfRoom[graph.target(steps.get(i).half())] = isBridge(i) ? i : bridges[i];
        }
    }

    int failures(int step) {
        return failures[step];
    }

    /** About how many tiles longer than usual a step's corridor is to be. */
    int push(int step) {
        return pushes[step] <= patience.plainStarts() ? 0 : FIRST_PUSH << (pushes[step] - patience.plainStarts());
    }

    /** The step with which to go on, or {@link Schedule#NONE} to give up. */
    int afterFailureAt(int step, Rng rng) {
        furthest = Math.max(furthest, step);
        int bridge = isBridge(step) ? step : bridges[step];
        int allowed = bridge == Schedule.NONE
                ? MOST_FAILURES
                : patience.failures() + (bridge == step ? 0 : patience.moreFailures() * pushes[bridge]);
        if (++failures[step] <= Math.min(MOST_FAILURES, allowed)) {
            return Math.max(
                    0, step - 1 - rng.below(failures[step] + steps.get(step).index()));
        }
        // A pushed bridge that cannot be placed itself is shut in, and pushing it further would not help.
        bridge = bridge == step && pushes[step] > patience.plainStarts() + 1 ? bridges[step] : bridge;
        while (bridge != Schedule.NONE && pushes[bridge] == patience.mostStarts()) {
            bridge = bridges[bridge];
        }
        if (bridge != Schedule.NONE) {
            pushes[bridge]++;
            Arrays.fill(failures, bridge, furthest + 1, 0);
            Arrays.fill(pushes, bridge + 1, furthest + 1, 0);
        }
        return bridge;
    }

    private boolean isBridge(int step) {
        return steps.get(step).goal() == Schedule.NONE;
    }
}
