package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.check.Fault;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.Painting;
import dev.pcg.viewer.edit.RoomChanges;
import dev.pcg.viewer.edit.Trouble;
import dev.pcg.viewer.graph.Badges;
import dev.pcg.viewer.graph.Pan;
import dev.pcg.viewer.graph.Selection;
import dev.pcg.viewer.overlay.LevelOverlays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The level from above, one floor at a time. The mouse picks and drags rooms on it, or paints. */
public final class MapView implements AutoCloseable {
    private static final float MOST_ZOOM = 48;
    private static final float LARGEST_FIT = 18;
    /** A level that has shrunk to less than this share of the view is fitted again. */
    private static final float SMALLEST_SHARE = 0.4f;

    private static final float NAME_SIZE = 11;
    private static final float NAME_HEIGHT = 16;
    private static final float BADGE = 16;

    private final Ui ui;
    private final Canvas canvas;
    private final Input input;
    private final EditedLevel piece;
    private final Selection selection;
    private final RoomChanges rooms;
    private final Painting painting;
    private final Strokes strokes;
    private final Pan pan = new Pan(MOST_ZOOM);
    private @Nullable Chart chart;
    private @Nullable RoomDrag drag;
    private boolean wantsFit = true;
    private boolean isNew;
    private int floor;
    private List<Object> revealed = List.of();

    public MapView(Ui ui, Input input, EditedLevel piece, Selection selection, RoomChanges rooms, Painting painting) {
        this.ui = ui;
        canvas = ui.canvas();
        this.input = input;
        this.piece = piece;
        this.selection = selection;
        this.rooms = rooms;
        this.painting = painting;
        strokes = new Strokes(input, painting);
    }

    public void fit() {
        wantsFit = true;
    }

    public int floor() {
        return floor;
    }

    public int floors() {
        return chart == null ? 1 : chart.floors();
    }

    public void showFloor(int other) {
        floor = Math.max(0, Math.min(floors() - 1, other));
    }

    /** Why the room that is being dragged cannot lie where it is held; empty if it can, or none is. */
    public String refusal() {
        return drag == null ? "" : drag.refusal();
    }

    /** Lets go of a dragged room where it was; false if none is held. */
    public boolean cancelDrag() {
        boolean wasHeld = drag != null;
        drag = null;
        return wasHeld;
    }

    /** The level that was last drawn. */
    public Optional<Level> shown() {
        return Optional.ofNullable(chart).map(Chart::level);
    }

    public void draw(Box box) {
        boolean isOver = ui.isOver(box) && !ui.coversMouse();
        if (drag != null) {
            drag.follow(input.mouse(), pan.zoom());
        }
        Chart shown =
                chartOf(Optional.ofNullable(drag).flatMap(RoomDrag::preview).orElse(piece.level()));
        frame(shown, box);
        Optional<Room> hovered = isOver && drag == null && !painting.isOn()
                ? shown.roomAt(pan.inDrawing(input.mouse()), floor)
                : Optional.empty();
        ui.note("map", box);
        ui.note("map origin", new Box(pan.x(0), pan.y(0), pan.zoom(), 0));
        canvas.within(box, () -> {
            shown.draw(pan, box, floor);
            hovered.ifPresent(room -> shown.outline(room, pan, new Vector2i(), 1.5f, WidgetColours.FAINT));
            drawRooms(shown, box, hovered);
            drawFaults();
            if (painting.isOn()) {
                drawPaintMarks();
                strokes.follow(canvas, pan, isOver, floor);
            }
        });
        boolean isPressed = isOver && input.pressed() == GLFW.GLFW_MOUSE_BUTTON_LEFT && !painting.isOn();
        if (isPressed) {
            selection.selectRoom(hovered.map(LevelOverlays::titleOf).orElse(""));
            drag = hovered.isPresent() ? new RoomDrag(rooms, input.mouse()) : null;
        } else if (drag != null && !input.isButtonDown(GLFW.GLFW_MOUSE_BUTTON_LEFT)) {
            drag.drop();
            drag = null;
        }
        pan.steer(input, isOver && drag == null && !strokes.isUnderWay(), isPressed && hovered.isEmpty());
    }

    @Override
    public void close() {
        Optional.ofNullable(chart).ifPresent(Chart::close);
        chart = null;
    }

    @SuppressWarnings(
            "ReferenceEquality") // Each layout makes a new level, and comparing them would cost more than drawing.
    private Chart chartOf(PlannedLevel level) {
        Chart old = chart;
        if (old != null && old.level() == level) {
            return old;
        }
        Chart made = level instanceof DungeonLevel dungeon
                ? new TileChart(canvas, dungeon, piece.isUnpainted() ? piece.paint() : List.of())
                : new CaveChart(canvas, (CaveLevel) level);
        if (old != null) {
            follow(old, made);
            old.close();
        }
        chart = made;
        isNew = true;
        showFloor(floor);
        return made;
    }

