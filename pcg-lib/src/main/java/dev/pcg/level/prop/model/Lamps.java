package dev.pcg.level.prop.model;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.random.Rng;
import org.joml.Vector3d;

/** The shapes of lamps and fires. The numbers are their drawings, in metres. */
@SuppressWarnings("UnusedVariable")
public // Every shape is given a random stream.
final class Lamps {
    private Lamps() {}

    public static void wallLamp(Solids solids, Rng rng) {
        solids.at(solids.pose().tilted(Math.PI / 2)).slot("trim").stack(0.9, 0.25, 0, -0.03, 0.02, 0.09);
        solids.slot("lamp").stack(0.76, 0.15, 0, 0.05, 0.03, 0.15);
    }

    public static void ceilingLamp(Solids solids, Rng rng) {
        solids.slot("trim").stack(1.5, 0.5, 0.03, -0.1, 0, 0.03);
        solids.slot("lamp").stack(1.32, 0.34, 0.04, -0.16, 0, -0.05);
    }

    public static void floorLamp(Solids solids, Rng rng) {
        solids.slot("metal").lathe(6, 0.3, -0.02, 0.25, 0.08, 0.04, 0.16, 0.04, 1.4, 0.16, 1.5);
        solids.lathe(6, 0.2, 1.8, 0, 1.9).slot("lamp").lathe(6, 0.12, 1.48, 0.14, 1.82);
    }

    public static void lantern(Solids solids, Rng rng) {
        solids.slot("metal").lathe(4, 0.23, -0.27, 0.025, -0.14, 0.025, 0.1).lathe(4, 0.11, -0.62, 0.16, -0.55);
        solids.slot("lamp").lathe(4, 0.13, -0.56, 0.17, -0.26);
    }

    public static void wallLantern(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("metal").box(-0.025, 0.3, -0.4, 0.025, 0.35, 0.38);
        lantern(solids.at(pose.moved(0, 0.235, 0.32).scaled(0.9)), rng);
    }

    public static void chandelier(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("metal").lathe(4, 0, -1.1, 0.08, -0.95, 0.025, -0.85, 0.025, 0.1);
        for (int arm = 0; arm < 4; arm++) {
            Pose turned = pose.turned(Math.PI * arm / 2);
            solids.at(turned).slot("metal");
            solids.tube(
                    3, 0.03, new Vector3d(0, -0.9, 0.02), new Vector3d(0, -1.03, 0.4), new Vector3d(0, -0.88, 0.62));
            flame(solids.at(turned.moved(0, -0.9, 0.62).scaled(0.6)), rng);
        }
    }

    public static void torch(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("metal").box(-0.04, -0.25, -0.3, 0.04, -0.17, 0.14);
        solids.at(pose.moved(0, -0.44, 0.06).tilted(0.3)).lathe(5, 0.02, 0, 0.04, 0.42, 0.095, 0.56);
        flame(solids.at(pose.moved(0, 0.05, 0.22)), rng);
    }

    public static void brazier(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        solids.slot("trim").lathe(6, 0.3, -0.02, 0.28, 0.12, 0.14, 0.22, 0.12, 0.72);
        solids.slot("metal").lathe(8, 0.1, 0.7, 0.34, 0.85, 0.4, 1.02, 0.33, 0.98);
        for (int tongue = 0; tongue < 2; tongue++) {
            flame(solids.at(pose.turned(Math.PI * tongue).moved(0, 0.93, 0.12).scaled(rng.uniform(1.2, 1.7))), rng);
        }
    }

    public static void candles(Solids solids, Rng rng) {
        Pose pose = solids.pose();
        for (int candle = 0; candle < 3; candle++) {
            candle(solids.at(pose.turned(2.2 * candle).moved(0, 0, rng.uniform(0.08, 0.22))), rng.uniform(0.15, 0.45));
        }
    }

    static void candle(Solids solids, double height) {
        solids.slot("dripstone").smooth().lathe(4, 0.05, -0.02, 0.04, height);
        solids.slot("lamp").lathe(3, 0, height - 0.01, 0.035, height + 0.04, 0, height + 0.14);
    }

    private static void flame(Solids solids, Rng rng) {
        solids.slot("lamp").lump(4, 0.2, rng, 0, 0, 0.09, 0.11, 0, rng.uniform(0.3, 0.38));
    }
}
