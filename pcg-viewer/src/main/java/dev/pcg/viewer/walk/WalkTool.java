package dev.pcg.viewer.walk;

import static org.lwjgl.glfw.GLFW.*;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Input;
import dev.pcg.gl.Keyboard;
import dev.pcg.io.Export;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Standpoint;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.work.Worker;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Walks a level in the first person. While it has the mouse, it fills the window. */
public final class WalkTool implements Tool {
    /** In heights of the walker: its eye, and how far it walks in a second. */
    private static final float EYE = 0.92f;

    private static final float SPEED = 2.4f;
    private static final float RUNNING = 2;
    private static final float RADIANS_PER_POINT = 0.0028f;
    private static final float RADIANS_PER_SECOND = 2.2f;
    private static final float STEEPEST_LOOK = 1.5f;
    /** The eye makes up most of a step in this many seconds. */
    private static final float EYE_LAG = 0.07f;

    private static final List<Integer> MOVING_KEYS = List.of(GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D);

    /** What is put back afterward. */
    private record Before(Camera.Pose pose, Viewer.Style style, boolean flying) {}

    private final Workbench bench;
    private final Input input;
    private final Worker worker;
    private final Runnable leave;
    private @Nullable Before before;
    private @Nullable Course course;
    private @Nullable Walk walk;
    private List<Object> source = List.of();
    private float yaw;
    private float pitch;
    private float eyeHeight;
    private boolean captured;
    private boolean moving;

    public WalkTool(Workbench bench, Runnable leave) {
        this.bench = bench;
        input = bench.input();
        worker = new Worker(bench.window()::wake);
        this.leave = leave;
    }

    @Override
    public String name() {
        return "Walk";
    }

    @Override
    public String help() {
        return "Try it on foot, from the start or the selected room (V)";
    }

    @Override
    public boolean suits(PreparedScene scene) {
        return scene.level().flatMap(Level::walker).isPresent();
    }

    @Override
    public void enter() {
        ViewOptions options = bench.options();
        before = new Before(bench.camera().pose(), options.style, options.flying);
        options.style = Viewer.Style.LIT;
        options.flying = false;
        source = List.of();
        bench.session().scene().ifPresent(this::adopt);
    }

    @Override
    public void leave() {
        worker.cancel();
        capture(false);
        ViewOptions options = bench.options();
        options.walked = null;
        if (before != null) {
            bench.camera().restore(before.pose);
            options.style = before.style;
            options.flying = before.flying;
        }
        before = null;
        walk = null;
        course = null;
    }

    /** A scene that was made again only for its textures is the same to walk in. */
    @Override
    public void adopt(PreparedScene scene) {
        List<Object> wanted = List.of(scene.draft(), bench.session().reloads());
        if (before != null && !wanted.equals(source)) {
            source = wanted;
            Export export = Objects.requireNonNull(scene.export());
            worker.start(job -> Course.of(export, job), this::begin, bench.session()::complain);
        }
    }

    /** Where the walker is and what it holds, by name. */
    public Map<String, String> report() {
        return walk == null
                ? Map.of()
                : Map.of(
                        "walked", "" + Math.round(walk.metres()),
                        "feet",
                                walk.body().feet().x() + " "
                                        + walk.body().feet().y() + " "
                                        + walk.body().feet().z(),
                        "yaw", "" + yaw,
                        "held", walk.keys().stream().map(Key::name).collect(Collectors.joining(" ")),
                        "notice", walk.notice());
    }

    @Override
    public boolean fillsWindow() {
        return captured;
    }

    @Override
    public void drawOver(Viewport view) {
        if (walk != null) {
            String hint = captured
                    ? Keyboard.namesOf(MOVING_KEYS)
                            + " to walk, Shift to run, Space to jump, 0 for all keys, Home to restart, Escape to free the mouse"
                    : "Click to look around again. Escape ends the walk.";
            new WalkDisplay(bench.ui().canvas(), walk, view.box()).draw(yaw, hint);
        }
    }

    /** It leaves the styles, the function keys and all with Control to the shortcuts. */
    @Override
    public boolean takeKey() {
        int key = input.key();
        if (walk == null
                || input.control()
                || (key >= GLFW_KEY_1 && key <= GLFW_KEY_8)
                || (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)) {
            return false;
        }
        switch (MOVING_KEYS.contains(input.place()) ? Input.NONE : key) {
            case GLFW_KEY_SPACE -> walk.body().jump();
            case GLFW_KEY_ENTER -> walk.search();
            case GLFW_KEY_0 -> walk.takeAllKeys();
            case GLFW_KEY_HOME -> start(Objects.requireNonNull(course), Optional.empty());
            case GLFW_KEY_V -> leave.run();
            case GLFW_KEY_ESCAPE -> (captured ? (Runnable) () -> capture(false) : leave).run();
            default -> {}
        }
        return true;
    }

