package dev.pcg.planet.landform;

import dev.pcg.Progress;

/**
 * Cuts valleys by the stream power law: water wears the ground toward the node below, the more so the more of it there is,
 * while the plates push it back up. A valley that deepens draws in its neighbours' water, and so they branch like trees.
 */
final class RiverErosion {
    private static final int ROUNDS = 5;
    private static final double POWER = 2.6;
    /** Nearly all the wear that a node's own water would do is spared, which leaves the crests standing. */
    private static final double CREST = 0.92;

    /** Slopes of more elevation than this to a radian slide at full strength, which sharpens the crests. */
    private static final double STEEPEST = 7.5;

    private RiverErosion() {}

    /** Returns the worn elevations. Hollows are silted up into plains. */
    static float[] wear(SphereGrid grid, float[] raised, Drainage drainage, double strength, Progress progress) {
        float[] worn = raised.clone();
        double talus = STEEPEST * grid.spacing / Math.max(0.01, strength);
        for (int round = 0; round < ROUNDS; round++) {
            drainage.route(worn, node -> false);
            for (int i = 0; i < drainage.order.size(); i++) {
                int node = drainage.order.get(i);
                double below = Math.max(0, worn[drainage.receivers[node]]);
                double cut = POWER * strength * (Math.sqrt(drainage.catchments[node] / grid.area(node)) - CREST);
                double balanced = Math.min((raised[node] + cut * below) / (1 + cut), below + talus);
                worn[node] = (float) Math.max(below + drainage.rise(node), balanced);
            }
            progress.report(round + 1, ROUNDS);
        }
        return worn;
    }
}
