package dev.pcg.viewer;

import static org.lwjgl.glfw.GLFW.*;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Keyboard;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Gestures;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.mark.Marks;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.tool.Workbench;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** What the mouse and the held keys do in the view: move the camera, and pick things. */
final class Steering {
    private static final float PICK_RADIUS = 9;
    private static final float FLIGHT_SPEED = 0.35f;
    private static final float ROLL_SPEED = 1.6f;
    /** A click on a cluster goes this share of the distance that is left. */
    private static final float CLOSER = 0.4f;
    /** Places on the keyboard, so that they lie together under the hand on any layout. */
    private static final List<Integer> MOVING_KEYS =
            List.of(GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D, GLFW_KEY_R, GLFW_KEY_F);

    private static final List<Integer> ROLLING_KEYS = List.of(GLFW_KEY_Q, GLFW_KEY_E);

    private final Workbench bench;
    private final Input input;
    private final Camera camera;
    private final ViewOptions options;
    private final Marks marks;
    private final Gestures gestures;

    Steering(Workbench bench, Marks marks) {
        this.bench = bench;
        input = bench.input();
        camera = bench.camera();
        options = bench.options();
        this.marks = marks;
        gestures = new Gestures(input);
    }

    static String help() {
        return "Fly: drag to look, " + Keyboard.namesOf(MOVING_KEYS) + " to move, " + Keyboard.namesOf(ROLLING_KEYS)
                + " to roll";
    }

    /** Whether a place on the keyboard moves the camera just now. */
    boolean fliesBy(int place) {
        return options.flying && (MOVING_KEYS.contains(place) || ROLLING_KEYS.contains(place));
    }

    /** Returns whether the camera is flying, and so needs another frame. */
    boolean steer(Viewport viewport, float seconds) {
        Box view = viewport.box();
        options.flying &= !camera.isPlan();
        switch (gestures.read(bench.ui(), view, !options.flying)) {
            case TURN -> turn(input.motion());
            case SLIDE ->
                camera.pan(input.motion().x() / view.height(), input.motion().y() / view.height());
            case CLICK -> click(viewport);
            case NONE -> {}
        }
        if (bench.isMouseFree(viewport) && input.scroll() != 0) {
            // A level is zoomed toward the mouse, and a model toward its middle.
            boolean follows = camera.isPlan()
                    || (!camera.isInside()
                            && bench.session()
                                    .scene()
                                    .flatMap(PreparedScene::level)
                                    .isPresent());
            Vector2f aside = new Vector2f(input.mouse())
                    .sub(view.middleX(), view.middleY())
                    .div(view.height());
            camera.zoom(input.scroll(), follows ? aside : new Vector2f());
        }
        Vector3f way = new Vector3f(
                input.axis(GLFW_KEY_D, GLFW_KEY_A),
                input.axis(GLFW_KEY_R, GLFW_KEY_F),
                input.axis(GLFW_KEY_S, GLFW_KEY_W));
        float roll = input.axis(GLFW_KEY_Q, GLFW_KEY_E);
        if (!options.flying || bench.ui().isTyping() || input.control() || (way.length() == 0 && roll == 0)) {
            return false;
        }
        camera.fly(way.mul(seconds * FLIGHT_SPEED * (input.shift() ? 4 : 1)));
        camera.look(new Vector2f(), roll * ROLL_SPEED * seconds);
        return true;
    }

    private void turn(Vector2fc motion) {
        if (options.flying) {
            camera.look(motion, 0);
        } else if (!camera.isPlan()) {
            camera.orbit(motion);
        }
    }

    private void click(Viewport view) {
        List<Overlay.Thing> marked = marks.at(input.mouse());
        if (marked.size() > 1 && !camera.isInside()) {
            Vector3f middle = new Vector3f();
            marked.forEach(thing -> middle.add(thing.bounds().centre()));
            camera.centreOn(middle.div(marked.size()), CLOSER);
        } else {
            options.selected = marked.stream().findFirst().or(() -> pick(view)).orElse(null);
        }
    }

    /** Of the things that have no icon, the nearest point under the mouse or, failing that, the nearest box. */
    private Optional<Overlay.Thing> pick(Viewport view) {
        Viewport.Ray ray = view.rayThrough(input.mouse());
        ViewOptions.Heights heights = options.heights();
        return bench.layers().shown().stream()
                .flatMap(entry -> entry.things().stream())
                .filter(thing -> thing.icon() == null && heights.holds(thing.bounds()))
                .filter(thing -> thing.bounds().longestSide() > 0
                        ? Intersectionf.testRayAab(
                                ray.origin(),
                                ray.direction(),
                                thing.bounds().min(),
                                thing.bounds().max())
                        : view.project(thing.bounds().min())
                                .filter(at -> at.distance(input.mouse()) < PICK_RADIUS)
                                .isPresent())
                .min(Comparator.<Overlay.Thing, Boolean>comparing(
                                thing -> thing.bounds().longestSide() > 0)
                        .thenComparingDouble(thing -> thing.bounds().centre().distance(ray.origin())));
    }
}
