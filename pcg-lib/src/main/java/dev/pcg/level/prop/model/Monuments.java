package dev.pcg.level.prop.model;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.random.Rng;
import org.joml.Vector3d;

/** The shapes of what a crypt holds. The numbers are their drawings, in metres. Cloth uses the slot {@code growth}. */
public final class Monuments {
    private static final int CLAY = 0xF0C0A0;

    private Monuments() {}

    public static void sarcophagus(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("trim").tint(TriangleBatch.grey(0.8)).stack(1.96, 0.86, 0, -0.02, 0, 0.14, 0.09, 0.2, 0.07, 0.72);
        Pose lid = pose.moved(0, 0.7, 0).turned(rng.chance(0.3) ? 0.04 : 0);
        solids.at(lid).slot("trim").stack(1.92, 0.82, 0, 0, 0, 0.09, 0.1, 0.18);
        // The effigy lies along the lid.
        solids.at(lid.turned(Math.PI / 2)
                        .moved(0, 0.2, -0.75)
                        .tilted(Math.PI / 2)
                        .stretched(1, 1, 0.65))
                .smooth();
        solids.lathe(5, 0.13, 0, 0.26, 1.12, 0.08, 1.25, 0.15, 1.38, 0.07, 1.52);
    }

    public static void urn(Solids solids, Rng rng) {
        double belly = rng.uniform(0.27, 0.34);
        solids.at(solids.pose().turned(rng.nextDouble()).scaled(rng.uniform(0.8, 1)));
        solids.slot("dripstone")
                .tint(TriangleBatch.multiply(CLAY, TriangleBatch.grey(rng.uniform(0.65, 1))))
                .smooth();
        solids.lathe(6, 0.15, -0.02, belly, 0.56, 0.12, 0.84, 0.19, 0.97);
    }

    public static void urns(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        urn(solids.at(pose.moved(-0.32, 0, -0.05)), rng);
        urn(solids.at(pose.moved(0.32, 0, 0.1).scaled(rng.uniform(0.55, 0.8))), rng);
    }

    public static void altar(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("trim").stack(1.7, 0.78, 0.04, -0.02, 0.04, 0.15, 0.15, 0.22, 0.15, 0.75, 0, 0.85, 0, 0.96);
        solids.slot("growth").box(-0.3, 0.35, -0.38, 0.3, 0.97, 0.4);
        for (int side = -1; side <= 1; side += 2) {
            Lamps.candle(solids.at(pose.moved(0.6 * side, 0.95, 0)), rng.uniform(0.2, 0.38));
        }
        solids.at(pose).slot("crystal").smooth().lathe(6, 0.1, 0.96, 0.03, 1.08, 0.15, 1.28);
    }

    /** A hooded watcher who leans on a sword. */
    public static void statue(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("trim").tint(TriangleBatch.grey(0.8)).stack(0.85, 0.78, 0, -0.02, 0.07, 0.5);
        solids.at(pose.moved(0, 0.48, -0.05).stretched(1, rng.uniform(0.92, 1), 0.7))
                .slot("dripstone");
        solids.lathe(6, 0.36, 0, 0.25, 0.95, 0.37, 1.38, 0.13, 1.53, 0.2, 1.66, 0.15, 1.82, 0, 1.91);
        solids.at(pose);
        for (int side = -1; side <= 1; side += 2) {
            solids.tube(
                    3,
                    0.09,
                    new Vector3d(0.26 * side, 1.78, -0.04),
                    new Vector3d(0.32 * side, 1.45, 0.08),
                    new Vector3d(0.02 * side, 1.46, 0.29));
        }
        solids.slot("metal").box(-0.045, 0.48, 0.27, 0.045, 1.6, 0.3).box(-0.18, 1.28, 0.26, 0.18, 1.33, 0.31);
    }

    public static void hoard(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.at(pose.moved(-0.2, 0, 0).stretched(1.25, 1, 0.9))
                .slot("crystal")
                .smooth();
        solids.lump(7, 0.12, rng, 0.46, -0.02, 0.22, 0.22, 0, 0.36);
        double[] end = {-0.24, -0.02, 0.24, -0.02, 0.24, 0.42, 0.13, 0.58, -0.13, 0.58, -0.24, 0.42};
        solids.at(pose.moved(0.42, 0, -0.12).turned(-0.25)).slot("prop");
        solids.sweep(end, new Vector3d(0, 0, 1), new Vector3d(-0.36, 0, 0), new Vector3d(0.36, 0, 0));
        solids.slot("metal").stack(0.75, 0.51, 0, 0.34, 0, 0.4);
    }

    public static void banner(Solids solids, Rng rng) {
        double tail = rng.uniform(-0.8, -0.65);
        double[] cloth = {-0.38, 0.72, -0.38, tail + 0.28, 0, tail, 0.38, tail + 0.28, 0.38, 0.72};
        solids.slot("growth").sweep(cloth, new Vector3d(1, 0, 0), new Vector3d(0, 0, 0.07), new Vector3d(0, 0, 0.05));
        solids.slot("metal").box(-0.5, 0.7, -0.03, 0.5, 0.76, 0.1);
        double[] badge = {0, 0.45, -0.16, 0.15, 0, -0.15, 0.16, 0.15};
        solids.slot("crystal").sweep(badge, new Vector3d(1, 0, 0), new Vector3d(0, 0, 0.085), new Vector3d(0, 0, 0.06));
    }
}
