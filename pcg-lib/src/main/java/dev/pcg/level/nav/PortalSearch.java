package dev.pcg.level.nav;

import dev.pcg.internal.Heap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A* from portal to portal. It tries several points of each, since the middles alone often make the longer way round a
 * pillar look the shorter.
 */
final class PortalSearch {
    private static final int MOST_GAPS = 4;
    /** In metres. A short portal has only its ends. */
    private static final double USUAL_GAP = 1.5;

    /** A point at which a polygon is entered, by one of its own edges, and the best way to it so far. */
    private static final class Visit {
        final int polygon;
        final int entry;
        final Vector3fc point;
        double cost = Double.POSITIVE_INFINITY;

        @Nullable
        Visit before;

        Visit(int polygon, int entry, Vector3fc point) {
            this.polygon = polygon;
            this.entry = entry;
            this.point = point;
        }
    }

    private record Waiting(Visit visit, double cost, double estimate, int order) implements Comparable<Waiting> {
        @Override
        public int compareTo(Waiting other) {
            return estimate != other.estimate
                    ? Double.compare(estimate, other.estimate)
                    : Integer.compare(order, other.order);
        }
    }

    private final Polygons polygons;
    private final Gates gates;
    private final int lastPolygon;
    private final Visit goal;
    private final Map<Integer, List<Visit>> exits = new HashMap<>();
    private final Heap<Waiting> open = new Heap<>(Comparator.naturalOrder());
    private int queued;

    private PortalSearch(Polygons polygons, Gates gates, NavPoint goal) {
        this.polygons = polygons;
        this.gates = gates;
        lastPolygon = goal.polygon();
        this.goal = new Visit(NavMesh.NONE, NavMesh.NONE, goal.position());
    }

    /** The edges by which each polygon after the first is entered; empty if there is no way. */
    static Optional<int[]> between(Polygons polygons, Gates gates, NavPoint start, NavPoint goal) {
        PortalSearch search = new PortalSearch(polygons, gates, goal);
        Visit first = new Visit(start.polygon(), NavMesh.NONE, start.position());
        first.cost = 0;
        search.expand(first);
        while (!search.open.isEmpty()) {
            Waiting next = search.open.remove();
            if (next.visit.polygon == NavMesh.NONE) {
                return Optional.of(entriesBefore(next.visit));
            }
            if (next.cost == next.visit.cost) {
                search.expand(next.visit);
            }
        }
        return Optional.empty();
    }

    private void expand(Visit from) {
        int behind = from.entry == NavMesh.NONE ? from.polygon : polygons.neighbour(from.entry);
        for (Visit to : exits.computeIfAbsent(from.polygon, this::exitsOf)) {
            // Most are already reached more cheaply than this one, which spares the square root.
            if (to.cost > from.cost && to.polygon != behind) {
                double cost = from.cost + Polygons.distance(from.point, to.point);
                if (cost < to.cost && gates.allow(from.polygon, from.point, to.point)) {
                    to.cost = cost;
                    to.before = from;
                    open.add(new Waiting(to, cost, cost + Polygons.distance(to.point, goal.point), queued++));
                }
            }
        }
    }

    private List<Visit> exitsOf(int polygon) {
        List<Visit> found = new ArrayList<>();
        if (polygon == lastPolygon) {
            found.add(goal);
        }
        for (int edge = Polygons.firstEdge(polygon), end = polygons.endEdge(polygon); edge < end; edge++) {
            if (polygons.twin(edge) != NavMesh.NONE) {
                double length = Polygons.across(polygons.start(edge), polygons.end(edge));
                int gaps = (int) Math.min(MOST_GAPS, Math.ceil(length / USUAL_GAP));
                for (int i = 0; i <= gaps; i++) {
                    found.add(new Visit(
                            polygons.neighbour(edge), polygons.twin(edge), polygons.along(edge, (double) i / gaps)));
                }
            }
        }
        return found;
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
