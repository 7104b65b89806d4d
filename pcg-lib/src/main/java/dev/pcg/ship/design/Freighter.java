package dev.pcg.ship.design;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Profile;
import dev.pcg.ship.yard.Wing;
import dev.pcg.ship.yard.Yard;
import org.joml.Vector3d;

/** A cab and an engine block on a long spine, with containers or tanks between them. */
public record Freighter(Yard yard) {
    private static final double SPINE = 0.26;

    public Pod lay() {
        double reach = yard.between(2.4, 3.8);
        Fittings fittings = new Fittings(yard);
        Pod spine = Pod.of(
                yard.profile(Profile.OCTAGON), 0, new Station(reach + 0.5, 0, SPINE, SPINE), 2 * reach + 1, 0, 1, 1, 1);
        fittings.block("spine", Tier.CORE, spine, yard.paints().trim());
        cab(reach, fittings);
        engineBlock(-reach, fittings);
        cargo(reach, fittings);
        return spine;
    }

    /** Frames across the spine, each hung with a tall stack or a wide raft of loads. */
    private void cargo(double reach, Fittings fittings) {
        int rows = yard.rng().between(2, 5);
        int layers = yard.rng().between(1, 2);
        int columns = layers == 1 ? yard.rng().between(1, 3) : 1;
        double pitch = 2 * reach / rows;
        double filled = yard.between(0.68, 0.92) * pitch;
        double size = yard.between(0.42, 0.58) * (layers * columns == 1 ? 1.5 : 1);
        double step = 2 * size + 0.05;
        boolean tanks = yard.rng().chance(0.35);
        for (int row = 0; row < rows; row++) {
            double z = reach - (row + 0.5) * pitch;
            Pod frame = Pod.of(
                    Profile.SQUARE,
                    0,
                    new Station(z + 0.09, 0, (columns - 0.3) * step, size * layers + 0.07),
                    0.18,
                    0,
                    1,
                    1,
                    1);
            fittings.block("frame", Tier.SHAPE, frame, yard.paints().metal());
            for (int load = 0; load < layers * columns; load++) {
                Vector3d at =
                        new Vector3d(size + 0.12 + load % columns * step, layers == 1 ? 0 : (load - 0.5) * step, z);
                Material paint = yard.rng().pick(yard.paints().cargo());
                if (tanks) {
                    fittings.canister(
                            Tier.SHAPE, at, size, filled, yard.paints().plate());
                } else {
                    Pod box = Pod.of(
                            Profile.SQUARE,
                            at.x,
                            new Station(z + filled / 2, at.y, size, size),
                            filled,
                            0,
                            1,
                            0.5,
                            1,
                            1,
                            1);
                    yard.add("container", Tier.SHAPE, box, (segment, band) -> new Skin(paint, paint, 0.1, -0.05));
                }
            }
        }
    }

    private void cab(double back, Fittings fittings) {
        double width = yard.faction().bulk() * yard.between(0.62, 1.15);
        double height = yard.between(0.5, 0.75);
        double length = yard.between(1.9, 2.7);
        double tip = 0.35 + 0.35 * yard.faction().bluntness();
        Pod cab = yard.hull(
                "cab",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(back + length, -0.15, tip * width, 0.7 * tip * height),
                        new Station(back + 0.6 * length, 0, width, height),
                        new Station(back + 0.3, 0, width, height),
                        new Station(back + 0.05, 0, 0.65 * width, 0.65 * height)),
                0.8,
                true);
        fittings.bridge(Tier.SHAPE, new Vector3d(0, height + 0.08, back + 0.42 * length), 0.62 * width, 0.2);
        fittings.gun(Tier.CORE, new Vector3d(0, -0.8 * height, back + 0.6 * length), 0.13, 1.6);
        fittings.mast(new Vector3d(0, cab.at(back + 0.4).top() - 0.1, back + 0.4), 0.9);
    }

    private void engineBlock(double front, Fittings fittings) {
        double width = yard.faction().bulk() * yard.between(0.8, 1.2);
        double height = yard.between(0.62, 0.9);
        Pod block = yard.hull(
                "engine_block",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(front - 0.05, 0, 0.6 * width, 0.6 * height),
                        new Station(front - 0.45, 0, width, height),
                        new Station(front - 1.9, 0, 0.95 * width, 0.95 * height)),
                0.8,
                false);
        if (yard.rng().chance(0.5)) {
            Wing pylon = yard.wing(
                    "pylon",
                    Tier.CORE,
                    new Wing(0.4 * width, 0, front - 0.55, 1.2, 0.16, yard.between(-20, 25))
                            .extend(0.6 * width + yard.between(0.6, 1.2), 0.3, 0.85),
                    -1);
            fittings.engine(Tier.CORE, pylon.point(1, 0.6), yard.between(0.5, 0.66), 2.9);
            fittings.engine(Tier.SHAPE, new Vector3d(0, 0, front - 2), 0.7 * height, 1.3);
        } else {
            fittings.engine(Tier.CORE, new Vector3d(0.72 * width, 0.42 * height, front - 1.8), 0.46, 2.2);
            fittings.engine(Tier.SHAPE, new Vector3d(0.72 * width, -0.55 * height, front - 1.82), 0.42, 2.1);
        }
        if (yard.rng().chance(0.7)) {
            fittings.fin(
                    Tier.FITTING,
                    new Vector3d(0.3 * width, 0.4 * height, front - 1.1),
                    yard.between(50, 80),
                    yard.between(1.5, 2.3),
                    1.2);
        }
        fittings.machinery(block, front - 0.5, front - 1.8, 4, 0.22);
    }
}
