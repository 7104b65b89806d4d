package dev.pcg.level.prop.model;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.random.Rng;
import org.joml.Vector3d;

/** The shapes of crates, barrels and furniture. The numbers are their drawings, in metres. */
public final class Stores {
    private Stores() {}

    public static void crate(Solids solids, Rng rng) {
        solids.at(solids.pose().turned(rng.uniform(-0.12, 0.12)).scaled(rng.uniform(0.85, 1)));
        solids.slot("prop").tint(TriangleBatch.grey(rng.uniform(0.75, 1))).stack(0.72, 0.72, 0, -0.02, 0, 0.81);
        solids.slot("metal").stack(0.78, 0.78, 0, -0.03, 0, 0.1).stack(0.78, 0.78, 0, 0.69, 0, 0.79);
        solids.slot("prop").tint(TriangleBatch.grey(0.7));
        solids.beam(new Vector3d(-0.29, 0.08, 0), new Vector3d(0.29, 0.71, 0), 0.76, 0.1, 0);
    }

    public static void crates(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        crate(solids.at(pose.moved(-0.45, 0, -0.03)), rng);
        crate(solids.at(pose.moved(0.45, 0, 0.03).scaled(rng.uniform(0.75, 1))), rng);
        if (rng.chance(0.7)) {
            crate(solids.at(pose.moved(-0.38, 0.7, -0.03).turned(0.3).scaled(0.85)), rng);
        }
    }

    public static void barrel(Solids solids, Rng rng) {
        solids.at(solids.pose().turned(rng.nextDouble()).scaled(rng.uniform(0.88, 1)));
        solids.slot("prop").tint(TriangleBatch.grey(rng.uniform(0.7, 1))).smooth();
        solids.lathe(8, 0.29, -0.02, 0.355, 0.33, 0.355, 0.65, 0.29, 0.98);
        solids.slot("metal").smooth().lathe(8, 0.368, 0.44, 0.368, 0.54);
    }

    public static void barrels(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        barrel(solids.at(pose.moved(-0.4, 0, -0.07)), rng);
        barrel(solids.at(pose.moved(0.38, 0, 0.07).scaled(rng.uniform(0.7, 1))), rng);
    }

    public static void shelf(Solids solids, Rng rng) {
        solids.slot("prop").tint(TriangleBatch.grey(0.8));
        solids.box(-0.8, -0.02, -0.25, -0.73, 1.9, 0.25).box(0.73, -0.02, -0.25, 0.8, 1.9, 0.25);
        for (int board = 0; board < 4; board++) {
            double y = 0.15 + 0.54 * board;
            solids.slot("prop").box(-0.75, y, -0.23, 0.75, y + 0.05, 0.23);
            if (board < 3) {
                wares(solids, y + 0.04, rng);
            }
        }
    }

    public static void table(Solids solids, Rng rng) {
        solids.slot("prop").box(-0.85, 0.78, -0.4, 0.85, 0.86, 0.4).tint(TriangleBatch.grey(0.7));
        solids.box(-0.72, -0.02, -0.3, -0.62, 0.8, 0.3).box(0.62, -0.02, -0.3, 0.72, 0.8, 0.3);
        solids.box(-0.76, 0.25, -0.04, 0.76, 0.35, 0.04);
        wares(solids, 0.85, rng);
    }

    public static void mineCart(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("metal").stack(1.6, 0.95, 0.17, 0.28, 0.04, 0.92, 0, 0.93, 0, 1, 0.07, 1, 0.09, 0.88);
        solids.tint(TriangleBatch.grey(0.55)).smooth();
        for (int wheel = 0; wheel < 4; wheel++) {
            double x = wheel < 2 ? -0.42 : 0.42;
            double z = wheel % 2 == 0 ? -1 : 1;
            solids.tube(6, 0.21, new Vector3d(x, 0.18, 0.3 * z), new Vector3d(x, 0.18, 0.4 * z));
        }
        solids.at(pose.stretched(1.6, 1, 0.85)).slot(rng.chance(0.4) ? "crystal" : "rock");
        solids.lump(6, 0.12, rng, 0.42, 0.86, 0.3, 1.1, 0, 1.24);
    }

    public static void timbers(Solids solids, Rng rng) {
        for (int log = 0; log < 3; log++) {
            double y = log < 2 ? 0.14 : 0.45;
            double z = log < 2 ? 0.38 * (log - 0.5) : 0;
            double shift = rng.uniform(-0.12, 0.12);
            solids.slot("frame").tint(TriangleBatch.grey(rng.uniform(0.75, 1))).smooth();
            solids.tube(6, 0.2, new Vector3d(shift - 0.8, y, z), new Vector3d(shift + 0.8, y, z));
        }
    }

    /** Boxes and jars in a row. */
    private static void wares(Solids solids, double y, Rng rng) {
        Pose pose = solids.pose();
        for (int place = -1; place <= 1; place++) {
            double height = rng.uniform(0.18, 0.38);
            solids.at(pose.moved(0.46 * place + rng.uniform(-0.05, 0.05), y, 0).turned(rng.uniform(-0.3, 0.3)));
            switch (rng.below(4)) {
                case 0 -> solids.slot("metal").stack(0.3, 0.25, 0, 0, 0, height);
                case 1 -> solids.slot("prop").tint(TriangleBatch.grey(0.65)).stack(0.34, 0.28, 0, 0, 0, height);
                case 2 -> solids.slot("pipe").smooth().lathe(5, 0.09, 0, 0.13, 0.6 * height, 0.04, height);
                default -> {}
            }
        }
        solids.at(pose);
    }
}
