package dev.pcg.viewer.graph;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Key;
import dev.pcg.viewer.graph.GraphPainter.Stress;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** A graph in a box, whose nodes can be picked and dragged. Given {@link Changes}, it also adds rooms and links. */
public final class GraphView {
    private static final float LARGEST_FIT = 1.15f;
    private static final float MOST_ZOOM = 2.5f;
    private static final float PORT = 14;
    private static final float LINK_REACH = 7;
    private static final float LEAST_DRAG = 4;

    /** What the mouse asks of a plan. */
    public interface Changes {
        void link(String from, String to);

        /** Returns its id. It is linked to from a room, unless that is empty. */
        String addRoom(String from);

        void splitLink(int link);

        void rename(String id);
    }

    /**
     * What is marked on a graph.
     *
     * @param blamedRoom an id, or empty
     * @param locked the names of a level's rooms that are locked in place
     */
    public record Marks(String blamedRoom, int blamedLink, List<String> locked) {
        public static final Marks NONE = new Marks("", Selection.NO_LINK, List.of());
    }

    private final Ui ui;
    private final Input input;
    private final Selection selection;
    private final NodePlaces places;
    private final Pan pan = new Pan(MOST_ZOOM);
    private final Vector2f grip = new Vector2f();
    private final Vector2f pressedAt = new Vector2f();
    private RoomGraph graph = new RoomGraph(List.of(), List.of());
    /** Those of the links; empty once a node has moved. */
    private List<Curve> lines = List.of();

    private boolean wantsTidying = true;
    private boolean isChanged;
    private String revealed = "";
    private String dragged = "";
    private boolean isLinking;

    public GraphView(Ui ui, Input input, Selection selection) {
        this.ui = ui;
        this.input = input;
        this.selection = selection;
        places = new NodePlaces(ui.canvas());
    }

    public RoomGraph graph() {
        return graph;
    }

    /** If the graph is an edit of the last one, the nodes of that stay where they are. */
    public void show(RoomGraph other, boolean isEdit) {
        long known =
                other.nodes().stream().filter(node -> places.knows(node.id())).count();
        wantsTidying |= 2 * known < other.nodes().size()
                || 2 * other.nodes().size() <= graph.nodes().size()
                || (!isEdit && !other.shape().equals(graph.shape()));
        isChanged |= !other.equals(graph);
        graph = other;
    }

    public void tidy() {
        wantsTidying = true;
    }

    /** A room under a new name stays where it is. */
    public void copyPlace(String id, String other) {
        put(other, new Vector2f(places.boxOf(id).middleX(), places.boxOf(id).middleY()));
    }

    /** A new room finds its own place, though an earlier one may have had its id. */
    public void forgetPlace(String id) {
        places.forget(id);
    }

    public void draw(Box box, Marks marks, @Nullable Changes changes) {
        frame(box);
        List<Box> boxes = graph.nodes().stream()
                .map(node -> pan.onScreen(places.boxOf(node.id())))
                .toList();
        List<Curve> curves = curves();
        boolean isOver = ui.isOver(box);
        int node = isOver ? nodeUnder(boxes, changes != null) : -1;
        int edge = isOver && node < 0 && dragged.isEmpty() ? edgeUnder(curves) : -1;
        ui.note("graph", box);
        ui.canvas().within(box, () -> paint(box, boxes, curves, node, edge, marks, changes != null));
        if (isOver && dragged.isEmpty() && (node >= 0 || edge >= 0)) {
            ui.help(
                    box,
                    node >= 0
                            ? describe(graph.nodes().get(node))
                            : describe(graph.edges().get(edge)));
        }
        boolean isPressed = isOver && input.pressed() == GLFW.GLFW_MOUSE_BUTTON_LEFT;
        if (isPressed) {
            press(node, edge, node >= 0 && portOf(boxes.get(node)).contains(input.mouse()), changes);
        } else if (!dragged.isEmpty()) {
            drag(isOver, node, changes);
        }
        pan.steer(input, isOver, isPressed && node < 0 && edge < 0 && !input.doubleClicked());
    }

