package dev.pcg.ship.warship;

import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.ship.Symmetry;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Profile;
import dev.pcg.ship.yard.Yard;
import java.util.List;
import org.joml.Vector3d;

/**
 * A capital ship that bears a close look. It is about eleven units long, so at the usual length a unit is 36 metres and
 * a deck is a twelfth of one.
 */
public record Warship(Yard yard) {
    /** Where the engine room starts and ends. */
    private static final double BULKHEAD = -3.2;

    private static final double STERN = -4.6;
    private static final double LONGEST_PLATE = 1.15;
    private static final double MAIN_TURRET = 0.22;

    private enum Plan {
        WEDGE(5),
        HAMMER(4.2),
        RAM(4.2),
        FORK(2.8);

        /** Where the main hull ends. */
        final double front;

        Plan(double front) {
            this.front = front;
        }
    }

    public void lay(Symmetry symmetry) {
        Plan plan = yard.rng().pick(List.of(Plan.values()));
        Slipway slipway = Slipway.centre(yard);
        double width = yard.faction().bulk() * (plan == Plan.WEDGE ? yard.between(1.6, 2.1) : yard.between(1, 1.25));
        double height = yard.between(0.56, 0.68);
        double nose = plan == Plan.WEDGE ? 0.48 + 0.16 * yard.faction().bluntness() : 0.55;
        Pod shape = yard.pod(
                0,
                new Pod.Station(plan.front, 0, nose, 0.6 * height),
                new Pod.Station(plan.front - 1.1, 0, nose + 0.14 * (width - nose), 0.72 * height),
                new Pod.Station(-0.9, 0, nose + 0.72 * (width - nose), height),
                new Pod.Station(BULKHEAD - 0.3, 0, width, height));
        ArmourBlock hull = slipway.hull("hull", Tier.CORE, shape.divided(LONGEST_PLATE), 0.13, 0.45);
        engineRoom(slipway, width, height);
        Bow bow = new Bow(slipway, hull);
        switch (plan) {
            case WEDGE -> bow.jaws();
            case HAMMER -> bow.hammer();
            case RAM -> bow.ram();
            case FORK -> bow.lance();
        }
        boolean hasSponsons =
                plan == Plan.FORK || (plan != Plan.WEDGE && yard.rng().chance(0.6));
        if (hasSponsons) {
            sponson(
                    new Slipway(yard, width + yard.between(0.6, 0.85), true),
                    plan == Plan.FORK ? 5.5 : yard.between(0.2, 1.4),
                    -0.2);
        } else {
            flankHangars(slipway, hull);
        }
        if (symmetry == Symmetry.LOPSIDED) {
            sponson(new Slipway(yard, width + yard.between(0.9, 1.3), false), yard.between(-0.6, 0.4), 0.85);
        }
        Outfitting outfitting = new Outfitting(slipway);
        double houses = yard.between(-0.1, 0.3);
        batteries(slipway, outfitting, hull, plan.front - (plan == Plan.FORK ? 0.9 : 1.6), houses);
        new Superstructure(slipway, outfitting).raise(hull, houses, BULKHEAD + 0.1);
        outfitting.hull(hull, plan == Plan.HAMMER || plan == Plan.RAM ? plan.front - 0.4 : plan.front, BULKHEAD);
    }

    /** A deeper block at the stern, with the main engines behind it and radiators on it. */
    private void engineRoom(Slipway slipway, double width, double height) {
        ArmourBlock room = slipway.hull(
                "stern",
                Tier.CORE,
                yard.pod(
                        0,
                        new Pod.Station(BULKHEAD + 0.3, 0, width + 0.06, 1.12 * height),
                        new Pod.Station(BULKHEAD - 0.5, 0, width + 0.2, 1.25 * height),
                        new Pod.Station(STERN, 0, width + 0.1, 1.15 * height)),
                0.13,
                0.4);
        double radius = Math.min(0.8 * height, 0.33 * width);
        Drive.add(slipway, Tier.CORE, 0, STERN + 0.14, 1.1 * radius);
        Drive.add(slipway.beside(2.2 * radius), Tier.SHAPE, 0, STERN + 0.15, 0.9 * radius);
        double spare = width - 3.15 * radius;
        if (spare > 0.22) {
            Drive.add(
                    slipway.beside(3.2 * radius + spare / 2),
                    Tier.SHAPE,
                    0,
                    STERN + 0.13,
                    Math.min(0.24, 0.45 * spare));
        }
        for (int level = -1; level <= 1; level += 2) {
            Drive.add(slipway.beside(1.22 * radius), Tier.FITTING, 0.8 * level * height, STERN + 0.1, 0.13);
        }
        Outfitting outfitting = new Outfitting(slipway);
        double x = 0.62 * room.deckHalfWidth(STERN);
        Shells vanes = new Shells();
        for (int vane = 0; vane < 6; vane++) {
            vanes.mound(
                    room.onDeck(x, BULKHEAD - 0.58 - 0.125 * vane),
                    0.18,
                    0.17,
                    0.03,
                    0.018,
                    yard.paints().trim(),
                    yard.paints().metal());
        }
        vanes.box(
                room.onDeck(x, BULKHEAD - 0.89).moved(0, -0.01, 0),
                0.11,
                0.07,
                0.33,
                yard.paints().glow());
        slipway.add("radiator", Tier.FITTING, vanes.onBothSides());
        outfitting.claim(room, x, 0.2, BULKHEAD - 0.5, STERN);
        outfitting.claim(room, 0, 1.1, BULKHEAD + 0.3, BULKHEAD - 0.05);
        outfitting.hull(room, BULKHEAD, STERN + 0.2);
        new Fittings(yard)
                .fin(Tier.FITTING, new Vector3d(0, -height, BULKHEAD - 0.45), -90, yard.between(0.7, 1.1), 1.3);
    }

