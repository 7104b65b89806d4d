package dev.pcg.game.mode.raid.rules.place;

import dev.pcg.game.engine.sim.World;
import dev.pcg.level.NavGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cuts the edges of a level's navigation graph short, and bends them round any props. The raid's own sites need no
 * bending, but a dungeon that a player brings keeps only enough room for its walker, who is narrower than a ship.
 */
final class Clearing {
    private static final double LONGEST_EDGE = 7;

    /** How far a waypoint is moved, in metres. The least that helps is taken. */
    private static final List<Double> NUDGES = List.of(0.8, 1.6, 2.6);

    /** Edges keep a little more than the ship's radius from anything, where they can. */
    private static final double MARGIN = 1.1;

    private static final int ROUNDS = 2;

    final List<Vector3d> places = new ArrayList<>();
    final List<List<Integer>> neighbours = new ArrayList<>();

    private final World world;
    private final Doors doors;
    private final double radius;

    Clearing(World world, Doors doors, NavGraph graph, double radius) {
        this.world = world;
        this.doors = doors;
        this.radius = radius;
        for (int node = 0; node < graph.nodeCount(); node++) {
            add(new Vector3d(graph.position(node)));
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            int from = node;
            for (NavGraph.Edge edge : graph.edges(node)) {
                if (from < edge.to() || graph.edges(edge.to()).stream().noneMatch(back -> back.to() == from)) {
                    join(from, edge.to(), (int) Math.ceil(edge.length() / LONGEST_EDGE));
                }
            }
        }
        for (int round = 0; round < ROUNDS; round++) {
            List<Integer> blocked = IntStream.range(0, places.size())
                    .filter(node -> neighbours.get(node).stream().anyMatch(other -> !isClear(node, other)))
                    .boxed()
                    .toList();
            if (blocked.isEmpty()) {
                break;
            }
            blocked.forEach(this::nudge);
            blocked.forEach(this::halveBlockedEdges);
        }
    }

    boolean isClear(int node, int other) {
        return world.isClear(places.get(node), places.get(other), radius);
    }

    private int add(Vector3d place) {
        places.add(place);
        neighbours.add(new ArrayList<>());
        return places.size() - 1;
    }

    private void join(int from, int to, int pieces) {
        int last = from;
        for (int piece = 1; piece <= Math.max(1, pieces); piece++) {
            int next = piece < pieces
                    ? add(places.get(from).lerp(places.get(to), (double) piece / pieces, new Vector3d()))
                    : to;
            neighbours.get(last).add(next);
            neighbours.get(next).add(last);
            last = next;
        }
    }

    private void halveBlockedEdges(int node) {
        for (Integer other : List.copyOf(neighbours.get(node))) {
            if (node < other && !isClear(node, other)) {
                neighbours.get(node).remove(other);
                neighbours.get(other).remove(Integer.valueOf(node));
                join(node, other, 2);
                nudge(places.size() - 1);
            }
        }
    }

    /** Moves a waypoint to where the most of its edges are clear. It stays on its side of every door. */
    private void nudge(int node) {
        Vector3d origin = new Vector3d(places.get(node));
        int most = clearEdges(node, origin);
        for (double metres : NUDGES) {
            for (int way = 0; way < 27 && most < neighbours.get(node).size(); way++) {
                Vector3d tried = new Vector3d(way % 3 - 1, Math.floorDiv(way, 3) % 3 - 1, Math.floorDiv(way, 9) - 1);
                tried.mul(metres / Math.max(1, tried.length())).add(origin);
                boolean keepsDoors = neighbours.get(node).stream()
                        .allMatch(other -> doors.firstOn(origin, places.get(other), false)
                                == doors.firstOn(tried, places.get(other), false));
                int clear = keepsDoors ? clearEdges(node, tried) : 0;
                if (clear > most) {
                    most = clear;
                    places.get(node).set(tried);
                }
            }
        }
    }

    private int clearEdges(int node, Vector3dc place) {
        return (int) neighbours.get(node).stream()
                .filter(other -> world.isClear(places.get(other), place, MARGIN * radius))
                .count();
    }
}
