package dev.pcg.game.combat.enemy;

import dev.pcg.game.engine.sim.World;
import dev.pcg.level.KeyColour;
import dev.pcg.level.NavGraph;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far each waypoint of a level's navigation graph is from the player, so that any enemy can follow it to them. */
final class FlowField {
    /** They give up on a player who is further than this. */
    private static final double RANGE = 130;

    private final World world;
    private final Vector3d[] nodes;
    private final NavGraph.Edge[][] edges;
    private final double[] metres;
    private final boolean[] changed;

    FlowField(World world, NavGraph graph) {
        this.world = world;
        nodes = IntStream.range(0, graph.nodeCount())
                .mapToObj(node -> new Vector3d(graph.position(node)))
                .toArray(Vector3d[]::new);
        edges = IntStream.range(0, nodes.length)
                .mapToObj(node -> graph.edges(node).toArray(NavGraph.Edge[]::new))
                .toArray(NavGraph.Edge[][]::new);
        metres = new double[nodes.length];
        changed = new boolean[nodes.length];
    }

    /** It passes only the locks whose keys the player holds, a bit for each. */
    void spread(int keys) {
        Vector3dc player = world.position(world.player);
        for (int node = 0; node < nodes.length; node++) {
            changed[node] = nodes[node].distance(player) < RANGE / 2 && world.canSee(player, nodes[node]);
            metres[node] = changed[node] ? nodes[node].distance(player) : RANGE;
        }
        for (boolean again = true; again; ) {
            again = false;
            for (int node = 0; node < nodes.length; node++) {
                again |= changed[node] && spreadFrom(node, keys);
            }
        }
    }

    /** Sets the waypoint that a ship should head for; false if it has lost the scent. */
    boolean follow(Vector3dc from, double radius, Vector3d goal) {
        double least = RANGE;
        for (int node = 0; node < nodes.length; node++) {
            // Its own distance counts for less, so that of two on the same line it picks the further.
            double cost = metres[node] + 0.9 * nodes[node].distance(from);
            if (cost < least && world.isClear(from, nodes[node], radius)) {
                least = cost;
                goal.set(nodes[node]);
            }
        }
        return least < RANGE;
    }

    private boolean spreadFrom(int node, int keys) {
        changed[node] = false;
        boolean any = false;
        for (NavGraph.Edge edge : edges[node]) {
            KeyColour key = edge.key();
            if ((key == null || (keys >> key.ordinal() & 1) != 0) && metres[node] + edge.length() < metres[edge.to()]) {
                metres[edge.to()] = metres[node] + edge.length();
                changed[edge.to()] = true;
                any = true;
            }
        }
        return any;
    }
}
