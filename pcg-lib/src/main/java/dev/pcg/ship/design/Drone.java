package dev.pcg.ship.design;

import dev.pcg.mesh.solid.Skin;
import dev.pcg.ship.Mount;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Profile;
import dev.pcg.ship.yard.Wing;
import dev.pcg.ship.yard.Yard;
import org.joml.Vector3d;

/** A stubby body around one glowing eye, with claws, shields or gun pods. */
public record Drone(Yard yard) {
    public Pod lay() {
        double width = yard.faction().bulk() * yard.between(1.3, 1.9);
        double height = yard.between(1.05, 1.6);
        Pod body = yard.hull(
                "body",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(2.3, 0, 0.58 * width, 0.58 * height),
                        new Station(1.1, 0, width, height),
                        new Station(-0.6, 0, width, height),
                        new Station(-yard.between(2, 3.2), 0, 0.5 * width, 0.5 * height)),
                2,
                false);
        double eye = 0.46 * Math.min(width, height);
        Pod lens = Pod.of(
                yard.profile(Profile.OCTAGON),
                0,
                new Station(2.75, 0, eye, eye),
                0.9,
                0,
                0.45,
                0.25,
                0.8,
                0.27,
                1.05,
                1,
                1.15);
        yard.add(
                "eye",
                Tier.SHAPE,
                lens,
                (segment, band) -> Skin.of(
                        segment < 1 ? yard.paints().glow() : yard.paints().trim()));
        Fittings fittings = new Fittings(yard);
        fittings.engine(Tier.CORE, new Vector3d(0, 0, body.back() - 0.1), 0.62 * Math.min(width, height), 2);
        switch (yard.rng().below(4)) {
            case 0 -> claws(width, fittings, yard.between(25, 45), -yard.between(25, 45));
            case 1 -> claws(width, fittings, yard.between(-25, 5));
            case 2 -> shields(width, fittings);
            default -> gunPods(width, height, fittings);
        }
        fittings.mast(new Vector3d(0.2 * width, 0.8 * height, -0.4), yard.between(1.2, 2));
        fittings.machinery(body, 0.9, -0.8, 2, 0.4);
        return body;
    }

    private void claws(double width, Fittings fittings, double... angles) {
        double reach = yard.between(1.3, 2.2);
        for (double angle : angles) {
            Wing claw = new Wing(0.3 * width, 0.01 * angle, 0.5, 2.5, 0.3, angle)
                    .extend(0.6 * width + reach, 0.35, 1)
                    .bend(-0.6 * angle)
                    .extend(0.8, -2, 0.9)
                    .extend(0.35, -6, 0.45);
            yard.wing("claw", angle == angles[0] ? Tier.CORE : Tier.SHAPE, claw, 2);
        }
        if (angles.length == 1) {
            fittings.fin(Tier.SHAPE, new Vector3d(0, 0.4, -0.4), 90, yard.between(2.2, 3), 2.2);
        }
        fittings.gun(Tier.CORE, new Vector3d(0.62 * width, -0.5, 0.9), 0.24, 3);
    }

    private void shields(double width, Fittings fittings) {
        Wing strut = yard.wing(
                "strut",
                Tier.CORE,
                new Wing(0.4 * width, 0, 0.7, 1.6, 0.36, 0).extend(0.6 * width + yard.between(0.8, 1.5), 0, 0.8),
                -1);
        Vector3d end = strut.point(0.96, 0.5);
        double lean = yard.between(0, 32);
        double tall = yard.between(1.6, 2.5);
        double chord = yard.between(3.6, 5.4);
        for (int up = 1; up >= -1; up -= 2) {
            Wing plate = new Wing(end.x, -0.12 * up, end.z + chord / 2 + 0.02 * up, chord, 0.18, 90 * up)
                    .extend(0.45 * tall, 0.1, 0.94)
                    .bend(lean * up)
                    .extend(0.5 * tall, 0.5, 0.7)
                    .extend(0.4, 0.5, 0.85);
            yard.wing("shield", Tier.SHAPE, plate, 2);
        }
        fittings.gun(Tier.CORE, new Vector3d(0.35 * width, -0.62, 1.2), 0.22, 2.8);
    }

    private void gunPods(double width, double height, Fittings fittings) {
        Wing arm = yard.wing(
                "arm",
                Tier.CORE,
                new Wing(0.4 * width, 0, 0.6, 1.9, 0.3, yard.between(-28, 15))
                        .extend(0.6 * width + yard.between(1, 1.6), 0.1, 0.75),
                -1);
        Vector3d end = arm.point(1, 0.5);
        fittings.engine(Tier.CORE, end, yard.between(0.6, 0.85), 3.4);
        fittings.gun(Tier.CORE, new Vector3d(end).add(0, 0, 1.4), 0.34, 3);
        yard.assembly().mountLast(Mount.Kind.BARREL, new Vector3d(end).add(0, 0, 1.4), Fittings.STARBOARD);
        fittings.fin(Tier.SHAPE, new Vector3d(0.2 * width, 0.4 * height, -0.6), yard.between(50, 70), 2.4, 1.8);
    }
}
