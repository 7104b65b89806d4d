package dev.pcg.ship.design;

import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Wing;
import dev.pcg.ship.yard.Yard;
import java.util.List;
import org.joml.Vector3d;

/** Wider than it is long: a flying wing, a twin boom, or a deep hull under a high wing. */
public record Bomber(Yard yard) {
    private enum Plan {
        FLYING_WING,
        TWIN_BOOM,
        HIGH_WING
    }

    public Pod lay() {
        Plan plan = yard.rng().pick(List.of(Plan.values()));
        Pod hull = hull(plan);
        Fittings fittings = new Fittings(yard);
        Wing wing = yard.wing("wing", Tier.CORE, wing(plan, hull), 3);
        fittings.cockpit(hull, 3.5, 2);
        double radius = yard.between(0.5, 0.66);
        fittings.engine(
                Tier.CORE,
                wing.point(1, 0.62).add(0, plan == Plan.HIGH_WING ? -0.58 : 0.25, 0),
                radius,
                plan == Plan.FLYING_WING ? 5 : 4.4);
        fittings.gun(
                Tier.CORE, new Vector3d(0.4 * hull.at(3).width(), hull.at(3).y() - 0.25, 3.1), 0.16, 2.4);
        if (plan == Plan.TWIN_BOOM) {
            Vector3d root = wing.point(2, 0.5);
            Pod boom = Pod.of(
                    hull.profile(),
                    root.x,
                    new Station(root.z + 3.4, root.y, 0.55, 0.55),
                    9,
                    0,
                    0.4,
                    0.16,
                    1,
                    0.5,
                    1,
                    1,
                    0.45);
            yard.hull("boom", Tier.SHAPE, boom, 1.9, false);
            fittings.fin(Tier.SHAPE, new Vector3d(root.x, root.y, boom.back() + 1.1), yard.between(70, 100), 2, 1.8);
        } else {
            fittings.engine(
                    Tier.SHAPE,
                    wing.point(1.8, 0.62).add(0, plan == Plan.HIGH_WING ? -0.46 : 0.2, 0),
                    0.82 * radius,
                    3.5);
            Station tail = hull.at(hull.back() + 1.2);
            fittings.fin(
                    Tier.SHAPE,
                    new Vector3d(0.4 * tail.width(), tail.y() + 0.3 * tail.height(), tail.z()),
                    yard.between(28, 65),
                    yard.between(1.9, 2.8),
                    2);
        }
        for (int bomb = yard.rng().between(1, 3); bomb > 0; bomb--) {
            fittings.canister(
                    Tier.FITTING,
                    wing.point(2 + 0.3 * bomb, 0.25).sub(0, 0.26, 0),
                    0.26,
                    2.4,
                    yard.paints().trim());
        }
        fittings.turret(Tier.FITTING, new Vector3d(0, hull.at(-1).top(), -1), 0.5);
        fittings.machinery(hull, 0.5, hull.back() + 0.5, 5, 0.3);
        return hull;
    }

    private Pod hull(Plan plan) {
        double width = yard.faction().bulk() * yard.between(1.15, 1.55);
        double height =
                yard.faction().bulk() * (plan == Plan.HIGH_WING ? yard.between(0.95, 1.2) : yard.between(0.65, 0.85));
        double tail = plan == Plan.HIGH_WING ? -5.6 : -3.4;
        double tip = 0.25 + 0.3 * yard.faction().bluntness();
        return yard.hull(
                "hull",
                Tier.CORE,
                yard.pod(
                        0,
                        new Station(4.4, -0.2, tip * width, 0.7 * tip * height),
                        new Station(3.2, -0.08, 0.76 * width, 0.72 * height),
                        new Station(1.2, 0, width, height),
                        new Station(0.5 * tail, 0, width, height),
                        new Station(tail, 0.2 * height, 0.62 * width, 0.5 * height)),
                1.5,
                false);
    }

    private Wing wing(Plan plan, Pod hull) {
        double sweep = yard.faction().sweep();
        double x = 0.4 * hull.at(0).width();
        double span = yard.between(1.6, 2.2);
        Wing wing = switch (plan) {
            case FLYING_WING ->
                new Wing(x, -0.1, yard.between(2, 3.4), 6.2, 0.46, yard.between(-8, 8))
                        .extend(span, yard.between(0.5, 1.3), 0.78)
                        .extend(span, sweep, 0.76)
                        .bend(yard.between(-35, 20))
                        .extend(yard.between(0.7, 1.4) * span, sweep, 0.7);
            case TWIN_BOOM ->
                new Wing(x, 0, 1.5, 4, 0.36, 3)
                        .extend(span, 0.1, 0.95)
                        .extend(0.9 * span, 0.1, 0.92)
                        .bend(yard.between(-16, 8))
                        .extend(1.1 * span, 0.7 * sweep, 0.7);
            case HIGH_WING ->
                new Wing(x, 0.5 * hull.at(0).height(), 1.9, 4.2, 0.36, 8)
                        .extend(span + 0.2, 0.5 * sweep, 0.9)
                        .bend(-20)
                        .extend(span, 0.7 * sweep, 0.82)
                        .extend(0.7 * span, 0.7 * sweep, 0.78);
        };
        return yard.tipped(wing, 1.2);
    }
}
