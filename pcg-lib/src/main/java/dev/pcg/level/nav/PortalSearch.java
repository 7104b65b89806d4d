package dev.pcg.level.nav;

import static dev.pcg.level.nav.NavMesh.NONE;

import dev.pcg.internal.Heap;
import dev.pcg.internal.IntList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Finds the portals of the shortest way, seen from above, by A* over cones of sight. A cone narrows at each portal, and
 * a new one starts at each corner that hides something. This is the idea of Polyanya (Cui, Harabor and Grastien, 2017).
 */
final class PortalSearch {
    /** A place where a way starts or bends, and the length of the way to it. */
    private static final class Bend {
        final double cost;
        private final IntList entries = new IntList();
        boolean isBeaten;

        Bend(double cost) {
            this.cost = cost;
        }

        /** Whether this is the first look from here into the polygon of an edge. */
        boolean looksInto(int entry) {
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i) == entry) {
                    return false;
                }
            }
            entries.add(entry);
            return true;
        }
    }

    /** The edges by which polygons were entered, the latest first. */
    private record Trail(int entry, @Nullable Trail before) {}

    /** A cone from a bend into the last polygon of a trail, and the least that a whole way through it can cost. */
    private record View(Bend bend, Cone cone, Trail trail, double estimate) {}

    private final Polygons polygons;
    private final Gates gates;
    private final NavPoint start;
    private final Vector3fc goal;
    /** The cheapest bend at each {@link Polygons#fanOf fan} of polygons. */
    private final Map<Integer, Bend> bends = new HashMap<>();

    private final Heap<View> open = new Heap<>(Comparator.comparingDouble(View::estimate));

    private PortalSearch(Polygons polygons, Gates gates, NavPoint start, Vector3fc goal) {
        this.polygons = polygons;
        this.gates = gates;
        this.start = start;
        this.goal = goal;
    }

    /** The edges by which each polygon after the first is entered; empty if there is no way. */
    static Optional<int[]> between(Polygons polygons, Gates gates, NavPoint start, NavPoint goal) {
        PortalSearch search = new PortalSearch(polygons, gates, start, goal.position());
        search.open.add(new View(new Bend(0), Cone.allRound(start.position()), new Trail(NONE, null), 0));
        while (!search.open.isEmpty()) {
            View view = search.open.remove();
            int polygon = search.polygonOf(view.trail);
            // A polygon is convex, so the estimate of a view into the last one is the length of a real way.
            if (polygon == goal.polygon() && gates.allow(polygon, search.wayIn(view.trail), goal.position())) {
                return Optional.of(entriesOf(view.trail));
            }
            if (!view.bend.isBeaten) {
                search.lookOut(view.bend, view.cone, view.trail);
                search.lookRoundCorners(view);
            }
        }
        return Optional.empty();
    }

    /** Follows a cone through each portal that leads on from the trail's last polygon. */
    private void lookOut(Bend bend, Cone cone, Trail trail) {
        int polygon = polygonOf(trail);
        for (int edge = Polygons.firstEdge(polygon), end = polygons.endEdge(polygon); edge < end; edge++) {
            int entry = polygons.twin(edge);
            if (entry != NONE && edge != trail.entry && isPassable(trail, polygon, edge)) {
                lookThrough(bend, cone, new Trail(entry, trail));
            }
        }
    }

    private void lookThrough(Bend bend, Cone cone, Trail trail) {
        Vector3fc left = polygons.start(trail.entry);
        Vector3fc right = polygons.end(trail.entry);
        if (Polygons.turn(cone.apex(), right, left) > 0) {
            Cone part = cone.between(left, right);
            if (part.hasWidth()) {
                open.add(new View(bend, part, trail, bend.cost + part.distanceThrough(left, right, goal)));
            }
            return;
        }
        // Nothing shows through a portal that is seen edge on. All shows once one stands on it.
        Vector3fc place = polygons.nearestOnEdge(trail.entry, cone.apex());
        if (cone.contains(place)) {
            int corner =
                    place.equals(left) ? trail.entry : place.equals(right) ? polygons.following(trail.entry) : NONE;
            Bend next = corner == NONE ? bend : bendAt(corner, bend.cost + Polygons.across(cone.apex(), place));
            if (next != null && next.looksInto(trail.entry)) {
                open.add(new View(next, Cone.allRound(place), trail, next.cost + Polygons.across(place, goal)));
            }
        }
    }

    private void lookRoundCorners(View view) {
        int entry = view.trail.entry;
        if (entry == NONE) {
            return;
        }
        Cone cone = view.cone;
        Vector3fc left = polygons.start(entry);
        if (!cone.passesRightOf(left) && cone.passesRightOf(polygons.start(polygons.preceding(entry)))) {
            lookBehind(view, entry, cone.behindLeft(left));
        }
        int following = polygons.following(entry);
        Vector3fc right = polygons.start(following);
        if (!cone.passesLeftOf(right) && cone.passesLeftOf(polygons.end(following))) {
            lookBehind(view, following, cone.behindRight(right));
        }
    }

    private void lookBehind(View view, int corner, Cone hidden) {
        Bend bend = bendAt(corner, view.bend.cost + Polygons.across(view.cone.apex(), hidden.apex()));
        if (bend != null && bend.looksInto(view.trail.entry)) {
            lookOut(bend, hidden, view.trail);
        }
    }

    /** The bend where an edge starts, unless a shorter way leads there. */
    private @Nullable Bend bendAt(int edge, double cost) {
        Integer fan = polygons.fanOf(edge);
        Bend known = bends.get(fan);
        if (known != null) {
            if (known.cost <= cost) {
                return known.cost == cost ? known : null;
            }
            known.isBeaten = true;
        }
        Bend bend = new Bend(cost);
        bends.put(fan, bend);
        return bend;
    }

    private boolean isPassable(Trail trail, int polygon, int exit) {
        return !gates.hasDoor(polygon) || gates.allow(polygon, wayIn(trail), polygons.along(exit, 0.5));
    }

    private int polygonOf(Trail trail) {
        return trail.entry == NONE ? start.polygon() : Polygons.polygonOf(trail.entry);
    }

    private Vector3fc wayIn(Trail trail) {
        return trail.entry == NONE ? start.position() : polygons.along(trail.entry, 0.5);
    }

    private static int[] entriesOf(Trail last) {
        int count = 0;
        for (Trail trail = last; trail.before != null; trail = trail.before) {
            count++;
        }
        int[] entries = new int[count];
        for (Trail trail = last; trail.before != null; trail = trail.before) {
            entries[--count] = trail.entry;
        }
        return entries;
    }
}