    private void frame(Box box) {
        boolean isResized = pan.moveTo(box);
        if (wantsTidying) {
            places.tidy(graph, box);
        } else if (isChanged) {
            places.placeNew(graph);
        }
        Box extent = places.extent(graph);
        if (wantsTidying || ((isChanged || isResized) && !pan.isUsers() && !pan.showsAll(extent))) {
            pan.fit(extent, LARGEST_FIT);
        }
        lines = wantsTidying || isChanged ? List.of() : lines;
        wantsTidying = false;
        isChanged = false;
        int selected = selection.room().equals(revealed) ? -1 : graph.nodeOf(selection.room());
        if (selected >= 0 && dragged.isEmpty()) {
            pan.reveal(places.boxOf(graph.nodes().get(selected).id()));
        }
        revealed = selection.room();
    }

    private void paint(
            Box box, List<Box> boxes, List<Curve> curves, int hovered, int hoveredEdge, Marks marks, boolean hasPorts) {
        GraphPainter painter = new GraphPainter(ui.canvas(), pan.zoom());
        int selected = graph.nodeOf(selection.room());
        Set<Key> keys = new HashSet<>(
                selected < 0 ? List.of() : graph.nodes().get(selected).keys());
        graph.edges().stream().filter(edge -> edge.number() == selection.link()).forEach(edge -> keys.add(edge.key()));
        for (int i = 0; i < curves.size(); i++) {
            RoomGraph.Edge edge = graph.edges().get(i);
            Stress stress = stressOf(
                    edge.number() == selection.link(),
                    edge.key() != null && keys.contains(edge.key()),
                    i == hoveredEdge);
            painter.link(edge, curves.get(i), stress, edge.number() == marks.blamedLink);
            Vector2f middle = curves.get(i).at(0.5f);
            ui.note("link " + idOf(edge.from()) + " " + idOf(edge.to()), Box.around(middle.x, middle.y, 2, 2));
        }
        int source = isLinking ? graph.nodeOf(dragged) : -1;
        if (source >= 0) {
            Box start = boxes.get(source);
            ui.canvas()
                    .line(
                            2,
                            WidgetColours.ACCENT,
                            start.middleX(),
                            start.middleY(),
                            input.mouse().x(),
                            input.mouse().y());
            if (hovered < 0) {
                RoomGraph.Node ghost = new RoomGraph.Node("new room", "", WidgetColours.ACCENT, List.of(), "");
                painter.node(
                        ghost,
                        Box.around(input.mouse().x(), input.mouse().y(), 70 * pan.zoom(), start.height()),
                        Stress.NONE,
                        false,
                        false);
            }
        }
        Set<Integer> locked = marks.locked.stream().map(graph::nodeOf).collect(Collectors.toSet());
        for (int i = 0; i < boxes.size(); i++) {
            RoomGraph.Node node = graph.nodes().get(i);
            if (boxes.get(i).overlaps(box)) {
                Stress stress = stressOf(i == selected, node.keys().stream().anyMatch(keys::contains), i == hovered);
                painter.node(node, boxes.get(i), stress, node.id().equals(marks.blamedRoom), locked.contains(i));
                ui.note("node " + node.id(), boxes.get(i));
                if (hasPorts && !isLinking && (i == selected || i == hovered)) {
                    painter.port(portOf(boxes.get(i)), portOf(boxes.get(i)).contains(input.mouse()));
                    ui.note("port " + node.id(), portOf(boxes.get(i)));
                }
            }
        }
    }

