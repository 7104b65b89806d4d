package dev.pcg.level.nav;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A* from portal to portal. It tries several points of each, since the middles alone often make the longer way round a
 * pillar look the shorter.
 */
final class PortalSearch {
    private static final int POINTS_OF_A_PORTAL = 5;
    private static final int GOAL = -1;

    /** A point at which a polygon is entered, by one of its own edges. */
    private record Visit(
            int id,
            int polygon,
            int entry,
            Vector3fc point,
            double cost,
            double estimate,
            @Nullable Visit before) {}

    private final Polygons polygons;
    private final Gates gates;
    private final NavPoint goal;
    private final Map<Integer, Visit> best = new HashMap<>();
    private final PriorityQueue<Visit> open =
            new PriorityQueue<>(Comparator.comparingDouble(Visit::estimate).thenComparingInt(Visit::id));

    private PortalSearch(Polygons polygons, Gates gates, NavPoint goal) {
        this.polygons = polygons;
        this.gates = gates;
        this.goal = goal;
    }

    /** The edges by which each polygon after the first is entered; empty if there is no way. */
    static Optional<int[]> between(Polygons polygons, Gates gates, NavPoint start, NavPoint goal) {
        PortalSearch search = new PortalSearch(polygons, gates, goal);
        search.expand(new Visit(GOAL, start.polygon(), NavMesh.NONE, start.position(), 0, 0, null));
        while (!search.open.isEmpty()) {
            Visit visit = search.open.remove();
            if (visit.id == GOAL) {
                return Optional.of(entriesBefore(visit));
            }
            if (visit.cost == search.costOf(visit.id)) {
                search.expand(visit);
            }
        }
        return Optional.empty();
    }

    private void expand(Visit visit) {
        if (visit.polygon == goal.polygon()) {
            reach(visit, GOAL, NavMesh.NONE, goal.position());
        }
        for (int edge = Polygons.firstEdge(visit.polygon), end = polygons.endEdge(visit.polygon); edge < end; edge++) {
            int entry = polygons.twin(edge);
            for (int i = 0; i < POINTS_OF_A_PORTAL && entry != NavMesh.NONE && edge != visit.entry; i++) {
                reach(
                        visit,
                        entry * POINTS_OF_A_PORTAL + i,
                        entry,
                        polygons.along(edge, i / (POINTS_OF_A_PORTAL - 1.0)));
            }
        }
    }

    private void reach(Visit from, int id, int entry, Vector3fc point) {
        double cost = from.cost + Polygons.distance(from.point, point);
        if (cost < costOf(id) && gates.allow(from.polygon, from.point, point)) {
            double estimate = cost + Polygons.distance(point, goal.position());
            Visit visit = new Visit(id, Polygons.polygonOf(entry), entry, point, cost, estimate, from);
            best.put(id, visit);
            open.add(visit);
        }
    }

    private double costOf(int id) {
        Visit known = best.get(id);
        return known == null ? Double.POSITIVE_INFINITY : known.cost;
    }

    private static int[] entriesBefore(Visit last) {
        int count = 0;
        for (Visit visit = last; visit != null; visit = visit.before) {
            count++;
        }
        int[] entries = new int[count];
        for (Visit visit = last; visit != null; visit = visit.before) {
            entries[--count] = visit.entry;
        }
        return Arrays.copyOfRange(entries, 1, entries.length - 1);
    }
}
