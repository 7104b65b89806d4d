package dev.pcg.game.mode.raid.rules.place;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.NavGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level's navigation graph, with its edges cut short so that a waypoint is always near, and each door on one edge. */
public final class Waypoints {
    public static final int NONE = -1;

    /** An edge that a prop still blocks counts as so many metres longer. */
    private static final double BLOCKED_DETOUR = 40;

    /** Of the nearest, so many are tried for one that is in sight. */
    private static final int MOST_TRIED = 40;

    record Edge(int to, double length, int door) {}

    final World world;
    final Doors doors;
    final Vector3d[] points;
    final Edge[][] edges;

    /** The radius is that of the ship that must fit. */
    public Waypoints(World world, Doors doors, NavGraph graph, double radius) {
        this.world = world;
        this.doors = doors;
        Clearing clearing = new Clearing(world, doors, graph, radius);
        points = clearing.places.toArray(Vector3d[]::new);
        edges = new Edge[points.length][];
        Arrays.setAll(
                edges,
                node -> clearing.neighbours.get(node).stream()
                        .map(other -> new Edge(
                                other,
                                points[node].distance(points[other])
                                        + (clearing.isClear(node, other) ? 0 : BLOCKED_DETOUR),
                                doors.firstOn(points[node], points[other], false)))
                        .toArray(Edge[]::new));
    }

    public int count() {
        return points.length;
    }

    public Vector3dc position(int node) {
        return points[node];
    }

    /** The way along the passage at a waypoint. */
    public Vector3d direction(int node, Vector3d result) {
        return edges[node].length == 0
                ? result.set(0, 0, 1)
                : Directions.between(points[node], points[edges[node][0].to], result);
    }

    /** The nearest on this side of every door that a sphere can reach; or else the nearest in sight; or else {@link #NONE}. */
    public int nearest(Vector3dc point, double radius) {
        int inSight = NONE;
        double passed = -1;
        for (int tries = 0; tries < MOST_TRIED; tries++) {
            int best = NONE;
            double least = Double.POSITIVE_INFINITY;
            for (int node = 0; node < points.length; node++) {
                double square = points[node].distanceSquared(point);
                if (square > passed && square < least) {
                    least = square;
                    best = node;
                }
            }
            if (best == NONE) {
                break;
            }
            passed = least;
            if (doors.firstOn(point, points[best], false) == Doors.NONE && world.isClear(point, points[best], 0)) {
                if (radius == 0 || world.isClear(point, points[best], radius)) {
                    return best;
                }
                // A few more are tried, as a sphere slides round most of what it grazes.
                tries = inSight == NONE ? MOST_TRIED - 6 : tries;
                inSight = inSight == NONE ? best : inSight;
            }
        }
        return inSight;
    }

    /** The waypoints that are joined to one without passing a door. The doors that part them from the rest are added to a list. */
    public BitSet enclosure(int start, List<Integer> boundary) {
        BitSet inside = new BitSet();
        List<Integer> open = new ArrayList<>(List.of(start));
        inside.set(start);
        while (!open.isEmpty()) {
            for (Edge edge : edges[open.remove(open.size() - 1)]) {
                if (edge.door != Doors.NONE) {
                    if (!boundary.contains(edge.door)) {
                        boundary.add(edge.door);
                    }
                } else if (!inside.get(edge.to)) {
                    inside.set(edge.to);
                    open.add(edge.to);
                }
            }
        }
        return inside;
    }
}
