package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.lwjgl.glfw.GLFW;

/** Which part of a flat drawing is in a box on the screen. The wheel zooms it, and a drag moves it. */
public final class Pan {
    private static final double WHEEL_STEP = 1.2;

    private final float mostZoom;
    /** Where the drawing's origin is, from the middle of the box. */
    private final Vector2f origin = new Vector2f();

    private Box box = new Box(0, 0, 1, 1);
    private float zoom = 1;
    private float fittedZoom = 1;
    private boolean isUsers;
    private boolean isDragging;

    public Pan(float mostZoom) {
        this.mostZoom = mostZoom;
    }

    /** Points on the screen to a unit of the drawing. */
    public float zoom() {
        return zoom;
    }

    /** Whether the user has moved it since it was last fitted. */
    public boolean isUsers() {
        return isUsers;
    }

    /** Call this first in each frame; true if the box has another size than before. */
    public boolean moveTo(Box other) {
        boolean isResized = other.width() != box.width() || other.height() != box.height();
        box = other;
        return isResized;
    }

    public float x(float x) {
        return box.middleX() + origin.x + zoom * x;
    }

    public float y(float y) {
        return box.middleY() + origin.y + zoom * y;
    }

    public Box onScreen(Box area) {
        return new Box(x(area.x()), y(area.y()), zoom * area.width(), zoom * area.height());
    }

    public Vector2f inDrawing(Vector2fc point) {
        return new Vector2f(point.x() - x(0), point.y() - y(0)).div(zoom);
    }

    public boolean showsAll(Box area) {
        Box shown = onScreen(area);
        return shown.x() >= box.x()
                && shown.y() >= box.y()
                && shown.right() <= box.right()
                && shown.bottom() <= box.bottom();
    }

    public void fit(Box area, float largestZoom) {
        zoom = Math.max(
                1e-4f, Math.min(largestZoom, Math.min(box.width() / area.width(), box.height() / area.height())));
        fittedZoom = zoom;
        centreOn(area);
        isUsers = false;
    }

    /** Brings an area to the middle if some of it cannot be seen. */
    public void reveal(Box area) {
        if (!showsAll(area)) {
            centreOn(area);
        }
    }

    /** Keeps on the screen where it was a drawing whose parts all got higher coordinates. */
    public void follow(float east, float south) {
        origin.sub(zoom * east, zoom * south);
    }

    /** Follows the wheel and drags. It is grabbed when the left button goes down on nothing. */
    public void steer(Input input, boolean isOver, boolean isGrabbed) {
        if (isDragging && input.motion().lengthSquared() > 0) {
            origin.add(input.motion());
            isUsers = true;
        }
        isDragging = (isDragging && input.released() == Input.NONE)
                || isGrabbed
                || (isOver && input.pressed() > GLFW.GLFW_MOUSE_BUTTON_LEFT);
        if (isOver && input.scroll() != 0) {
            Vector2f under = inDrawing(input.mouse());
            float before = zoom;
            zoom = (float) Math.max(fittedZoom / 3, Math.min(mostZoom, zoom * Math.pow(WHEEL_STEP, input.scroll())));
            origin.add(under.mul(before - zoom));
            isUsers = true;
        }
    }

    private void centreOn(Box area) {
        origin.set(-zoom * area.middleX(), -zoom * area.middleY());
    }
}
