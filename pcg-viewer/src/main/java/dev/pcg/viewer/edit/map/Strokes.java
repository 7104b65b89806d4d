package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.WidgetColours;
import dev.pcg.viewer.edit.Painting;
import dev.pcg.viewer.graph.Pan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Turns the mouse into strokes of paint: a line of tiles along a drag, or with Shift a rectangle when it ends. */
final class Strokes {
    private static final int LONGEST_SIDE = 100;

    private final Input input;
    private final Painting painting;
    /** Where the rectangle began, or where the line has got to. It is on the screen, as the map's numbers may change. */
    private @Nullable Vector2fc from;

    private boolean isRectangle;

    Strokes(Input input, Painting painting) {
        this.input = input;
        this.painting = painting;
    }

    boolean isUnderWay() {
        return from != null;
    }

    void follow(Canvas canvas, Pan pan, boolean isOver, int floor) {
        boolean isPressed = isOver && input.pressed() == GLFW.GLFW_MOUSE_BUTTON_LEFT;
        boolean isWide = painting.brush()
                .filter(brush -> brush.isDoor() || brush.needsName())
                .isEmpty();
        if (isPressed) {
            from = new Vector2f(input.mouse());
            isRectangle = input.shift() && isWide;
        }
        Vector2i here = tileAt(pan, input.mouse());
        Vector2i start = from == null ? here : tileAt(pan, from);
        Vector2i min = new Vector2i(isRectangle ? start : here).min(here);
        Vector2i size = new Vector2i(isRectangle ? start : here)
                .max(here)
                .sub(min)
                .add(1, 1)
                .min(new Vector2i(LONGEST_SIDE));
        if (isOver || from != null) {
            Box box = pan.onScreen(new Box(min.x, min.y, size.x, size.y));
            canvas.fill(box, 0, WidgetColours.faded(WidgetColours.TEXT, 0.18));
            canvas.stroke(box, 0, 1.5f, painting.brush().isPresent() ? WidgetColours.TEXT : WidgetColours.WARNING);
        }
        boolean isReleased = from != null && !input.isButtonDown(GLFW.GLFW_MOUSE_BUTTON_LEFT);
        if (isRectangle && isReleased) {
            painting.stroke(IntStream.range(0, size.x * size.y)
                    .<Vector3ic>mapToObj(i -> new Vector3i(min.x + i % size.x, min.y + i / size.x, floor))
                    .toList());
        } else if (!isRectangle && (isPressed || (from != null && isOver && isWide && !start.equals(here)))) {
            painting.stroke(line(start, here, floor));
            from = new Vector2f(input.mouse());
        }
        from = isReleased ? null : from;
        isRectangle &= from != null;
    }

    /** Each tile shares a side with the last, since nobody can walk between two that meet at a corner. */
    static List<Vector3ic> line(Vector2ic start, Vector2ic end, int floor) {
        int east = Math.abs(end.x() - start.x());
        int south = Math.abs(end.y() - start.y());
        List<Vector3ic> tiles = new ArrayList<>();
        for (int x = 0, y = 0; x + y <= east + south; ) {
            tiles.add(new Vector3i(
                    start.x() + x * Integer.signum(end.x() - start.x()),
                    start.y() + y * Integer.signum(end.y() - start.y()),
                    floor));
            if ((1 + 2L * x) * south < (1 + 2L * y) * east) {
                x++;
            } else {
                y++;
            }
        }
        return tiles;
    }

    private static Vector2i tileAt(Pan pan, Vector2fc point) {
        Vector2f place = pan.inDrawing(point);
        return new Vector2i((int) Math.floor(place.x), (int) Math.floor(place.y));
    }
}
