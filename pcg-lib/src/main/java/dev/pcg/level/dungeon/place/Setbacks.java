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
    /** Failures of one step after which its part starts again, the first time; it gets more patience each time. */
    private static final int PATIENCE = 6;

    private static final int MORE_PATIENCE = 2;
    /** A step that hangs on no bridge is hopeless after so many. */
    private static final int MOST_FAILURES = 20;

    private static final int FIRST_PUSH = 6;
    private static final int MOST_PUSHES = 6;
    /** A part starts again so often where it is, before its corridor gets longer. */
    private static final int PLAIN_STARTS = 2;

    private final List<Step> steps;
    private final int[] failures;
    private final int[] pushes;
    /** For each step, the nearest step before it that crosses a bridge toward it, or {@link Schedule#NONE}. */
    private final int[] bridges;

    Setbacks(Graph graph, List<Step> steps) {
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
        return pushes[step] <= PLAIN_STARTS ? 0 : FIRST_PUSH << (pushes[step] - PLAIN_STARTS);
    }

    /** The step with which to go on, or {@link Schedule#NONE} to give up. */
    int afterFailureAt(int step, Rng rng) {
        int bridge = isBridge(step) ? step : bridges[step];
        int patience = bridge == Schedule.NONE
                ? MOST_FAILURES
                : PATIENCE + (bridge == step ? 0 : MORE_PATIENCE * pushes[bridge]);
        if (++failures[step] <= Math.min(MOST_FAILURES, patience)) {
            return Math.max(
                    0, step - 1 - rng.below(failures[step] + steps.get(step).index()));
        }
        // A pushed bridge that cannot be placed itself is shut in, and pushing it further would not help.
        bridge = bridge == step && pushes[step] > PLAIN_STARTS + 1 ? bridges[step] : bridge;
        while (bridge != Schedule.NONE && pushes[bridge] == MOST_PUSHES) {
            bridge = bridges[bridge];
        }
        if (bridge != Schedule.NONE) {
            pushes[bridge]++;
            Arrays.fill(failures, bridge, failures.length, 0);
            Arrays.fill(pushes, bridge + 1, pushes.length, 0);
        }
        return bridge;
    }

    private boolean isBridge(int step) {
        return steps.get(step).goal() == Schedule.NONE;
    }
}