    /** A side hull on two struts, with a hangar at its front and an engine at its back. */
    private void sponson(Slipway side, double front, double y) {
        double back = BULKHEAD - 0.1;
        double width = yard.between(0.42, 0.52);
        for (double z : new double[] {back + 1, back + 2.3}) {
            Vector3d reach = new Vector3d(side.x() - 0.3, y, 0);
            Vector3d way = Vectors.unit(reach);
            Frame strut = new Frame(
                    new Vector3d(reach).mul(-0.5).add(0, y, z),
                    new Vector3d(0, 0, -1),
                    new Vector3d(-way.y, way.x, 0),
                    way);
            double half = Vectors.length(reach.x, reach.y, 0) / 2;
            Pod beam = Pod.of(Profile.BEVELLED, 0, new Pod.Station(half, 0, 0.3, 0.12), 2 * half, 0, 1, 1, 1.2);
            Shells shells = new Shells()
                    .add(beam.solid((segment, band) -> Skin.of(
                                    band == 2
                                            ? yard.paints().window()
                                            : yard.paints().plate()))
                            .moved(strut::point));
            shells.pipe(
                    strut.moved(0.1, 0.135, 0),
                    0.035,
                    half - 0.02,
                    yard.paints().metal());
            shells.pipe(
                    strut.moved(-0.1, 0.135, 0),
                    0.035,
                    half - 0.02,
                    yard.paints().metal());
            side.add("strut", Tier.SHAPE, shells.solid());
        }
        Pod shape = yard.pod(
                0,
                new Pod.Station(front, y, 0.8 * width, 0.3),
                new Pod.Station(front - 0.9, y, width, 0.38),
                new Pod.Station(back + 0.7, y, width, 0.38),
                new Pod.Station(back, y, 0.85 * width, 0.33));
        ArmourBlock hull = side.hull("sponson", Tier.SHAPE, shape.divided(1.4 * LONGEST_PLATE), 0.08, 0.22);
        new Hangar(0.8 * width - 0.1, 0.13, 0.42).addTo(side, Frame.at(0, y, front + 0.05), 0.4);
        Drive.add(side, Tier.SHAPE, y, back + 0.12, 0.27);
        Outfitting outfitting = new Outfitting(side);
        for (double z = front - 1.1; z > back + 1.2; z -= 2.6) {
            outfitting.claim(hull, 0, 0.18, z + 0.2, z - 0.2);
            new Guns(side).turret(Tier.FITTING, hull.onDeck(0, z), 0.16, 0.08, 2);
        }
        outfitting.hull(hull, front, back + 0.1);
    }

    private void flankHangars(Slipway slipway, ArmourBlock hull) {
        for (double z : new double[] {-0.2, -1.9}) {
            double half = 0.42;
            double x = hull.shape.at(z - half).width() + 0.04;
            double y = hull.shape.at(z).height() * (hull.section.trenchTop() + hull.section.trenchBottom()) / 2;
            Frame back = new Frame(
                    new Vector3d(0, y, z), new Vector3d(0, 0, -1), new Vector3d(0, 1, 0), new Vector3d(1, 0, 0));
            new Hangar(half, 0.11, 0.28).addTo(slipway.beside(x), back, 0.5);
        }
    }

    /** Main turrets step up toward the deckhouses, so that each fires over the last; lesser ones line the shoulders. */
    private void batteries(Slipway slipway, Outfitting outfitting, ArmourBlock hull, double front, double back) {
        int barrels = yard.rng().between(2, 3);
        double pitch = (Guns.REACH + 1.3) * MAIN_TURRET;
        double lift = Greebles.TALLEST + 0.01;
        for (double z = front; z > back + 0.45; z -= pitch) {
            double x = hull.deckHalfWidth(z) > 0.62 ? 0.55 * hull.deckHalfWidth(z) : 0;
            outfitting.claim(hull, x, 1.1 * MAIN_TURRET, z + 1.1 * MAIN_TURRET, z - 1.1 * MAIN_TURRET);
            new Guns(slipway.beside(x))
                    .turret(z == front ? Tier.CORE : Tier.FITTING, hull.onDeck(0, z), MAIN_TURRET, lift, barrels);
            lift += 0.035;
        }
        new Guns(slipway).turret(Tier.FITTING, hull.underKeel(0.6), MAIN_TURRET, 0.09, barrels);
        for (ArmourBlock.Face face : hull.faces) {
            Vector3d at = face.patch().at(0.3, 0.5);
            if (face.band() == CrossSection.Band.GLACIS
                    && !face.isEnd()
                    && at.z < back + 0.3
                    && at.z > BULKHEAD + 0.5) {
                new Guns(slipway.beside(at.x)).turret(Tier.FITTING, Frame.at(0, at.y, at.z), 0.1, 0.1, 2);
            }
        }
    }
}
