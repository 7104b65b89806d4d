package dev.pcg.game.engine.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

/** The controls of menus. They cannot be rebound, so nobody can be locked out of the options. */
public enum MenuKey {
    UP(GLFW_KEY_UP, "pad:dpad-up", "pad:left-y-"),
    DOWN(GLFW_KEY_DOWN, "pad:dpad-down", "pad:left-y+"),
    LEFT(GLFW_KEY_LEFT, "pad:dpad-left", ""),
    RIGHT(GLFW_KEY_RIGHT, "pad:dpad-right", ""),
    CHOOSE(GLFW_KEY_ENTER, "pad:a", ""),
    BACK(GLFW_KEY_ESCAPE, "pad:b", "pad:start"),
    PAUSE(GLFW_KEY_ESCAPE, "pad:start", ""),
    CLEAR(GLFW_KEY_BACKSPACE, "pad:x", "");

    final int key;

    private final String button;
    private final String otherButton;

    MenuKey(int key, String button, String otherButton) {
        this.key = key;
        this.button = button;
        this.otherButton = otherButton;
    }

    /** While it is held. */
    boolean repeats() {
        return compareTo(RIGHT) <= 0;
    }

    boolean isOnPad(String control) {
        return control.equals(button) || control.equals(otherButton);
    }
}
