package dev.pcg.viewer.camera;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;

/** Tells drags from clicks, among the presses that start in the view. */
public final class Gestures {
    /** A press that moves less than this many points is a click. */
    private static final float CLICK_SLACK = 4;

    public enum Gesture {
        NONE,
        TURN,
        SLIDE,
        CLICK
    }

    private final Input input;
    private int button = Input.NONE;
    private float travel;

    public Gestures(Input input) {
        this.input = input;
    }

    /** Whether the mouse is in the view, and over no widget. */
    public boolean isFree(Ui ui, Box view) {
        return !ui.coversMouse() && view.contains(input.mouse());
    }

    /** What the mouse did in this frame. */
    public Gesture read(Ui ui, Box view, boolean shiftSlides) {
        boolean left = button == GLFW_MOUSE_BUTTON_LEFT;
        boolean dragged = button != Input.NONE && input.motion().length() > 0;
        travel += input.motion().length();
        if (input.pressed() != Input.NONE && isFree(ui, view)) {
            button = input.pressed();
            travel = 0;
        } else if (input.released() != Input.NONE) {
            button = Input.NONE;
            if (left && travel < CLICK_SLACK) {
                return Gesture.CLICK;
            }
        }
        return !dragged ? Gesture.NONE : !left || (shiftSlides && input.shift()) ? Gesture.SLIDE : Gesture.TURN;
    }
}
