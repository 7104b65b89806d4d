package dev.pcg.level.prop.model;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.random.Rng;
import org.joml.Vector3d;

/** The shapes of a station's machines. The numbers are their drawings, in metres. Displays use the slot {@code crystal}. */
public final class Machines {
    private Machines() {}

    public static void console(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        double[] side = {-0.4, 1.12, -0.4, -0.02, 0.15, -0.02, 0.15, 0.6, 0.4, 0.8, 0.4, 0.88};
        solids.slot("trim").sweep(side, new Vector3d(0, 0, 1), new Vector3d(-0.75, 0, 0), new Vector3d(0.75, 0, 0));
        solids.slot("metal").box(-0.68, 1, -0.38, 0.68, 1.75, -0.26);
        double split = rng.uniform(-0.3, 0.3);
        solids.slot("crystal")
                .box(-0.6, 1.2, -0.3, split - 0.03, 1.68, -0.245)
                .box(split + 0.03, 1.36, -0.3, 0.6, 1.68, -0.245);
        solids.at(pose.moved(0, 0.96, 0.13).tilted(0.29)).box(-0.6, -0.02, -0.14, -0.1, 0.02, 0.14);
        solids.slot("frame").box(0.05, -0.02, -0.12, 0.6, 0.03, 0.12);
    }

    public static void cabinet(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        for (int half = -1; half <= 1; half += 2) {
            double height = rng.chance(0.7) ? 2 : 1.5;
            solids.at(pose.moved(0.38 * half, 0, 0)).slot("trim");
            solids.stack(0.72, 0.58, 0, -0.02, 0, height - 0.08, 0.06, height);
            solids.slot("prop").box(-0.29, 0.15, 0.2, 0.29, height - 0.6, 0.315);
            solids.slot("crystal").box(-0.27, height - 0.3, 0.2, rng.uniform(-0.1, 0.27), height - 0.24, 0.305);
            solids.box(-0.27, height - 0.45, 0.2, rng.uniform(-0.1, 0.27), height - 0.39, 0.305);
        }
    }

    public static void tank(Solids solids, Rng rng) {
        double top = rng.uniform(1.5, 1.9);
        solids.slot("pipe").smooth().lathe(8, 0.45, 0.1, 0.45, top - 0.22, 0, top);
        solids.slot("trim").smooth().lathe(8, 0.5, -0.02, 0.49, 0.25);
        solids.slot("frame").smooth().lathe(8, 0.465, top - 0.6, 0.465, top - 0.42);
        solids.slot("metal").smooth();
        solids.tube(
                4,
                0.07,
                new Vector3d(0, top - 0.1, 0),
                new Vector3d(0, top + 0.2, 0),
                new Vector3d(0, top + 0.2, -0.5));
    }

    public static void reactor(Solids solids, Rng rng) {
        Pose pose = solids.pose().turned(rng.uniform(-0.1, 0.1));
        solids.at(pose)
                .slot("trim")
                .lathe(6, 0.5, -0.02, 0.5, 0.4, 0.34, 0.62)
                .lathe(6, 0.34, 1.75, 0.5, 1.95, 0.5, 2.3);
        solids.slot("crystal").smooth().lathe(6, 0.22, 0.6, 0.22, 1.78);
        for (int strut = 0; strut < 2; strut++) {
            solids.at(pose.turned(Math.PI * (0.5 + strut))).slot("metal").box(-0.04, 0.42, 0.34, 0.04, 1.93, 0.43);
        }
    }

    public static void screen(Solids solids, Rng rng) {
        double split = rng.uniform(-0.1, 0.35);
        solids.slot("trim").box(-0.65, -0.4, -0.03, 0.65, 0.4, 0.08);
        solids.slot("crystal").box(-0.57, -0.32, 0, split, 0.32, 0.095).box(split + 0.05, 0.05, 0, 0.57, 0.32, 0.095);
    }

    public static void vent(Solids solids, Rng rng) {
        solids.slot("trim")
                .tint(TriangleBatch.grey(0.35))
                .box(-0.5, -0.35, -0.03, 0.5, 0.35, 0.04)
                .slot("metal");
        int slats = rng.between(3, 4);
        for (int slat = 0; slat < slats; slat++) {
            double y = -0.3 + 0.6 * (slat + 0.5) / slats;
            solids.box(-0.44, y - 0.035, 0.02, 0.44, y + 0.035, 0.09);
        }
    }
}
