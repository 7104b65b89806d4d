package dev.pcg.ship.warship;

import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Yard;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** The front of a warship, which is what sets its plans apart. */
record Bow(Slipway slipway, ArmourBlock hull) {
    /** A hangar between two armoured jaws. */
    void jaws() {
        Yard yard = slipway.yard();
        Pod.Station nose = hull.shape.stations().get(0);
        new Hangar(nose.width() - 0.2, 0.13, 0.5).addTo(slipway, Frame.at(0, 0, nose.z() + 0.05), 0.7);
        Slipway side = slipway.beside(nose.width() + 0.08);
        double tip = nose.z() + yard.between(0.9, 1.3);
        ArmourBlock jaw = side.hull(
                "bow",
                Tier.SHAPE,
                yard.pod(
                        0,
                        new Pod.Station(tip, 0, 0.12, 0.2),
                        new Pod.Station(nose.z() + 0.1, 0, 0.22, 0.36),
                        new Pod.Station(nose.z() - 0.7, 0, 0.24, 0.42),
                        new Pod.Station(nose.z() - 1.5, 0, 0.2, 0.34)),
                0.05,
                0.4);
        for (int level = -1; level <= 1; level += 2) {
            new Guns(side).tube(Frame.at(0, 0.11 * level, tip - 0.02), 0.05, 0.45);
        }
        new Outfitting(side).hull(jaw, tip, nose.z() - 0.7);
    }

    /** A broad head across the hull, with a hangar to either side of a gun. */
    void hammer() {
        Yard yard = slipway.yard();
        double front = hull.shape.front() + 1.5;
        double width = yard.between(1.45, 1.9);
        ArmourBlock head = slipway.hull(
                "bow",
                Tier.SHAPE,
                yard.pod(
                        0,
                        new Pod.Station(front, 0, 0.82 * width, 0.42),
                        new Pod.Station(front - 0.75, 0, width, 0.54),
                        new Pod.Station(front - 1.35, 0, width, 0.54),
                        new Pod.Station(front - 1.9, 0, 0.6 * width, 0.48)),
                0.1,
                0.34);
        new Hangar(0.17 * width, 0.12, 0.32).addTo(slipway.beside(0.48 * width), Frame.at(0, 0, front + 0.05), 0.45);
        new Guns(slipway).lance(Frame.at(0, 0, front - 0.3), 0.22, 0.95);
        Outfitting outfitting = new Outfitting(slipway);
        double x = 0.55 * head.deckHalfWidth(front - 1);
        outfitting.claim(head, x, 0.22, front - 0.3, front - 1.3);
        new Guns(slipway.beside(x)).turret(Tier.FITTING, head.onDeck(0, front - 1.05), 0.18, 0.08, 2);
        outfitting.hull(head, front, front - 1.9);
    }

    /** A tall head with a keen edge, and torpedo tubes down both sides of that. */
    void ram() {
        Yard yard = slipway.yard();
        double front = hull.shape.front() + 1.6;
        double height = yard.between(0.9, 1.1);
        ArmourBlock blade = slipway.hull(
                "bow",
                Tier.SHAPE,
                yard.pod(
                        0,
                        new Pod.Station(front, -0.2, 0.3, 0.85 * height),
                        new Pod.Station(front - 1, -0.25, 0.58, height),
                        new Pod.Station(front - 1.7, -0.22, 0.68, 0.92 * height),
                        new Pod.Station(front - 2.4, -0.08, 0.66, 0.66 * height)),
                0.09,
                0.55);
        double middle = -0.2 + 0.85 * height * blade.section.nose();
        cutwater(Frame.at(0, middle, front), 0.72 * height);
        for (double level : new double[] {-0.5, -0.32, 0.32, 0.5}) {
            new Guns(slipway.beside(0.15))
                    .tube(Frame.at(0, middle + level * height, front + 0.1 - 0.45 * Math.abs(level)), 0.06, 0.5);
        }
        new Outfitting(slipway).hull(blade, front, front - 2.4);
    }

    /** An upright blade that comes to a point ahead of a frame. */
    private void cutwater(Frame nose, double reach) {
        Faction.Paints paints = slipway.paints();
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (double level : new double[] {1, 0.3, -0.25, -1}) {
            double y = level * reach;
            double edge = Math.abs(level) == 1 ? -0.22 : level > 0 ? 0.36 : 0.62;
            rings.add(List.of(
                    nose.point(0.012, y, edge),
                    nose.point(0.07, y, edge - 0.16),
                    nose.point(0.085, y, -0.62),
                    nose.point(-0.085, y, -0.62),
                    nose.point(-0.07, y, edge - 0.16),
                    nose.point(-0.012, y, edge)));
        }
        slipway.add(
                "cutwater",
                Tier.SHAPE,
                Solid.loft(
                        rings,
                        (segment, side) ->
                                Skin.of(side == 5 ? paints.glow() : side % 4 == 0 ? paints.accent() : paints.hull())));
    }

    /** A great gun, which lies between the tines of a fork. */
    void lance() {
        new Guns(slipway)
                .lance(
                        Frame.at(0, 0, hull.shape.front() - 0.4),
                        0.3,
                        slipway.yard().between(2.4, 3));
    }
}
