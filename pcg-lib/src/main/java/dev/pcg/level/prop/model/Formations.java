package dev.pcg.level.prop.model;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.random.Rng;

/**
 * The shapes of natural props, of at most 60 triangles each. The numbers are their drawings, in metres. Each has a root
 * that goes deep enough for uneven ground.
 */
public final class Formations {
    private static final double ROOT = -0.3;
    /** Turning by this again and again never lines things up. */
    private static final double GOLDEN_ANGLE = 2.399963;

    private Formations() {}

    public static void boulder(Solids solids, Rng rng) {
        solids.at(spun(solids.pose(), rng).stretched(1, rng.uniform(0.7, 1), rng.uniform(0.7, 1)));
        solids.slot("rock").tint(TriangleBatch.grey(rng.uniform(0.8, 1)));
        solids.lump(6, 0.22, rng, 0.45, ROOT, 0.6, 0.2, 0.44, 0.66, 0, 0.86);
    }

    public static void rubble(Solids solids, Rng rng) {
        Pose pose = spun(solids.pose(), rng);
        for (int stone = 0; stone < 4; stone++) {
            Pose place = pose.turned(GOLDEN_ANGLE * stone).moved(0, 0, 0.12 + 0.13 * stone);
            solids.at(spun(place, rng).scaled(1 - 0.2 * stone))
                    .slot("rock")
                    .tint(TriangleBatch.grey(rng.uniform(0.7, 1)));
            solids.lump(4, 0.25, rng, 0, ROOT, 0.34, 0.08, 0.17, rng.uniform(0.24, 0.36));
        }
    }

    public static void stalagmite(Solids solids, Rng rng) {
        spike(solids, "dripstone", 6, 0.36, rng.uniform(1.1, 1.8), rng);
    }

    public static void stalagmites(Solids solids, Rng rng) {
        cluster(solids, "dripstone", 3, 0.32, 1.8, 0.42, rng);
    }

    public static void stalactite(Solids solids, Rng rng) {
        spike(hang(solids), "dripstone", 5, 0.28, rng.uniform(0.9, 1.5), rng);
    }

    public static void stalactites(Solids solids, Rng rng) {
        cluster(hang(solids), "dripstone", 3, 0.27, 1.5, 0.36, rng);
    }

    public static void icicles(Solids solids, Rng rng) {
        Pose pose = spun(hang(solids).pose(), rng);
        for (int icicle = 0; icicle < 6; icicle++) {
            solids.at(pose.turned(GOLDEN_ANGLE * icicle).moved(0, 0, 0.065 * icicle))
                    .slot("dripstone")
                    .smooth();
            solids.lathe(5, 0.18 - 0.014 * icicle, ROOT, 0, rng.uniform(0.7, 1) * (1.4 - 0.17 * icicle));
        }
    }

    public static void crystals(Solids solids, Rng rng) {
        Pose pose = spun(solids.pose(), rng);
        for (int shard = 0; shard < 4; shard++) {
            double length = shard == 0 ? rng.uniform(1.1, 1.4) : rng.uniform(0.5, 0.9);
            double radius = 0.05 + 0.11 * length;
            Pose leaning = pose.turned(GOLDEN_ANGLE * shard)
                    .moved(0, 0, shard == 0 ? 0 : 0.12)
                    .tilted(shard == 0 ? rng.uniform(0, 0.2) : rng.uniform(0.4, 0.7));
            solids.at(spun(leaning, rng)).slot("crystal");
            solids.lathe(shard == 0 ? 5 : 4, 0.6 * radius, ROOT, radius, 0.76 * length, 0, length);
        }
    }

    public static void mushroom(Solids solids, Rng rng) {
        solids.at(spun(solids.pose(), rng).tilted(rng.uniform(0, 0.12)).scaled(rng.uniform(0.75, 1)));
        solids.slot("dripstone").smooth().lathe(5, 0.17, ROOT, 0.08, 0.9);
        solids.slot("growth").smooth().lump(8, 0.08, rng, 0, 0.88, 0.5, 0.78, 0.36, 1.05, 0, 1.18);
    }

    public static void mushrooms(Solids solids, Rng rng) {
        Pose pose = spun(solids.pose(), rng);
        for (int cap = 0; cap < 3; cap++) {
            solids.at(pose.turned(GOLDEN_ANGLE * cap)
                    .moved(0, 0, 0.1 + 0.09 * cap)
                    .tilted(0.22)
                    .scaled(1 - 0.25 * cap));
            double height = rng.uniform(0.35, 0.5);
            solids.slot("dripstone").smooth().lathe(4, 0.08, ROOT, 0, height + 0.14);
            solids.slot("growth").smooth().lathe(6, 0, height + 0.03, 0.26, height, 0, height + 0.19);
        }
    }

    public static void basalt(Solids solids, Rng rng) {
        Pose pose = spun(solids.pose(), rng);
        for (int column = 0; column < 3; column++) {
            solids.at(pose.turned(2 * Math.PI * column / 3).moved(0.33, 0, 0).turned(Math.PI / 6 + 0.05));
            solids.slot("rock").tint(TriangleBatch.grey(rng.uniform(0.75, 1)));
            solids.lathe(6, 0.36, ROOT, 0.32, rng.uniform(0.8, 1) * (1.8 - 0.55 * column));
        }
    }

    public static void fumarole(Solids solids, Rng rng) {
        solids.at(spun(solids.pose(), rng)).slot("rock").lump(6, 0.12, rng, 0.62, ROOT, 0.42, 0.25, 0.3, 0.55);
        solids.slot("liquid").smooth().lump(6, 0.1, rng, 0.25, 0.5, 0.18, 0.68, 0, 0.76);
    }

    private static void cluster(
            Solids solids, String slot, int count, double radius, double height, double spread, Rng rng) {
        Pose pose = spun(solids.pose(), rng);
        for (int spike = 0; spike < count; spike++) {
            double size = 1 - 0.27 * spike;
            double length = size * height * rng.uniform(0.7, 1);
            solids.at(pose.turned(GOLDEN_ANGLE * spike).moved(0, 0, spike == 0 ? 0.1 : spread))
                    .slot(slot)
                    .smooth();
            solids.lump(5, 0.15, rng, 1.2 * size * radius, ROOT, 0.5 * size * radius, 0.3 * length, 0, length);
        }
    }

    private static void spike(Solids solids, String slot, int sides, double radius, double height, Rng rng) {
        solids.at(spun(solids.pose(), rng)).slot(slot).smooth();
        solids.lump(
                sides,
                0.15,
                rng,
                1.08 * radius,
                ROOT,
                0.62 * radius,
                0.15 * height,
                0.34 * radius,
                0.6 * height,
                0,
                height);
    }

    private static Solids hang(Solids solids) {
        return solids.at(solids.pose().stretched(-1, -1, 1));
    }

    private static Pose spun(Pose pose, Rng rng) {
        return pose.turned(rng.uniform(0, 2 * Math.PI));
    }
}
