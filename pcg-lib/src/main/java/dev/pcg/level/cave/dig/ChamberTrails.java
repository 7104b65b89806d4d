package dev.pcg.level.cave.dig;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The lines within one chamber that are always open: a ring round its middle or a line along its spine, and the ways that
 * branch from that to its tunnels and nooks.
 */
public final class ChamberTrails {
    /** The radius of a ring, as a share of the chamber's. */
    private static final double RING_SHARE = 0.52;

    /** The same on the low ground within terraces. */
    private static final double ARENA_SHARE = 0.3;

    /** The least radius that a ring leaves for a landmark within it. */
    private static final double LANDMARK_RADIUS = 2.2;

    private static final int FEWEST_STOPS = 8;
    private static final int NOOKS = 2;
    private static final double NOOK_SHARE = 0.8;

    /** A tunnel whose mouth is further above or below the main line comes in level, and then climbs to it. */
    private static final double STEEPEST_ARRIVAL = 0.45;

    /** A straight trail between two points, by their numbers. */
    public record Leg(int from, int to) {}

    private final ChamberSite site;
    private final DigStyle style;
    private final List<Vector3dc> points = new ArrayList<>();
    private final List<Leg> legs = new ArrayList<>();
    private final List<CaveTunnel> tunnels;
    private final List<Vector3dc> mouths;
    private final IntList arrivals = new IntList();
    private final IntList nooks = new IntList();
    private final int stops;

    /** @param things how many of the player, the exit and the keys lie in the chamber */
    ChamberTrails(ChamberSite site, int room, List<CaveTunnel> tunnels, int things, DigStyle style, Rng rng) {
        this.site = site;
        this.style = style;
        this.tunnels = tunnels;
        mouths = tunnels.stream()
                .map(tunnel -> tunnel.mouth(tunnel.from() == room ? 0 : 1))
                .collect(toReadOnlyList());
        stops = Math.max(FEWEST_STOPS, things);
        addMainLine(rng);
        mouths.forEach(this::addArrival);
        if (style.walking() && site.body().depth() == 0 && site.kind() != ChamberKind.TERRACES) {
            for (int i = 0; i < NOOKS; i++) {
                addNook(rng);
            }
        }
    }

    /** How far a round chamber's main line goes from its middle; for a long one, the most that it strays from the spine. */
    public static double ringRadius(ChamberKind kind, Proportions body, DigStyle style) {
        double wanted = (kind == ChamberKind.TERRACES ? ARENA_SHARE : RING_SHARE) * body.radius();
        return body.halfSpine() > 0 ? wanted : Math.max(wanted, style.core() + LANDMARK_RADIUS);
    }

    /** How far the main line runs above the floor. */
    static double heightOf(DigStyle style) {
        return style.walking() ? style.drop() : style.core() + 0.4;
    }

    /** The first {@link #stops()} are those of the main line. */
    public List<Vector3dc> points() {
        return Collections.unmodifiableList(points);
    }

    public List<Leg> legs() {
        return Collections.unmodifiableList(legs);
    }

    public int stops() {
        return stops;
    }

    public List<CaveTunnel> tunnels() {
        return tunnels;
    }

    /** Where each of those enters the envelope. */
    public List<Vector3dc> mouths() {
        return mouths;
    }

    /** The number of the point to which a mouth leads straight on. */
    public int arrival(int mouth) {
        return arrivals.get(mouth);
    }

    /** The numbers of the points at which side paths end. */
    public int[] nooks() {
        return nooks.toArray();
    }

    /** The level distance from a point to the nearest trail, those from the mouths included. */
    public double gapAt(Vector3dc point) {
        double least = Double.POSITIVE_INFINITY;
        for (Leg leg : legs) {
            least = Math.min(least, levelGap(point, points.get(leg.from), points.get(leg.to)));
        }
        for (int i = 0; i < mouths.size(); i++) {
            least = Math.min(least, levelGap(point, mouths.get(i), points.get(arrival(i))));
        }
        return least;
    }

    private void addMainLine(Rng rng) {
        Proportions body = site.body();
        boolean isRing = body.halfSpine() == 0;
        boolean isStraight = site.kind() == ChamberKind.HALL || site.kind() == ChamberKind.BRIDGE;
        double phase = rng.uniform(0, 2 * Math.PI);
        for (int i = 0; i < stops; i++) {
            if (isRing) {
                double angle = phase + 2 * Math.PI * i / stops;
                double radius = ringRadius(site.kind(), body, style) * (0.93 + 0.07 * StrictMath.sin(3 * angle));
                points.add(site.point(radius * StrictMath.cos(angle), heightOf(style), radius * StrictMath.sin(angle)));
            } else {
                double share = 2.0 * i / (stops - 1) - 1;
                double aside = isStraight ? 0 : 0.3 * body.radius() * StrictMath.sin(phase + 2.5 * share);
                points.add(site.point(share * (body.halfSpine() + 0.2 * body.radius()), heightOf(style), aside));
            }
            if (isRing || i > 0) {
                legs.add(new Leg((i + stops - 1) % stops, i));
            }
        }
    }

    private void addArrival(Vector3dc mouth) {
        int stop = nearestStop(mouth);
        Vector3dc point = points.get(stop);
        double rise = mouth.y() - point.y();
        double allowed = STEEPEST_ARRIVAL * levelGap(mouth, point, point);
        arrivals.add(
                Math.abs(rise) <= allowed
                        ? stop
                        : branch(stop, new Vector3d(point).add(0, rise - Math.copySign(allowed / 2, rise), 0)));
    }

    private void addNook(Rng rng) {
        Vector3d best = new Vector3d();
        double widest = 0;
        for (int i = 0; i < 6; i++) {
            double angle = rng.uniform(0, 2 * Math.PI);
            double radius = NOOK_SHARE * site.body().radius();
            double ahead = site.body().halfSpine() * rng.uniform(-1, 1) + radius * StrictMath.cos(angle);
            Vector3d point = site.point(ahead, heightOf(style), radius * StrictMath.sin(angle));
            if (gapAt(point) > widest && site.outside(point.x, site.floor() + 1, point.z) < -style.core()) {
                widest = gapAt(point);
                best = point;
            }
        }
        if (widest > style.core()) {
            nooks.add(branch(nearestStop(best), best));
        }
    }

    private int branch(int stop, Vector3dc end) {
        legs.add(new Leg(stop, points.size()));
        points.add(end);
        return points.size() - 1;
    }

    private int nearestStop(Vector3dc point) {
        int nearest = 0;
        for (int stop = 1; stop < stops; stop++) {
            if (Vectors.distance(point, points.get(stop)) < Vectors.distance(point, points.get(nearest))) {
                nearest = stop;
            }
        }
        return nearest;
    }

    private static double levelGap(Vector3dc point, Vector3dc from, Vector3dc to) {
        double east = to.x() - from.x();
        double south = to.z() - from.z();
        double along = (point.x() - from.x()) * east + (point.z() - from.z()) * south;
        double share = along <= 0 ? 0 : Math.min(1, along / (east * east + south * south));
        return Vectors.length(point.x() - from.x() - share * east, 0, point.z() - from.z() - share * south);
    }
}
