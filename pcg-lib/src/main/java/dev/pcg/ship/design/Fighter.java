package dev.pcg.ship.design;

import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Wing;
import dev.pcg.ship.yard.Yard;
import java.util.List;
import org.joml.Vector3d;

/** A slim hull and a canopy, with one of five kinds of wing. */
public record Fighter(Yard yard) {
    private enum Plan {
        SWEPT,
        DELTA,
        CROSS,
        GULL,
        PRONGS
    }

    public Pod lay() {
        Plan plan = yard.rng().pick(List.of(Plan.values()));
        Pod hull = hull(plan == Plan.PRONGS ? yard.between(2.6, 3.4) : yard.between(4.2, 5.6));
        Fittings fittings = new Fittings(yard);
        Wing wing = wings(plan, hull);
        fittings.cockpit(hull, 0.62 * hull.front(), yard.between(2, 2.6));
        engines(hull, wing, fittings);
        if (plan == Plan.PRONGS) {
            Vector3d end = wing.point(wing.panels(), 0.5);
            Pod prong = Pod.of(
                    hull.profile(),
                    end.x,
                    new Station(end.z + yard.between(4.5, 6), end.y, 0.42, 0.4),
                    7.5,
                    0,
                    0.25,
                    0.4,
                    0.9,
                    0.8,
                    1,
                    1,
                    0.7);
            yard.hull("prong", Tier.CORE, prong, 1.8, false);
            fittings.gun(Tier.CORE, new Vector3d(end.x, end.y, prong.front() - 0.5), 0.13, 1.7);
        } else {
            fittings.gun(
                    Tier.CORE,
                    wing.point(yard.rng().chance(0.5) || plan == Plan.CROSS ? wing.panels() - 1 : 0.9, 0.3),
                    0.15,
                    yard.between(2.4, 3.6));
        }
        Station tail = hull.at(-3);
        if (plan != Plan.CROSS) {
            boolean twin = yard.rng().chance(0.65);
            fittings.fin(
                    Tier.SHAPE,
                    new Vector3d(twin ? 0.4 * tail.width() : 0, tail.y() + 0.4 * tail.height(), -2.8),
                    twin ? yard.between(55, 78) : 90,
                    yard.between(1.4, 2.3),
                    1.9);
        }
        if (yard.rng().chance(0.4)) {
            Station neck = hull.at(0.5 * hull.front());
            fittings.fin(
                    Tier.FITTING,
                    new Vector3d(0.3 * neck.width(), neck.y(), neck.z()),
                    yard.between(-20, 8),
                    yard.between(1.2, 1.7),
                    1.2);
        }
        if (yard.rng().chance(0.6)) {
            fittings.canister(
                    Tier.FITTING,
                    wing.point(0.7, 0.35).sub(0, 0.2, 0),
                    0.2,
                    2.3,
                    yard.paints().plate());
        }
        fittings.machinery(hull, -0.8, -3.6, 4, 0.3);
        return hull;
    }

    private Pod hull(double nose) {
        double width = yard.faction().bulk() * yard.between(0.72, 1.05);
        double height = yard.faction().bulk() * yard.between(0.5, 0.68);
        double tip = 0.1 + 0.35 * yard.faction().bluntness();
        return yard.hull(
                "hull",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(nose, -0.2, tip * width, 0.6 * tip * height),
                        new Station(0.68 * nose, -0.12, (0.38 + 0.4 * tip) * width, 0.55 * height),
                        new Station(0.2 * nose, 0, 0.78 * width, 0.9 * height),
                        new Station(-1.2, 0.04, width * yard.between(1, 1.25), height),
                        new Station(-3.4, 0.04, width, 0.95 * height),
                        new Station(-4, 0.04, 0.78 * width, 0.7 * height)),
                1.7,
                false);
    }

    private Wing wings(Plan plan, Pod hull) {
        double sweep = yard.faction().sweep();
        double x = 0.4 * hull.at(-1).width();
        double span = yard.between(2.3, 3.5);
        Wing wing = switch (plan) {
            case SWEPT ->
                yard.tipped(
                        new Wing(x, -0.05, yard.between(0, 1.2), 4.1, 0.24, yard.between(-12, 6))
                                .extend(1.4, 1.1, 0.66)
                                .extend(span - 0.6, sweep, 0.62),
                        1.1);
            case DELTA ->
                yard.tipped(
                        new Wing(x, -0.1, 2.2, 6, 0.26, yard.between(-8, 2))
                                .extend(0.55 * span, 1.5, 0.62)
                                .extend(0.4 * span, 1.2, 0.56),
                        1);
            case GULL ->
                yard.tipped(
                        new Wing(x, 0.1, -0.1, 3.3, 0.22, 28)
                                .extend(1.9, 0.1, 0.9)
                                .bend(-58)
                                .extend(span - 0.5, sweep, 0.62),
                        0.9);
            case PRONGS ->
                new Wing(x, 0, -0.4, 3.1, 0.22, yard.between(-16, 4))
                        .extend(1.2, 0.15, 0.9)
                        .extend(0.45 * span, 0.15 * sweep, 0.85);
            case CROSS -> {
                double angle = yard.between(16, 30);
                Wing upper = new Wing(x, 0.12, -0.9, 2.8, 0.18, angle)
                        .extend(1.5, 0.3 * sweep, 0.9)
                        .extend(span - 0.6, 0.6 * sweep, 0.66)
                        .extend(0.5, 0.6 * sweep, 0.9);
                yard.wing("wing", Tier.SHAPE, upper, 2);
                new Fittings(yard).gun(Tier.SHAPE, upper.point(2, 0.3), 0.15, 2.8);
                yield new Wing(x, -0.1, -0.95, 2.7, 0.18, -angle)
                        .extend(1.5, 0.3 * sweep, 0.9)
                        .extend(span - 0.6, 0.6 * sweep, 0.66)
                        .extend(0.5, 0.6 * sweep, 0.9);
            }
        };
        return yard.wing("wing", Tier.CORE, wing, plan == Plan.PRONGS ? 1 : 2);
    }

    private void engines(Pod hull, Wing wing, Fittings fittings) {
        Station tail = hull.at(-3.2);
        switch (yard.rng().below(3)) {
            case 0 -> fittings.engine(Tier.CORE, new Vector3d(0, tail.y() + 0.03, -3.7), 1.12 * tail.height(), 2.6);
            case 1 ->
                fittings.engine(
                        Tier.CORE,
                        new Vector3d(0.9 * tail.width(), tail.y() + 0.16, -2.9),
                        yard.between(0.46, 0.6),
                        yard.between(3.3, 4.4));
            default -> {
                fittings.engine(Tier.CORE, wing.point(1, 0.6), yard.between(0.42, 0.55), yard.between(3.4, 4.2));
                fittings.engine(Tier.FITTING, new Vector3d(0, tail.y(), -3.9), 0.6 * tail.height(), 1.2);
            }
        }
    }
}
