package dev.pcg.viewer.plan;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Input;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.grid.TileLevel;
import dev.pcg.mesh.Mesh;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.scene.Storey;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Workbench;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows a scene from straight above with no perspective, a floor at a time. A drag measures. */
public final class PlanTool implements Tool {
    private static final int WALL = 0xFFAEBBCE;
    private static final int TAPE = 0xFFFFD166;
    private static final int PLATE = 0xF51A202A;
    private static final float RULER = 18;
    private static final float SCALE_HEIGHT = 30;
    private static final float SMALL_TEXT = 10.5f;
    private static final float LEAST_TICK_SPACING = 64;
    /** In points: how far an end is drawn to the edge of a tile, and how far a click may move. */
    private static final float SNAP = 6;

    private final Workbench bench;
    private final Canvas canvas;
    private final Runnable frameAll;
    private @Nullable PreparedScene scene;
    private OptionalDouble cutAt = OptionalDouble.empty();
    private List<Lines> walls = List.of();
    private @Nullable Vector2f pressedAt;
    private @Nullable Measurement measurement;
    private int floorBefore;

    public PlanTool(Workbench bench, Runnable frameAll) {
        this.bench = bench;
        canvas = bench.ui().canvas();
        this.frameAll = frameAll;
    }

    @Override
    public String name() {
        return "Plan";
    }

    @Override
    public String help() {
        return "Look straight down, floor by floor, and measure (O)";
    }

    @Override
    public boolean suits(PreparedScene shown) {
        return shown.mesh() != null;
    }

    @Override
    public void enter() {
        ViewOptions options = bench.options();
        floorBefore = options.floor;
        options.flying = false;
        if (options.floor == ViewOptions.ALL_FLOORS && tile() > 0) {
            options.floor = 0;
        }
        bench.camera().setPlan(true);
        frameAll.run();
    }

    @Override
    public void leave() {
        bench.options().floor = Math.min(floorBefore, bench.options().storeys().size() - 1);
        measurement = null;
        pressedAt = null;
        bench.camera().setPlan(false);
        frameAll.run();
    }

    @Override
    public void adopt(PreparedScene made) {
        scene = made;
        cutAt = OptionalDouble.empty();
        walls = List.of();
    }

    /** What the last drag measured, in words. */
    public String measured() {
        return measurement == null ? "" : measurement.describe(tile());
    }

    @Override
    public List<Lines> lines() {
        OptionalDouble wanted = bench.options().storey().map(Storey::cut).orElse(OptionalDouble.empty());
        if (!wanted.equals(cutAt) && scene != null && scene.export() != null) {
            cutAt = wanted;
            Mesh mesh = scene.export().mesh();
            Lines lines = new Lines();
            wanted.ifPresent(
                    height -> SectionCut.of(mesh, (float) height, (from, to) -> lines.line(from, to, WALL, 1.1f)));
            walls = List.of(lines);
        }
        return walls;
    }

    /** It leaves clicks, the wheel and the other buttons to the camera. */
    @Override
    public boolean takeMouse(Viewport view, float seconds) {
        Input input = bench.input();
        if (input.pressed() == GLFW_MOUSE_BUTTON_LEFT && bench.isMouseFree(view) && !input.shift()) {
            pressedAt = placeAt(view, input.mouse());
            measurement = null;
        }
        if (pressedAt != null) {
            Vector2f now = placeAt(view, input.mouse());
            float reach = SNAP / scaleOf(view);
            if (measurement != null || now.distance(pressedAt) > reach) {
                measurement = tile() == 0
                        ? new Measurement(pressedAt, now)
                        : new Measurement(
                                Measurement.snapped(pressedAt, tile(), reach), Measurement.snapped(now, tile(), reach));
            }
            pressedAt = input.isButtonDown(GLFW_MOUSE_BUTTON_LEFT) ? pressedAt : null;
        }
        return false;
    }

    @Override
    public Box uncovered(Box view) {
        return view.span(2 * RULER, 0).band(RULER, -SCALE_HEIGHT);
    }

    @Override
    public void drawOver(Viewport view) {
        if (measurement != null) {
            drawTape(view, measurement);
        }
        Box box = view.box();
        double step = Measurement.roundLength(LEAST_TICK_SPACING / scaleOf(view));
        canvas.fill(new Box(box.x(), box.y(), box.width(), RULER), 0, PLATE);
        canvas.fill(new Box(box.x(), box.y() + RULER, 2 * RULER, box.height() - RULER), 0, PLATE);
        drawRuler(view, step, 0);
        drawRuler(view, step, 1);
        drawScale(
                new Box(box.x() + 2 * RULER + 10, box.bottom() - SCALE_HEIGHT, (float) step * scaleOf(view), 24), step);
        drawFloors(new Box(box.right() - 150, box.y() + RULER + 8, 140, Ui.ROW));
    }

