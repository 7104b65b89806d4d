package dev.pcg.ship.design;

import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Wing;
import dev.pcg.ship.yard.Yard;
import java.util.List;
import org.joml.Vector3d;

/** A long warship, shaped as a wedge, a hammer or a fork, under stepped decks and a tower. */
public record Capital(Yard yard) {
    private static final double PLATE = 0.75;

    private enum Plan {
        WEDGE,
        HAMMER,
        FORK
    }

    public Pod lay() {
        Plan plan = yard.rng().pick(List.of(Plan.values()));
        Fittings fittings = new Fittings(yard);
        double width = yard.faction().bulk() * (plan == Plan.WEDGE ? yard.between(1.7, 2.4) : yard.between(0.9, 1.2));
        double height = yard.between(0.45, 0.62);
        double bow = plan == Plan.FORK ? 2.4 : 6;
        double tip = 0.08 + 0.2 * yard.faction().bluntness();
        Pod hull = yard.hull(
                "hull",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(bow, 0, (plan == Plan.WEDGE ? tip : 0.4) * width, 0.4 * height),
                        new Station(bow - 1.4, 0, (plan == Plan.WEDGE ? 0.15 + tip : 0.58) * width, 0.7 * height),
                        new Station(-1, 0, 0.76 * width, 0.92 * height),
                        new Station(-4, 0, width, height),
                        new Station(-4.8, 0, 0.86 * width, 0.8 * height)),
                PLATE,
                true);
        fittings.engine(Tier.CORE, new Vector3d(0.55 * width, 0, -4.75), 0.78 * height, 1.7);
        fittings.turret(Tier.CORE, new Vector3d(0, hull.at(bow - 1.6).top(), bow - 1.6), 0.24);
        if (plan == Plan.HAMMER) {
            Pod head = Pod.of(
                    hull.profile(),
                    0,
                    new Station(bow + 0.5, 0, yard.between(1.4, 2), 0.62 * height),
                    1.7,
                    0,
                    0.7,
                    0.35,
                    1,
                    0.8,
                    1,
                    1,
                    0.7);
            yard.hull("bow", Tier.SHAPE, head, PLATE, true);
        }
        if (plan != Plan.WEDGE || yard.rng().chance(0.3)) {
            sponsons(plan, hull, fittings);
        }
        fittings.engine(Tier.SHAPE, new Vector3d(0, 0.05, -4.85), 0.9 * height, 1.8);
        superstructure(hull, fittings);
        for (double z = bow - 2.7; z > 0.6; z -= 1.05) {
            double x = 0.62 * yard.faction().profile().deck() * hull.at(z).width();
            fittings.turret(
                    Tier.FITTING, new Vector3d(x > 0.25 ? x : 0, hull.at(z).top(), z), 0.2);
        }
        fittings.fin(Tier.FITTING, new Vector3d(0, -0.5 * height, -2.8), -90, yard.between(0.9, 1.5), 2);
        fittings.machinery(hull, bow - 1, -4.4, 26, 0.14);
        return hull;
    }

    /** Side hulls on thick struts: a fork's tines, or hangars. */
    private void sponsons(Plan plan, Pod hull, Fittings fittings) {
        Station root = hull.at(-2);
        Wing strut = new Wing(0.4 * root.width(), 0, -0.8, 2.6, 0.2, yard.between(-14, 4))
                .extend(0.6 * root.width() + yard.between(0.55, 0.9), 0.15, 0.85);
        Vector3d end = yard.wing("strut", Tier.SHAPE, strut, -1).point(1, 0.5);
        double front = plan == Plan.FORK ? 6 : yard.between(0.2, 1.8);
        double width = yard.between(0.4, 0.58);
        Pod side = Pod.of(
                hull.profile(),
                end.x,
                new Station(front, end.y, width, 0.38),
                front + 3.9,
                0,
                plan == Plan.FORK ? 0.35 : 0.7,
                0.25,
                0.9,
                0.7,
                1,
                1,
                0.85);
        yard.hull("sponson", Tier.SHAPE, side, 1.3 * PLATE, true);
        fittings.engine(Tier.SHAPE, new Vector3d(end.x, end.y, -4), 0.3, 1.1);
        fittings.turret(Tier.FITTING, new Vector3d(end.x, side.at(-1).top(), -1), 0.2);
    }

    private void superstructure(Pod hull, Fittings fittings) {
        Pod below = hull;
        double front = yard.between(-0.2, 0.4);
        double back = -4.1;
        for (int deck = yard.rng().between(2, 3); deck > 0; deck--) {
            Station base = below.at(back + 0.8);
            double width = Math.min(0.95, 0.62 * base.width());
            Pod house = Pod.of(
                    hull.profile(),
                    0,
                    new Station(front, base.top() - 0.02, width, 0.26),
                    front - back,
                    0,
                    0.55,
                    0.25,
                    0.92,
                    1,
                    1);
            below = yard.hull("deck", Tier.SHAPE, house, 1.2 * PLATE, true);
            front -= yard.between(0.7, 1.1);
            back += 0.2;
        }
        Wing tower = new Wing(0, below.at(back + 0.6).y(), back + 1.1, 0.9, 0.17, 90)
                .extend(yard.between(0.55, 1), 0.2, 0.7);
        Vector3d top = yard.wing("tower", Tier.SHAPE, tower, -1).point(1, 0.5);
        fittings.bridge(Tier.SHAPE, new Vector3d(0, top.y, top.z), yard.between(0.35, 0.75), 0.17);
        fittings.mast(new Vector3d(0.18, top.y, top.z), yard.between(0.5, 0.9));
    }
}
