package dev.pcg.level.nav;

import static dev.pcg.level.nav.Polygons.turn;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** Pulls a string tight through a row of portals, and lays it on the ground. */
final class Funnel {
    private final Polygons polygons;
    private final int[] portals;
    private final Vector3fc goal;
    private final List<Vector3fc> points = new ArrayList<>();
    private Vector3fc apex;
    /** How many portals lie behind the apex. */
    private int passed;

    private Funnel(Polygons polygons, int[] portals, Vector3fc start, Vector3fc goal) {
        this.polygons = polygons;
        this.portals = portals;
        this.goal = goal;
        apex = start;
        points.add(start);
    }

    /** Each portal is an edge of the polygon that it leads into. */
    static List<Vector3fc> pull(Polygons polygons, int[] portals, Vector3fc start, Vector3fc goal) {
        Funnel funnel = new Funnel(polygons, portals, start, goal);
        while (funnel.passed <= portals.length) {
            funnel.findCorner();
        }
        return List.copyOf(funnel.points);
    }

    private void findCorner() {
        // A portal that the apex lies on narrows nothing. One that is only in line with it is entered at its nearer
        // end.
        while (passed < portals.length && turn(left(passed), right(passed), apex) >= 0) {
            Vector3fc place = polygons.nearestOnEdge(portals[passed], apex);
            if (place.equals(left(passed)) || place.equals(right(passed))) {
                goTo(place, passed);
            } else {
                passed++;
            }
        }
        int left = passed;
        int right = passed;
        for (int portal = passed + 1; portal <= portals.length; portal++) {
            if (turn(apex, left(left), right(portal)) > 0) {
                goTo(left(left), left);
                return;
            }
            if (turn(apex, right(right), left(portal)) < 0) {
                goTo(right(right), right);
                return;
            }
            right = turn(apex, right(right), right(portal)) >= 0 ? portal : right;
            left = turn(apex, left(left), left(portal)) <= 0 ? portal : left;
        }
        goTo(goal, portals.length);
    }

    private void goTo(Vector3fc corner, int portalOfCorner) {
        for (int portal = passed; portal < portalOfCorner; portal++) {
            int edge = portals[portal];
            if (!polygons.isLevel(Polygons.polygonOf(edge)) || !polygons.isLevel(polygons.neighbour(edge))) {
                double toLeft = turn(apex, corner, left(portal));
                double toRight = turn(apex, corner, right(portal));
                add(polygons.along(edge, toLeft == toRight ? 0 : toLeft / (toLeft - toRight)));
            }
        }
        add(corner);
        apex = corner;
        passed = portalOfCorner + 1;
    }

    private void add(Vector3fc point) {
        if (Polygons.distance(point, points.get(points.size() - 1)) > 0) {
            points.add(point);
        }
    }

    private Vector3fc left(int portal) {
        return portal == portals.length ? goal : polygons.start(portals[portal]);
    }

    private Vector3fc right(int portal) {
        return portal == portals.length ? goal : polygons.end(portals[portal]);
    }
}
