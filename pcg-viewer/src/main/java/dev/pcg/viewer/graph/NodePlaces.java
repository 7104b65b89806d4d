package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Where each node is drawn, by its id. A node stays where it is while others are added, and is remembered when it goes. */
final class NodePlaces {
    static final float HEIGHT = 22;
    static final float TEXT_SIZE = 12;

    private static final float NARROWEST = 40;
    private static final float WIDEST = 120;
    private static final float PADDING = 14;
    private static final float GAP = 12;
    private static final float LEAST_PITCH = 40;
    private static final float MOST_PITCH = 72;
    private static final float NEW_PITCH = 60;
    private static final float MOST_SPREAD = 1.5f;
    private static final float MARGIN = 14;

    private final Canvas canvas;
    private final Map<String, Vector2f> places = new HashMap<>();
    private final Map<List<Integer>, List<Vector2fc>> lanes = new HashMap<>();
    private final Map<String, Float> widths = new HashMap<>();

    NodePlaces(Canvas canvas) {
        this.canvas = canvas;
    }

    Box boxOf(String id) {
        Vector2f place = places.getOrDefault(id, new Vector2f());
        return Box.around(place.x, place.y, widthOf(id), HEIGHT);
    }

    boolean knows(String id) {
        return places.containsKey(id);
    }

    void put(String id, float x, float y) {
        places.put(id, new Vector2f(x, y));
    }

    /** Forgets a node, whose id may later be that of another room. */
    void forget(String id) {
        places.remove(id);
    }

    /** Around all nodes, with room for their badges. */
    Box extent(RoomGraph graph) {
        Vector2f min = new Vector2f(graph.nodes().isEmpty() ? 0 : Float.MAX_VALUE);
        Vector2f max = new Vector2f(min).negate();
        for (RoomGraph.Node node : graph.nodes()) {
            Box box = boxOf(node.id());
            min.min(new Vector2f(box.x(), box.y()));
            max.max(new Vector2f(box.right(), box.bottom()));
        }
        lanes.values().stream().flatMap(List::stream).forEach(corner -> {
            min.min(corner);
            max.max(corner);
        });
        return new Box(min.x, min.y, max.x - min.x, max.y - min.y).inset(-MARGIN, -MARGIN);
    }

    /** Lays them all out afresh, spread as far as suits a box. */
    void tidy(RoomGraph graph, Box box) {
        Layering layering =
                new Layering(graph, node -> widthOf(graph.nodes().get(node).id()) + GAP);
        DoubleSummaryStatistics across = IntStream.range(0, graph.nodes().size())
                .mapToDouble(layering::across)
                .summaryStatistics();
        float pitch = Math.max(
                LEAST_PITCH,
                Math.min(MOST_PITCH, (box.height() - HEIGHT - 2 * MARGIN) / Math.max(1, layering.rows() - 1)));
        // A graph that is too tall is drawn smaller, which leaves it more width.
        double width = box.width() * Math.max(1, pitch * layering.rows() / box.height());
        double spread = Math.max(1, Math.min(MOST_SPREAD, (width - WIDEST) / (1 + across.getMax() - across.getMin())));
        places.clear();
        for (int node = 0; node < graph.nodes().size(); node++) {
            put(graph.nodes().get(node).id(), (float) (spread * layering.across(node)), pitch * layering.rowOf(node));
        }
        lanes.clear();
        for (List<Integer> nodes : layering.lanes()) {
            List<Vector2fc> lane = nodes.stream()
                    .<Vector2fc>map(node ->
                            new Vector2f((float) (spread * layering.across(node)), pitch * layering.rowOf(node)))
                    .toList();
            lanes.put(keyOf(lane.get(0), lane.get(lane.size() - 1)), lane);
        }
    }

    /** The corners of the lane that was left for a link, for as long as neither of its nodes has moved. */
    Optional<List<Vector2fc>> laneBetween(Box from, Box to) {
        return Optional.ofNullable(lanes.get(keyOf(middleOf(from), middleOf(to))));
    }

    static Vector2fc middleOf(Box box) {
        return new Vector2f(box.middleX(), box.middleY());
    }

    private static List<Integer> keyOf(Vector2fc from, Vector2fc to) {
        return List.of(Math.round(from.x()), Math.round(from.y()), Math.round(to.x()), Math.round(to.y()));
    }

    /** Puts each node that has no place between its neighbours, or below its only one, and then aside until it is clear. */
    void placeNew(RoomGraph graph) {
        for (int node = 0; node < graph.nodes().size(); node++) {
            String id = graph.nodes().get(node).id();
            if (knows(id)) {
                continue;
            }
            List<Vector2f> beside = new ArrayList<>();
            for (RoomGraph.Edge edge : graph.edges()) {
                Vector2f other = places.get(graph.nodes()
                        .get(edge.from() == node ? edge.to() : edge.from())
                        .id());
                if ((edge.from() == node || edge.to() == node) && other != null) {
                    beside.add(other);
                }
            }
            Vector2f wanted = beside.isEmpty()
                    ? new Vector2f(0, extent(graph).bottom() + HEIGHT)
                    : beside.size() == 1
                            ? new Vector2f(beside.get(0)).add(0, NEW_PITCH)
                            : between(beside.get(0), beside.get(1));
            for (int step = 0; step == 0 || isCrowded(graph, id); step++) {
                int aside = (step + 1) / 2 * (step % 2 == 0 ? -1 : 1);
                put(id, wanted.x + GAP * aside, wanted.y);
            }
        }
    }

    /** If one lies close above the other, the lower moves down to make room, with all that is as low. */
    private Vector2f between(Vector2f one, Vector2f other) {
        float apart = Math.abs(one.y - other.y);
        float lower = Math.max(one.y, other.y);
        if (apart > HEIGHT && apart < 2 * NEW_PITCH) {
            places.values().stream()
                    .filter(place -> place.y > lower - HEIGHT)
                    .forEach(place -> place.y += 2 * NEW_PITCH - apart);
        }
        return new Vector2f(one).lerp(other, 0.5f).add(0, apart > HEIGHT ? 0 : NEW_PITCH);
    }

    private boolean isCrowded(RoomGraph graph, String id) {
        Box own = boxOf(id).inset(-GAP, -GAP / 2);
        Predicate<RoomGraph.Node> isOther = node -> !node.id().equals(id) && knows(node.id());
        return graph.nodes().stream()
                .filter(isOther)
                .anyMatch(node -> boxOf(node.id()).overlaps(own));
    }

    private float widthOf(String id) {
        return widths.computeIfAbsent(
                id, text -> Math.max(NARROWEST, Math.min(WIDEST, canvas.width(text, TEXT_SIZE) + PADDING)));
    }
}
