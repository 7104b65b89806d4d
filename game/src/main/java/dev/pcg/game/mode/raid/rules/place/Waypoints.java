package dev.pcg.game.mode.raid.rules.place;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.sim.World;
import dev.pcg.level.NavGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level's navigation graph, with its edges cut short so that a waypoint is always near, and each door on one edge. */
public final class Waypoints {
    public static final int NONE = -1;

    private static final double LONGEST_EDGE = 7;

    /** Of the nearest, so many are tried for one that is in sight. */
    private static final int MOST_TRIED = 40;

    record Edge(int to, double length, int door) {}

    final World world;
    final Doors doors;
    final Vector3d[] points;
    final Edge[][] edges;

    public Waypoints(World world, Doors doors, NavGraph graph) {
        this.world = world;
        this.doors = doors;
        List<Vector3d> places = new ArrayList<>();
        List<List<Edge>> ways = new ArrayList<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            places.add(new Vector3d(graph.position(node)));
            ways.add(new ArrayList<>());
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            int from = node;
            for (NavGraph.Edge edge : graph.edges(node)) {
                if (from < edge.to() || graph.edges(edge.to()).stream().noneMatch(back -> back.to() == from)) {
                    divide(from, edge.to(), places, ways);
                }
            }
        }
        points = places.toArray(Vector3d[]::new);
        edges = ways.stream().map(list -> list.toArray(Edge[]::new)).toArray(Edge[][]::new);
    }

    public int count() {
        return points.length;
    }

    public Vector3dc position(int node) {
        return points[node];
    }

    /** The way along the passage at a waypoint. */
    public Vector3d direction(int node, Vector3d result) {
        return edges[node].length == 0 ? result.set(0, 0, 1) : Directions.between(points[node], points[edges[node][0].to], result);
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

    private void divide(int from, int to, List<Vector3d> places, List<List<Edge>> ways) {
        int pieces = (int) Math.max(1, Math.ceil(places.get(from).distance(places.get(to)) / LONGEST_EDGE));
        int last = from;
        for (int piece = 1; piece <= pieces; piece++) {
            int next = piece == pieces ? to : places.size();
            if (piece < pieces) {
                places.add(places.get(from).lerp(places.get(to), (double) piece / pieces, new Vector3d()));
                ways.add(new ArrayList<>());
            }
            double length = places.get(last).distance(places.get(next));
            int door = doors.firstOn(places.get(last), places.get(next), false);
            ways.get(last).add(new Edge(next, length, door));
            ways.get(next).add(new Edge(last, length, door));
            last = next;
        }
    }
}