    private void press(int node, int edge, boolean isOnPort, @Nullable Changes changes) {
        pressedAt.set(input.mouse());
        Vector2f place = pan.inDrawing(input.mouse());
        if (changes != null && input.doubleClicked() && !isOnPort) {
            if (node >= 0) {
                changes.rename(idOf(node));
            } else if (edge >= 0) {
                changes.splitLink(graph.edges().get(edge).number());
            } else {
                put(changes.addRoom(""), place);
            }
        } else if (node >= 0) {
            dragged = idOf(node);
            isLinking = changes != null && (isOnPort || input.shift());
            grip.set(places.boxOf(dragged).middleX(), places.boxOf(dragged).middleY())
                    .sub(place);
            selection.selectRoom(dragged);
        } else {
            selection.selectLink(
                    edge < 0 ? Selection.NO_LINK : graph.edges().get(edge).number());
        }
    }

    /** A click on a port with no drag adds a room too, in a place of its own choosing. */
    private void drag(boolean isOver, int node, @Nullable Changes changes) {
        Vector2f place = pan.inDrawing(input.mouse());
        boolean hasMoved = pressedAt.distance(input.mouse()) > LEAST_DRAG;
        if (!isLinking && hasMoved && isOver) {
            places.put(dragged, place.x + grip.x, place.y + grip.y);
            lines = List.of();
            pressedAt.set(Float.MAX_VALUE);
        }
        if (input.isButtonDown(GLFW.GLFW_MOUSE_BUTTON_LEFT)) {
            return;
        }
        if (isLinking && isOver && changes != null) {
            if (!hasMoved) {
                changes.addRoom(dragged);
            } else if (node < 0) {
                put(changes.addRoom(dragged), place);
            } else if (!idOf(node).equals(dragged)) {
                changes.link(dragged, idOf(node));
            }
        }
        dragged = "";
        isLinking = false;
    }

    private List<Curve> curves() {
        lines = lines.isEmpty() ? new Links(graph, places).curves() : lines;
        return lines.stream()
                .map(line -> new Curve(line.points().stream()
                        .<Vector2fc>map(point -> new Vector2f(pan.x(point.x()), pan.y(point.y())))
                        .toList()))
                .toList();
    }

    private int nodeUnder(List<Box> boxes, boolean hasPorts) {
        for (int node = boxes.size() - 1; node >= 0; node--) {
            if (boxes.get(node).contains(input.mouse())
                    || (hasPorts && portOf(boxes.get(node)).contains(input.mouse()))) {
                return node;
            }
        }
        return -1;
    }

    private int edgeUnder(List<Curve> curves) {
        return IntStream.range(0, curves.size())
                .filter(edge -> curves.get(edge).distanceTo(input.mouse()) < LINK_REACH)
                .boxed()
                .min(Comparator.comparingDouble(edge -> curves.get(edge).distanceTo(input.mouse())))
                .orElse(-1);
    }

    /** A node that is already there stays, as the change that was to bring this one has then been refused. */
    private void put(String id, Vector2f place) {
        if (graph.nodes().stream().noneMatch(node -> node.id().equals(id))) {
            places.put(id, place.x, place.y);
        }
    }

    private static Box portOf(Box node) {
        return Box.around(node.right() + 2, node.bottom() - 2, PORT, PORT);
    }

    private static Stress stressOf(boolean isSelected, boolean isRelated, boolean isHovered) {
        return isSelected ? Stress.SELECTED : isRelated ? Stress.RELATED : isHovered ? Stress.HOVERED : Stress.NONE;
    }

    private String idOf(int node) {
        return graph.nodes().get(node).id();
    }

    private static String describe(RoomGraph.Node node) {
        return node.id() + ": " + node.role()
                + node.keys().stream()
                        .map(key -> "\nholds the key " + key.name())
                        .collect(Collectors.joining());
    }

    private String describe(RoomGraph.Edge edge) {
        return Names.of(edge.kind()) + " from " + idOf(edge.from()) + " to " + idOf(edge.to())
                + (edge.key() == null ? "" : "\nneeds the key " + edge.key().name());
    }
}
