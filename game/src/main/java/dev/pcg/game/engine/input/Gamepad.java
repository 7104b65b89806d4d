package dev.pcg.game.engine.input;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_1;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;
import static org.lwjgl.glfw.GLFW.glfwJoystickIsGamepad;

import java.util.Arrays;
import org.lwjgl.glfw.GLFWGamepadState;

/** The sticks and buttons of whichever gamepad is plugged in. */
public final class Gamepad {
    private static final int AXES = GLFW_GAMEPAD_AXIS_LAST + 1;

    private final GLFWGamepadState state = GLFWGamepadState.create();
    private final float[] axes = new float[AXES];
    private final boolean[] buttons = new boolean[GLFW_GAMEPAD_BUTTON_LAST + 1];

    public void poll(double deadZone) {
        for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
            if (glfwJoystickIsGamepad(pad) && glfwGetGamepadState(pad, state)) {
                take(state, deadZone);
                return;
            }
        }
        Arrays.fill(axes, 0);
        Arrays.fill(buttons, false);
    }

    /** A stick's dead zone is round, and the rest of its travel is stretched so that it starts from nothing. */
    void take(GLFWGamepadState raw, double deadZone) {
        for (int axis = 0; axis < AXES; axis++) {
            boolean trigger = axis >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
            double value = trigger ? (raw.axes(axis) + 1) / 2 : raw.axes(axis);
            double push = trigger ? value : Math.hypot(value, raw.axes(axis ^ 1));
            axes[axis] =
                    push <= deadZone ? 0 : (float) (value / push * Math.min(1, (push - deadZone) / (1 - deadZone)));
        }
        for (int button = 0; button < buttons.length; button++) {
            buttons[button] = raw.buttons(button) == GLFW_PRESS;
        }
    }

    float axis(int axis) {
        return axes[axis];
    }

    boolean isDown(int button) {
        return buttons[button];
    }
}