    private void drawRuler(Viewport view, double step, int axis) {
        Box box = view.box();
        double first = placeAt(view, new Vector2f(box.x() + 2 * RULER, box.y() + RULER))
                .get(axis);
        double last = placeAt(view, new Vector2f(box.right(), box.bottom())).get(axis);
        int parts = Math.abs(step / Math.pow(10, Math.floor(Math.log10(step) + 1e-9)) - 2) < 0.5 ? 4 : 5;
        for (long tick = (long) Math.ceil(parts * first / step); tick * step / parts < last; tick++) {
            float at = (float) (tick * step / parts - first) * scaleOf(view)
                    + (axis == 0 ? box.x() + 2 * RULER : box.y() + RULER);
            boolean isMain = tick % parts == 0;
            float length = isMain ? 9 : 4;
            canvas.fill(
                    axis == 0
                            ? new Box(at - 0.5f, box.y() + RULER - length, 1, length)
                            : new Box(box.x() + 2 * RULER - length, at - 0.5f, length, 1),
                    0,
                    WidgetColours.FAINT);
            String text = Measurement.number(tick * step / parts);
            Box place = axis == 0
                    ? new Box(at + 3, box.y(), canvas.width(text, SMALL_TEXT) + 1, 14)
                    : new Box(box.x() + 2, at, 2 * RULER - 4, 14);
            if (isMain && place.right() <= box.right() && place.bottom() <= box.bottom()) {
                canvas.text(text, place, 0, SMALL_TEXT, WidgetColours.FAINT);
            }
        }
    }

    private void drawScale(Box bar, double step) {
        String text = Measurement.metres(step) + (measurement == null ? "    Drag to measure, right-drag to pan" : "");
        float width = canvas.width(text, Canvas.TEXT_SIZE);
        canvas.fill(new Box(bar.x() - 4, bar.y(), bar.width() + width + 20, bar.height()), 4, PLATE);
        float y = bar.y() + bar.height() / 2;
        canvas.line(
                1.5f,
                WidgetColours.TEXT,
                bar.x() + 2,
                y - 4,
                bar.x() + 2,
                y + 3,
                bar.right() + 2,
                y + 3,
                bar.right() + 2,
                y - 4);
        canvas.text(
                text,
                new Box(bar.right() + 10, bar.y(), width + 2, bar.height()),
                0,
                Canvas.TEXT_SIZE,
                WidgetColours.TEXT);
    }

    private void drawFloors(Box row) {
        ViewOptions options = bench.options();
        if (options.storeys().size() > 1) {
            Ui ui = bench.ui();
            ui.panel(row.inset(-4, -4), 6);
            ui.help(row, "Page Down and Page Up");
            String name = options.floor == ViewOptions.ALL_FLOORS ? "all floors" : "floor " + options.floor;
            canvas.text(name, row, 0.5f, Canvas.TEXT_SIZE, WidgetColours.TEXT);
            if (ui.button("floor down", "\u2193", row.span(0, 28), false)) {
                options.stepFloor(-1);
            }
            if (ui.button("floor up", "\u2191", row.span(-28, 0), false)) {
                options.stepFloor(1);
            }
        }
    }

    private void drawTape(Viewport view, Measurement tape) {
        Vector2f from =
                view.project(new Vector3f(tape.from().x(), 0, tape.from().y())).orElseThrow();
        Vector2f to =
                view.project(new Vector3f(tape.to().x(), 0, tape.to().y())).orElseThrow();
        canvas.line(1, 0x70000000 | (TAPE & 0xFFFFFF), from.x, from.y, to.x, from.y, to.x, to.y);
        canvas.line(4, WidgetColours.BACKGROUND, from.x, from.y, to.x, to.y);
        canvas.line(2, TAPE, from.x, from.y, to.x, to.y);
        for (Vector2f end : List.of(from, to)) {
            canvas.fill(new Box(end.x - 4, end.y - 4, 8, 8), 4, TAPE);
        }
        String text = measured();
        float width = canvas.width(text, Canvas.TEXT_SIZE) + 16;
        Box box = view.box();
        Box plate = new Box(
                Math.max(box.x() + 2 * RULER, Math.min(box.right() - width, (from.x + to.x - width) / 2)),
                Math.max(box.y() + RULER, Math.min(box.bottom() - 22, Math.min(from.y, to.y) - 30)),
                width,
                22);
        canvas.fill(plate, 4, TAPE);
        canvas.text(text, plate, 0.5f, Canvas.TEXT_SIZE, WidgetColours.BACKGROUND);
    }

    /** The width of a tile; 0 if the scene has none. */
    private float tile() {
        return scene != null && scene.content().orElse(null) instanceof TileLevel level ? level.cellSize() : 0;
    }

    private static float scaleOf(Viewport view) {
        return view.pointsToMetre(new Vector3f());
    }

    private static Vector2f placeAt(Viewport view, Vector2fc point) {
        Vector3fc above = view.rayThrough(point).origin();
        return new Vector2f(above.x(), above.z());
    }
}
