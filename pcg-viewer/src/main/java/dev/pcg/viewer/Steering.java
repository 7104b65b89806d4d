package dev.pcg.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_D;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_E;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Q;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Keyboard;
import dev.pcg.gl.Ui;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Gestures;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.Scene;
import dev.pcg.viewer.scene.ViewOptions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What the mouse and the held keys do in the view: move the camera, and pick things. */
final class Steering {
    private static final float PICK_RADIUS = 9;
    private static final float FLIGHT_SPEED = 0.35f;
    private static final float ROLL_SPEED = 1.6f;
    /** Places on the keyboard, so that they lie together under the hand on any layout. */
    private static final List<Integer> MOVING_KEYS =
            List.of(GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D, GLFW_KEY_R, GLFW_KEY_F);

    private static final List<Integer> ROLLING_KEYS = List.of(GLFW_KEY_Q, GLFW_KEY_E);

    private final Input input;
    private final Camera camera;
    private final ViewOptions options;
    private final Gestures gestures;

    Steering(Input input, Camera camera, ViewOptions options) {
        this.input = input;
        this.camera = camera;
        this.options = options;
        gestures = new Gestures(input);
    }

    static String help() {
        return "Fly: drag to look, " + names(MOVING_KEYS) + " to move, " + names(ROLLING_KEYS) + " to roll";
    }

    /** Whether a place on the keyboard moves the camera just now. */
    boolean fliesBy(int place) {
        return options.flying && (MOVING_KEYS.contains(place) || ROLLING_KEYS.contains(place));
    }

    /** Returns whether the camera is flying, and so needs another frame. */
    boolean steer(Ui ui, Viewport viewport, Scene scene, float seconds) {
        Box view = viewport.box();
        switch (gestures.read(ui, view, !options.flying)) {
            case TURN -> turn(input.motion());
            case SLIDE ->
                camera.pan(input.motion().x() / view.height(), input.motion().y() / view.height());
            case CLICK -> options.selected = pick(viewport, scene);
            case NONE -> {}
        }
        if (gestures.isFree(ui, view) && input.scroll() != 0) {
            camera.zoom(input.scroll());
        }
        Vector3f way =
                new Vector3f(axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_R, GLFW_KEY_F), axis(GLFW_KEY_S, GLFW_KEY_W));
        float roll = axis(GLFW_KEY_Q, GLFW_KEY_E);
        if (!options.flying || ui.isTyping() || input.control() || (way.length() == 0 && roll == 0)) {
            return false;
        }
        camera.fly(way.mul(seconds * FLIGHT_SPEED * (input.shift() ? 4 : 1)));
        camera.look(new Vector2f(), roll * ROLL_SPEED * seconds);
        return true;
    }

    private void turn(Vector2fc motion) {
        if (options.flying) {
            camera.look(motion, 0);
        } else {
            camera.orbit(motion);
        }
    }

    /** The nearest point under the mouse or, failing that, the nearest box. */
    private Overlay.@Nullable Thing pick(Viewport viewport, Scene scene) {
        Box view = viewport.box();
        Vector3fc origin = viewport.rayThrough(input.mouse()).origin();
        Vector3fc ray = viewport.rayThrough(input.mouse()).direction();
        ViewOptions.Heights heights = options.heights(scene);
        return scene.overlays().stream()
                .filter(options::shows)
                .flatMap(overlay -> overlay.things().stream())
                .filter(thing -> heights.holds(thing.bounds().min().y()) && isUnder(thing.bounds(), origin, ray, view))
                .min(Comparator.<Overlay.Thing, Boolean>comparing(
                                thing -> thing.bounds().longestSide() > 0)
                        .thenComparingDouble(thing -> thing.bounds().centre().distance(origin)))
                .orElse(null);
    }

    private static boolean isUnder(Bounds bounds, Vector3fc origin, Vector3fc ray, Box view) {
        return bounds.longestSide() > 0
                ? Intersectionf.testRayAab(origin, ray, bounds.min(), bounds.max())
                : new Vector3f(bounds.min()).sub(origin).angle(ray)
                        < Camera.FIELD_OF_VIEW * PICK_RADIUS / view.height();
    }

    private static String names(List<Integer> places) {
        return places.stream()
                .map(place -> Keyboard.localName(place).orElse(Character.toString(place)))
                .collect(Collectors.joining(" "));
    }

    private float axis(int positive, int negative) {
        return (input.isKeyDown(positive) ? 1f : 0f) - (input.isKeyDown(negative) ? 1f : 0f);
    }
}
