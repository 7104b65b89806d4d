package dev.pcg.ship.warship;

import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Profile;
import dev.pcg.ship.yard.Yard;
import java.util.ArrayList;
import java.util.List;

/** Stepped deckhouses, and on them a tower with a bridge, sensors and a mast. */
record Superstructure(Slipway slipway, Outfitting outfitting) {
    /** Half the height of a deckhouse, of which some is sunk in the deck below. */
    private static final double HOUSE = 0.17;
    /** The share of the deck below that a deckhouse spans, and the least half width that is worth building. */
    private static final double COVER = 0.86;

    private static final double NARROWEST = 0.22;

    /** Stands on a hull, between two values of z. */
    void raise(ArmourBlock hull, double front, double back) {
        Yard yard = slipway.yard();
        List<ArmourBlock> houses = new ArrayList<>();
        ArmourBlock below = hull;
        double start = front;
        double end = back;
        for (int left = yard.rng().between(2, 3); left > 0; left--) {
            double width = Math.min(1, COVER * below.deckHalfWidth(end + 0.5));
            if (width < NARROWEST && !houses.isEmpty()) {
                break;
            }
            double shoulder = start - Math.max(0.55, 0.35 * (start - end));
            double y = Math.min(below.shape.at(start).top(), below.shape.at(end).top()) + 0.75 * HOUSE;
            Pod shape = yard.pod(
                    0,
                    new Pod.Station(start, y, 0.7 * Math.min(width, below.deckHalfWidth(start)), HOUSE),
                    new Pod.Station(shoulder, y, Math.min(width, COVER * below.deckHalfWidth(shoulder)), HOUSE),
                    new Pod.Station(end, y, width, HOUSE));
            outfitting.claim(below, 0, 1.05 * shape.stations().get(1).width(), start, end);
            below = slipway.house("deck", shape.divided(1.1), CrossSection.HOUSE, 0.36);
            houses.add(below);
            start -= yard.between(0.75, 0.9);
            end += yard.between(0.12, 0.2);
        }
        if (houses.get(0).deckHalfWidth(front - 0.56) > 0.12) {
            outfitting.claim(houses.get(0), 0, 0.15, front, front - 0.75);
            new Guns(slipway).turret(Tier.FITTING, houses.get(0).onDeck(0, front - 0.56), 0.11, 0.06, 2);
        }
        tower(below, end + 0.38);
        houses.forEach(outfitting::house);
    }

    private void tower(ArmourBlock base, double z) {
        Yard yard = slipway.yard();
        double height = yard.between(0.2, 0.36);
        double width = Math.min(0.26, COVER * base.deckHalfWidth(z));
        outfitting.claim(base, 0, 1.2 * width, z + 0.48, z - 0.4);
        Pod.Station foot = new Pod.Station(z + 0.48, base.shape.at(z).top() + height - 0.03, width, height);
        ArmourBlock tower =
                slipway.house("tower", Pod.of(Profile.SQUARE, 0, foot, 0.88, 0, 1, 1, 1), CrossSection.HOUSE, 0.3);
        double span = yard.between(0.42, 0.78);
        double y = tower.shape.at(z).top() + 0.08;
        ArmourBlock bridge = slipway.house(
                "bridge",
                yard.pod(
                        0,
                        new Pod.Station(z + 0.42, y, 0.5 * span, 0.105),
                        new Pod.Station(z + 0.16, y, span, 0.115),
                        new Pod.Station(z - 0.26, y, 0.92 * span, 0.115)),
                CrossSection.BRIDGE,
                0.1);
        double flagY = y + 0.17;
        ArmourBlock flag = slipway.house(
                "bridge",
                yard.pod(
                        0,
                        new Pod.Station(z + 0.22, flagY, 0.12, 0.07),
                        new Pod.Station(z + 0.08, flagY, 0.2, 0.07),
                        new Pod.Station(z - 0.2, flagY, 0.18, 0.07)),
                CrossSection.BRIDGE,
                0.05);
        sensors(bridge, 0.6 * span + 0.04, z);
        mast(flag.onDeck(0, z - 0.08), yard.between(0.45, 0.75));
    }

    private void sensors(ArmourBlock bridge, double x, double z) {
        Faction.Paints paints = slipway.paints();
        Shells shells = new Shells();
        new Greebles(shells, paints, slipway.yard().rng()).dome(bridge.onDeck(x, z + 0.02), 0.075);
        shells.mound(bridge.onDeck(x, z - 0.15), 0.01, 0.3, 0.01, 0.006, paints.metal(), paints.glow());
        slipway.add("sensors", Tier.DETAIL, shells.onBothSides());
    }

    private void mast(Frame foot, double height) {
        Faction.Paints paints = slipway.paints();
        Shells mast = new Shells().mound(foot, 0.03, height, 0.045, 0.022, paints.trim(), paints.glow());
        for (int spar = 1; spar <= 2; spar++) {
            double reach = 0.22 - 0.06 * spar;
            Frame level = foot.moved(0, (0.3 + 0.22 * spar) * height, 0);
            mast.box(level, reach, 0.001, 0.007, paints.metal());
            for (int side = -1; side <= 1; side += 2) {
                mast.mound(
                        level.moved(side * (reach - 0.015), -0.01, 0),
                        0.009,
                        0.07,
                        0.009,
                        0.003,
                        paints.metal(),
                        paints.glow());
            }
        }
        mast.turned(
                foot.moved(0, 0.26 * height, 0).lying(),
                12,
                paints.trim(),
                new Shells.Ring(0, 0.02, paints.trim()),
                new Shells.Ring(0.06, 0.03, paints.trim()),
                new Shells.Ring(0.1, 0.095, paints.plate()),
                new Shells.Ring(0.075, 0.02, paints.hull()));
        slipway.add("mast", Tier.DETAIL, mast.solid());
    }
}