    @Override
    public boolean takeMouse(Viewport view, float seconds) {
        if (walk == null || course == null) {
            if (worker.current().isEmpty()) {
                // It failed, or was cancelled.
                leave.run();
            }
            return false;
        }
        if (input.released() == GLFW_MOUSE_BUTTON_LEFT
                && bench.isMouseFree(view)
                && !bench.ui().isDragging()) {
            capture(true);
        }
        boolean listens = !bench.ui().isTyping() && !input.control();
        float turn = listens ? input.axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT) : 0;
        Vector2f way = listens
                ? new Vector2f(
                        input.axis(GLFW_KEY_D, GLFW_KEY_A),
                        input.axis(GLFW_KEY_S, GLFW_KEY_W) + input.axis(GLFW_KEY_DOWN, GLFW_KEY_UP))
                : new Vector2f();
        Vector2f look = new Vector2f(input.motion()).mul(captured ? RADIANS_PER_POINT : 0);
        yaw += turn * RADIANS_PER_SECOND * seconds - look.x;
        pitch = Math.max(-STEEPEST_LOOK, Math.min(STEEPEST_LOOK, pitch - look.y));
        float speed = SPEED * walk.walker.height() * (input.isKeyDown(GLFW_KEY_LEFT_SHIFT) ? RUNNING : 1);
        Vector3f velocity = new Vector3f(way.x, 0, way.y)
                .mul(speed / Math.max(1, way.length()))
                .rotateY(yaw);
        // The first frame after a rest has lasted as long as the rest did.
        float time = moving ? seconds : Math.min(seconds, 1 / 60f);
        walk.advance(velocity.x, velocity.z, time);
        float lag = eyeHeight - (float) walk.body().feet().y();
        boolean lags = Math.abs(lag) > 0.002f;
        eyeHeight -= lags && walk.body().isGrounded() ? lag * (1 - (float) Math.exp(-time / EYE_LAG)) : lag;
        moving = way.length() > 0 || turn != 0 || lags || !walk.isAtRest();
        aimCamera(walk, course);
        return true;
    }

    @Override
    public boolean isMoving() {
        return moving;
    }

    @Override
    public List<Worker> workers() {
        return List.of(worker);
    }

    @Override
    public void close() {
        worker.close();
    }

    private void begin(Course made) {
        Walk earlier = walk;
        course = made;
        if (earlier == null) {
            start(made, bench.options().selectedRoom(made.level()));
            bench.options().selected = null;
            capture(true);
        } else {
            walk = new Walk(made.level(), made.solids());
            walk.resume(earlier);
        }
    }

    private void start(Course on, Optional<Room> room) {
        Walk fresh = new Walk(on.level(), on.solids());
        Vector3fc ahead = on.level().route().stream()
                .map(point -> new Vector3f(point).sub(fresh.middle()).mul(1, 0, 1))
                .filter(way -> way.length() > fresh.walker.height())
                .findFirst()
                .orElse(new Vector3f(0, 0, -1));
        if (room.isPresent()) {
            // No prop stands on a spawn.
            Vector3fc centre = room.get().bounds().centre();
            Standpoint place = Standpoint.in(on.level(), room.get());
            fresh.placeAt(on.level().spawns().stream()
                    .filter(spawn -> spawn.room() == room.get().id()
                            && spawn.kind() != SpawnKind.CRYSTAL
                            && spawn.kind() != SpawnKind.TRAP)
                    .map(Spawn::position)
                    .min(Comparator.comparingDouble(place.eye()::distance))
                    .orElse(new Vector3f(place.eye()).sub(0, fresh.walker.height() / 2, 0)));
            ahead = new Vector3f(centre).sub(fresh.middle());
        }
        yaw = (float) Math.atan2(-ahead.x(), -ahead.z());
        pitch = 0;
        eyeHeight = (float) fresh.body().feet().y();
        walk = fresh;
        aimCamera(fresh, on);
    }

    private void aimCamera(Walk current, Course on) {
        Vector3dc feet = current.body().feet();
        bench.camera()
                .standAt(
                        new Vector3f((float) feet.x(), eyeHeight + EYE * current.walker.height(), (float) feet.z()),
                        yaw,
                        pitch);
        bench.options().walked = new ViewOptions.Walked(on.leaves(), current.lifts());
    }

    private void capture(boolean on) {
        captured = on;
        bench.window().captureMouse(on);
    }
}