    /** A map that grows to the north or west renumbers its tiles, but most of its rooms should stay put on the screen. */
    private void follow(Chart old, Chart made) {
        Map<String, Box> before = new HashMap<>();
        old.level().rooms().forEach(room -> before.put(LevelOverlays.titleOf(room), old.boxOf(room)));
        Map<Vector2fc, Integer> shifts = new LinkedHashMap<>();
        for (Room room : made.level().rooms()) {
            Box was = before.get(LevelOverlays.titleOf(room));
            Box now = made.boxOf(room);
            boolean isMoved = drag != null && rooms.selected().contains(LevelOverlays.titleOf(room));
            if (was != null && was.width() == now.width() && was.height() == now.height() && !isMoved) {
                shifts.merge(new Vector2f(now.x() - was.x(), now.y() - was.y()), 1, Integer::sum);
            }
        }
        shifts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> 3 * most.getValue() >= before.size())
                .ifPresent(most -> pan.follow(most.getKey().x(), most.getKey().y()));
    }

    private void frame(Chart shown, Box box) {
        isNew |= pan.moveTo(box);
        Box extent = shown.extent();
        Box drawn = pan.onScreen(extent);
        boolean isSmall = Math.max(drawn.width() / box.width(), drawn.height() / box.height()) < SMALLEST_SHARE;
        boolean isBusy = drag != null || strokes.isUnderWay();
        if (wantsFit || (isNew && !isBusy && !pan.isUsers() && (isSmall || !pan.showsAll(extent)))) {
            pan.fit(extent, LARGEST_FIT);
        }
        wantsFit = false;
        isNew &= isBusy;
        List<Room> selected = selection.roomsIn(shown.level());
        Optional<Vector3ic> blamed = piece.trouble().map(Trouble::tile);
        List<Object> wanted =
                List.of(selection.room(), selected.stream().map(shown::floorOf).toList(), blamed.map(Vector3ic::z));
        if (!wanted.equals(revealed) && !isBusy) {
            selected.stream().findFirst().ifPresent(room -> {
                floor = shown.floorOf(room);
                pan.reveal(shown.boxOf(room));
            });
            blamed.ifPresent(tile -> showFloor(tile.z()));
        }
        revealed = wanted;
    }

    private void drawRooms(Chart shown, Box view, Optional<Room> hovered) {
        List<Room> selected = selection.roomsIn(shown.level());
        List<String> locked = piece.locked();
        Set<Integer> signed = shown.roomsWithSigns();
        String blamed = piece.trouble().map(Trouble::room).orElse("");
        for (Room room : shown.level().rooms()) {
            Box box = pan.onScreen(shown.boxOf(room));
            String name = LevelOverlays.titleOf(room);
            if (shown.floorOf(room) != floor || !box.overlaps(view)) {
                continue;
            }
            boolean isSelected = selected.contains(room);
            if (isSelected || locked.contains(name) || name.equals(blamed)) {
                int colour = name.equals(blamed)
                        ? WidgetColours.ERROR
                        : isSelected ? WidgetColours.TEXT : WidgetColours.WARNING;
                shown.outline(room, pan, new Vector2i(), 2, colour);
            }
            if (isSelected && drag != null && !drag.refusal().isEmpty()) {
                shown.outline(room, pan, drag.moved(), 2, WidgetColours.ERROR);
            }
            if (!painting.isOn()) {
                drawName(
                        name,
                        box,
                        signed.contains(room.id()),
                        isSelected || hovered.equals(Optional.of(room)),
                        locked.contains(name));
            }
            ui.note("room " + name, box);
        }
    }

    /** In the middle, or above a sign that stands there. One that does not fit is left out, unless it is asked for. */
    private void drawName(String name, Box room, boolean hasSign, boolean isWanted, boolean isLocked) {
        float width = canvas.width(name, NAME_SIZE) + 8;
        if (isWanted || isLocked || (width <= room.width() + 3 * pan.zoom() && room.height() >= NAME_HEIGHT)) {
            float above = hasSign ? NAME_HEIGHT + 0.5f * pan.zoom() : 0;
            Box box = Box.around(room.middleX(), room.middleY() - above, width, NAME_HEIGHT - 2);
            canvas.fill(box, 4, WidgetColours.faded(WidgetColours.BACKGROUND, isWanted ? 0.9 : 0.5));
            canvas.text(name, box, 0.5f, NAME_SIZE, WidgetColours.TEXT);
            if (isLocked) {
                new Badges(canvas).pin(box.x() - BADGE / 2 + 2, box.middleY(), BADGE);
            }
        }
    }

    private void drawFaults() {
        piece.trouble()
                .map(Trouble::tile)
                .filter(tile -> tile.z() == floor)
                .ifPresent(tile -> ring(tile.x() + 0.5f, tile.y() + 0.5f));
        if (piece.level() instanceof DungeonLevel level && drag == null) {
            for (Fault fault : piece.faults().orElse(List.of())) {
                if (level.relief().floorOf(fault.point()) == floor) {
                    ui.help(
                            ring(
                                    fault.point().x() / level.cellSize(),
                                    fault.point().z() / level.cellSize()),
                            fault.message());
                }
            }
        }
    }

    private Box ring(float x, float y) {
        float size = Math.max(22, 2.2f * pan.zoom());
        Box box = Box.around(pan.x(x), pan.y(y), size, size);
        canvas.stroke(box, size / 2, 6, WidgetColours.faded(WidgetColours.ERROR, 0.3));
        canvas.stroke(box, size / 2, 2, WidgetColours.ERROR);
        new Badges(canvas).fault(box.right(), box.y(), BADGE);
        ui.note("fault", box);
        return box;
    }

    /** A corner on each painted tile tells it from the generator's. */
    private void drawPaintMarks() {
        float side = Math.max(3, 0.35f * pan.zoom());
        for (Paint paint : piece.paint()) {
            float x = pan.x(paint.x());
            float y = pan.y(paint.y());
            if (paint.floor() == floor) {
                canvas.polygon(WidgetColours.ACCENT, x, y, x + side, y, x, y + side);
            }
        }
    }
}
