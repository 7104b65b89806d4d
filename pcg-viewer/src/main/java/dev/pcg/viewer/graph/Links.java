package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the line of each link of a graph, in the graph's own coordinates. */
record Links(RoomGraph graph, NodePlaces places) {
    private static final float BOW = 16;
    private static final int MOST_TURNS = 12;
    /** In a larger graph, links do not look for nodes to bend round. */
    private static final int MOST_DODGED = 100;

    /**
     * A long link takes the lane that was left for it. Others between the same two rooms bow apart, and one that would
     * run through a node bows round it.
     */
    List<Curve> curves() {
        List<Box> boxes =
                graph.nodes().stream().map(node -> places.boxOf(node.id())).toList();
        Map<List<Integer>, Integer> parallels = new HashMap<>();
        List<Curve> curves = new ArrayList<>();
        for (RoomGraph.Edge edge : graph.edges()) {
            List<Integer> pair = List.of(Math.min(edge.from(), edge.to()), Math.max(edge.from(), edge.to()));
            int turn = parallels.merge(pair, 1, Integer::sum) - 1;
            Curve curve = places.laneBetween(boxes.get(edge.from()), boxes.get(edge.to()))
                    .filter(lane -> turn == 0)
                    .map(Curve::past)
                    .orElseGet(() -> bowed(edge, boxes, turn));
            for (int more = 1;
                    more <= MOST_TURNS && boxes.size() <= MOST_DODGED && isBlocked(curve, edge, boxes);
                    more++) {
                Curve other = bowed(edge, boxes, turn + more);
                curve = isBlocked(other, edge, boxes) ? curve : other;
            }
            curves.add(curve);
        }
        return curves;
    }

    /** Turn 0 is straight, and later ones bow further to each side in turn. */
    private static Curve bowed(RoomGraph.Edge edge, List<Box> boxes, int turn) {
        int steps = (turn + 1) / 2 * (turn % 2 == 0 ? -1 : 1) * (edge.from() < edge.to() ? 1 : -1);
        return Curve.bowed(
                NodePlaces.middleOf(boxes.get(edge.from())), NodePlaces.middleOf(boxes.get(edge.to())), steps * BOW);
    }

    /** To clip a node's corner hides nothing. */
    private static boolean isBlocked(Curve curve, RoomGraph.Edge edge, List<Box> boxes) {
        return IntStream.range(0, boxes.size())
                .anyMatch(node -> node != edge.from()
                        && node != edge.to()
                        && curve.passes(boxes.get(node).inset(6, 5)));
    }
}
