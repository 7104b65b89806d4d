package dev.pcg.game.mode.raid.rules.place;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far each waypoint is from one goal, and which comes next, so that any number of ships can make for it or run from it. */
public final class FlowField {
    private static final int MOST_SKIPPED = 6;

    /** A ship this near its waypoint goes on to the next, even if it would graze something. */
    private static final double ARRIVED = 1.6;

    private final Waypoints waypoints;
    private final Doors.Traveller traveller;
    private final double[] metres;
    private final int[] next;
    private final int[] queue;
    private final boolean[] isQueued;
    private final Vector3d goal = new Vector3d();

    public FlowField(Waypoints waypoints, Doors.Traveller traveller) {
        this.waypoints = waypoints;
        this.traveller = traveller;
        metres = new double[waypoints.count()];
        next = new int[waypoints.count()];
        queue = new int[waypoints.count() + 1];
        isQueued = new boolean[waypoints.count()];
        Arrays.fill(metres, Double.POSITIVE_INFINITY);
        Arrays.fill(next, Waypoints.NONE);
    }

    /** Waypoints further away than the range count as out of reach. */
    public FlowField spread(Vector3dc to, double range) {
        goal.set(to);
        Arrays.fill(metres, Double.POSITIVE_INFINITY);
        Arrays.fill(next, Waypoints.NONE);
        int start = waypoints.nearest(to, 0);
        if (start == Waypoints.NONE) {
            return this;
        }
        metres[start] = to.distance(waypoints.points[start]);
        queue[0] = start;
        for (int head = 0, tail = 1; head != tail; head = (head + 1) % queue.length) {
            int node = queue[head];
            isQueued[node] = false;
            for (Waypoints.Edge edge : waypoints.edges[node]) {
                int other = edge.to();
                double far = metres[node]
                        + edge.length()
                        + (edge.door() == Doors.NONE
                                ? 0
                                : waypoints.doors.toll(edge.door(), waypoints.points[other], traveller));
                if (far < metres[other] && far < range) {
                    metres[other] = far;
                    next[other] = node;
                    if (!isQueued[other]) {
                        isQueued[other] = true;
                        queue[tail] = other;
                        tail = (tail + 1) % queue.length;
                    }
                }
            }
        }
        return this;
    }

    /** Infinite if there is no way. */
    public double metres(int node) {
        return node == Waypoints.NONE ? Double.POSITIVE_INFINITY : metres[node];
    }

    public double metresFrom(Vector3dc point) {
        return metres(waypoints.nearest(point, 0));
    }

    /** {@link Waypoints#NONE} at the last. */
    public int next(int node) {
        return next[node];
    }

    /**
     * Finds the furthest point on the way to the goal that a ship can fly straight to.
     *
     * @param last what this returned for that ship before, or {@link Waypoints#NONE}; keeping to it stops it dithering
     * @param heading set to the point, unless there is no way
     * @return the ship's waypoint, or {@link Waypoints#NONE} if there is no way
     */
    public int follow(Vector3dc from, double radius, int last, Vector3d heading) {
        int node = rejoin(from, radius, last);
        if (metres(node) == Double.POSITIVE_INFINITY) {
            return Waypoints.NONE;
        }
        for (int skipped = 0; skipped < MOST_SKIPPED && next[node] != Waypoints.NONE; skipped++) {
            if (from.distance(waypoints.points[node]) > ARRIVED
                    && !isOpen(from, waypoints.points[next[node]], radius)) {
                break;
            }
            node = next[node];
        }
        boolean isLast = next[node] == Waypoints.NONE;
        boolean arrives = isLast && (from.distance(waypoints.points[node]) < ARRIVED || isOpen(from, goal, radius / 2));
        heading.set(arrives ? goal : waypoints.points[node]);
        return node;
    }

    /** As {@link #follow}, but away from the goal, until it is cornered. */
    public int flee(Vector3dc from, double radius, int last, Vector3d heading) {
        int node = rejoin(from, radius, last);
        if (node == Waypoints.NONE) {
            return node;
        }
        for (int skipped = 0; skipped < MOST_SKIPPED / 2; skipped++) {
            int best = node;
            for (Waypoints.Edge edge : waypoints.edges[node]) {
                if (metres[edge.to()] > metres[best] && isOpen(from, waypoints.points[edge.to()], radius)) {
                    best = edge.to();
                }
            }
            node = best;
        }
        heading.set(waypoints.points[node]);
        return node;
    }

    private int rejoin(Vector3dc from, double radius, int last) {
        boolean holds = last != Waypoints.NONE
                && metres[last] < Double.POSITIVE_INFINITY
                && isOpen(from, waypoints.points[last], radius / 2);
        return holds ? last : waypoints.nearest(from, radius);
    }

    private boolean isOpen(Vector3dc from, Vector3dc to, double radius) {
        return waypoints.doors.isWayOpen(from, to, radius, traveller);
    }
}
