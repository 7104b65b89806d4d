package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.theme.Prop;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Fits props to spots, and keeps them out of each other and out of the way. */
final class PropPlacer {
    /** A prop shrinks to fit its spot, down to this share of its size. Natural ones look right at any size. */
    private static final double SMALLEST = 0.6;

    private static final double SMALLEST_NATURAL = 0.22;
    private static final double LARGEST_NATURAL = 2;
    private static final double TALLEST = 2.4;
    /** The share of a natural prop that is in the wall that it stands against. */
    private static final double BURIED = 0.25;
    /** The share of its free height by which a lamp on a chain is let down. */
    private static final double CHAIN = 0.55;

    private record Footprint(Vector3dc centre, double radius) {}

    private final SectionSite site;
    private final Rng rng;
    private final List<Footprint> taken = new ArrayList<>();

    PropPlacer(SectionSite site, Rng rng) {
        this.site = site;
        this.rng = rng;
    }

    Optional<Pose> place(Prop prop, Spot spot) {
        return place(prop, spot, prop.isNatural() ? SMALLEST_NATURAL : SMALLEST);
    }

    Optional<Pose> place(Prop prop, Spot spot, double smallest) {
        double fit = fit(prop, spot);
        double full = site.gauge.propScale();
        double scale = Math.min(fit, prop.isNatural() ? full * rng.uniform(0.8, LARGEST_NATURAL) : full);
        if (scale < full * smallest) {
            return Optional.empty();
        }
        // Drips and columns grow tall where there is room.
        boolean grows = prop.isNatural() && prop.mount() == spot.kind().mount && prop.height() > prop.width();
        double taller = grows ? Math.min(rng.uniform(1, TALLEST), spot.height() / (scale * prop.height())) : 1;
        Pose pose = poseOf(prop, spot, scale).stretched(1, taller, 1);
        double radius = scale * Math.max(prop.width(), prop.depth()) / 2;
        if (!isVacant(prop, pose, radius) || !site.tryToAdd(pose, solids -> add(prop, spot, scale, solids))) {
            return Optional.empty();
        }
        taken.add(new Footprint(pose.origin(), radius));
        return Optional.of(pose);
    }

    /** Adds it at the solids' pose, with a darker foot if it stands, and with its chain if it was let down. */
    private void add(Prop prop, Spot spot, double scale, Solids solids) {
        Pose pose = solids.pose();
        if (spot.kind().mount == Prop.Mount.FLOOR) {
            double dark = 0.7 * site.style(BuiltStyle.OCCLUSION);
            solids.shade(point -> {
                double height = Math.max(0, point.y() - spot.point().y());
                return TriangleBatch.grey(1 - dark * Math.max(0, 1 - height / (0.5 * scale)));
            });
        }
        prop.addTo(solids, pose, rng);
        double chain = (spot.point().y() - pose.origin().y()) / scale;
        if (chain > 0 && prop.hangsOnAChain()) {
            solids.slot("metal").lathe(3, 0.035, 0.05, 0.035, chain + 0.1);
        }
    }

    /** The largest scale at which a prop keeps within its spot. */
    static double fit(Prop prop, Spot spot) {
        double width = spot.width() / prop.width();
        if (prop.mount() != spot.kind().mount) {
            return Math.min(width, (spot.kind() == Spot.Kind.CEILING ? spot.height() : spot.depth()) / prop.height());
        }
        double depth = spot.depth() / (prop.depth() * (1 - buried(prop, spot)));
        return Math.min(prop.isNatural() ? 1.3 * width : width, Math.min(spot.height() / prop.height(), depth));
    }

    private static double buried(Prop prop, Spot spot) {
        return prop.isNatural() && spot.kind() == Spot.Kind.WALL_FOOT ? BURIED : 0;
    }

    private Pose poseOf(Prop prop, Spot spot, double scale) {
        return switch (spot.kind()) {
            case WALL_FOOT, ALCOVE -> {
                double slack =
                        spot.kind() == Spot.Kind.ALCOVE ? 0 : Math.max(0, spot.width() / scale - prop.width()) / 2;
                yield Pose.upright(spot.point(), spot.facing(), scale)
                        .moved(rng.uniform(-slack, slack), 0, prop.depth() * (0.5 - buried(prop, spot)));
            }
            case CORNER -> Pose.upright(spot.point(), spot.facing(), scale);
            case OPEN_FLOOR ->
                Pose.upright(spot.point(), spot.facing(), scale)
                        .turned(rng.uniform(0, 2 * Math.PI))
                        .moved(0, 0, rng.uniform(0, spot.width() / scale / 2));
            case WALL, HIGH_WALL ->
                prop.mount() == Prop.Mount.WALL
                        ? Pose.upright(spot.point(), spot.facing(), scale)
                        : Pose.of(spot.point(), spot.facing(), Pose.WORLD.y(), scale);
            case CEILING -> {
                if (prop.mount() != Prop.Mount.CEILING) {
                    yield Pose.of(spot.point(), Side.DOWN.direction().get(new Vector3d()), spot.facing(), scale);
                }
                double spare = prop.hangsOnAChain() ? Math.max(0, spot.height() / scale - prop.height()) : 0;
                yield Pose.upright(spot.point(), spot.facing(), scale).moved(0, spare < 0.2 ? 0 : -CHAIN * spare, 0);
            }
        };
    }

    /** Whether it is clear of other props and of stairs, and would swallow no spawn. */
    private boolean isVacant(Prop prop, Pose pose, double radius) {
        Vector3d from = pose.point(-0.3 * prop.width(), 0, -0.3 * prop.depth());
        Vector3d to = pose.point(0.3 * prop.width(), prop.height(), 0.3 * prop.depth());
        return taken.stream()
                        .noneMatch(
                                other -> Vectors.distance(other.centre, pose.origin()) < 0.9 * (other.radius + radius))
                && (prop.mount() == Prop.Mount.FLOOR
                        ? site.works.free.spawnsNear(from, to).isEmpty()
                                && site.works.fittingsNear(from, to, 0).isEmpty()
                        // Ways rise before they reach the stairs.
                        : site.works.fittingsNear(pose.origin(), pose.origin(), site.gauge.width()).stream()
                                .allMatch(fitting -> fitting.isDoorway() || site.isRoom || isAbove(pose, fitting)));
    }

    private boolean isAbove(Pose pose, ThemedLattice.Fitting stairs) {
        return pose.origin().y() > stairs.bounds().max().y() + site.gauge.height() / 2;
    }
}
