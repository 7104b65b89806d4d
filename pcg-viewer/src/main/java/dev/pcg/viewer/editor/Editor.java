package dev.pcg.viewer.editor;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_B;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_L;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_M;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_N;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_R;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Unfinished;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.Painting;
import dev.pcg.viewer.edit.PlanChanges;
import dev.pcg.viewer.edit.RoomChanges;
import dev.pcg.viewer.edit.Trouble;
import dev.pcg.viewer.edit.form.Forms;
import dev.pcg.viewer.edit.map.MapView;
import dev.pcg.viewer.graph.GraphKey;
import dev.pcg.viewer.graph.GraphView;
import dev.pcg.viewer.graph.RoomGraph;
import dev.pcg.viewer.graph.Selection;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.tool.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.jspecify.annotations.Nullable;

/** The editor while it is open: forms and the plan's graph in a pane, and the level beside them as a map or in 3D. */
public final class Editor implements AutoCloseable {
    static final float FORM_WIDTH = 244;

    private static final float BAR = 40;
    /** A narrower bar leaves these to their keys. */
    private static final float BAR_WITH_FLOORS = 320;

    private static final float BAR_WITH_REROLL = 424;
    private static final float HEAD = 98;

    private final Workbench bench;
    private final Ui ui;
    private final Session session;
    private final Selection selection = new Selection();
    private final EditedLevel piece;
    private final PlanChanges plan;
    private final RoomChanges rooms;
    private final Painting painting;
    private final GraphView graph;
    private final MapView map;
    private final Forms forms;
    private final GraphView.Changes graphChanges;
    private @Nullable Object graphed;
    private Optional<Path> unfinished;
    private boolean isSolid;

    Editor(Workbench bench, EditedLevel piece, Consumer<Consumer<Path>> browse) {
        this.bench = bench;
        this.piece = piece;
        ui = bench.ui();
        session = bench.session();
        rooms = new RoomChanges(piece, selection, session);
        painting = new Painting(piece);
        graph = new GraphView(ui, bench.input(), selection);
        plan = new PlanChanges(piece, selection, graph::forgetPlace);
        map = new MapView(ui, bench.input(), piece, selection, rooms, painting);
        forms = new Forms(ui, session, piece, plan, rooms, painting, browse, graph::copyPlace);
        graphChanges = new GraphView.Changes() {
            @Override
            public void link(String from, String to) {
                plan.link(from, to);
            }

            @Override
            public String addRoom(String from) {
                return plan.addRoom(from);
            }

            @Override
            public void splitLink(int link) {
                plan.splitLink(link);
            }

            @Override
            public void rename(String id) {
                beginRenaming();
            }
        };
        unfinished = findUnfinished();
        if (bench.camera().isInside()) {
            piece.level()
                    .roomAt(bench.camera().eye())
                    .map(LevelOverlays::titleOf)
                    .ifPresent(selection::selectRoom);
        }
        bench.options().flying = false;
    }

    public EditedLevel piece() {
        return piece;
    }

    public Selection selection() {
        return selection;
    }

    public MapView map() {
        return map;
    }

    public String verdict() {
        return Verdict.of(piece, map.refusal()).text();
    }

    @Override
    public void close() {
        map.close();
        piece.close();
    }

    /** Whether the scene is on show, and not the map. */
    boolean isSolid() {
        return isSolid || session.recordsSteps();
    }

    void adopt(PreparedScene scene) {
        scene.level().ifPresent(level -> selection.adopt(bench.options(), level));
        unfinished = findUnfinished();
    }

    void drawPane(Box pane) {
        session.scene().flatMap(PreparedScene::level).ifPresent(level -> selection.shareWith(bench.options(), level));
        ui.panel(pane, 0);
        Box side = pane.span(0, FORM_WIDTH);
        drawHead(side.band(0, HEAD));
        forms.draw(side.band(HEAD, 0));
        Box right = pane.span(FORM_WIDTH, 0);
        ui.canvas().fill(right, 0, WidgetColours.BACKGROUND);
        drawGraph(right);
        ui.canvas().fill(right.span(-1, 0), 0, WidgetColours.CONTROL);
    }

    void drawOver(Box view) {
        Verdict verdict = Verdict.of(piece, map.refusal());
        float height = verdict.height(ui.canvas(), view.width());
        if (!isSolid()) {
            // The map keeps its size while the verdict grows over it, so that nothing moves under the mouse.
            map.draw(view.band(BAR, -new Verdict("-", 0).height(ui.canvas(), view.width())));
        }
        drawMapBar(view.band(0, BAR));
        if (!session.recordsSteps()) {
            verdict.draw(ui, view.band(-height, 0));
        }
    }

    boolean takeKey() {
        Input input = bench.input();
        int key = input.control() || ui.hasMenu() ? Input.NONE : input.key();
        Vector2i nudge = new Vector2i(
                key == GLFW_KEY_RIGHT ? 1 : key == GLFW_KEY_LEFT ? -1 : 0,
                key == GLFW_KEY_DOWN ? 1 : key == GLFW_KEY_UP ? -1 : 0);
        if (!selection.room().isEmpty() && !nudge.equals(0, 0)) {
            rooms.move(nudge.x, nudge.y);
            return true;
        }
        switch (key) {
            case GLFW_KEY_N ->
                plan.selectedLink()
                        .ifPresentOrElse(
                                plan::splitLink,
                                () -> plan.addRoom(
                                        plan.selectedRoom().map(PlanRoom::id).orElse("")));
            case GLFW_KEY_DELETE, GLFW_KEY_BACKSPACE -> plan.deleteSelected();
            case GLFW_KEY_F2 -> beginRenaming();
            case GLFW_KEY_L -> plan.selectedLink().ifPresentOrElse(plan::lockWithNewKey, rooms::toggleLock);
            case GLFW_KEY_R -> rooms.reroll();
            case GLFW_KEY_B -> setPainting(!painting.isOn());
            case GLFW_KEY_M -> setSolid(!isSolid);
            case GLFW_KEY_ESCAPE -> {
                if (!map.cancelDrag()) {
                    selection.clear();
                    painting.turn(false);
                }
            }
            default -> {
                return !isSolid() && takeMapKey(key);
            }
        }
        return true;
    }

    private boolean takeMapKey(int key) {
        switch (key) {
            case GLFW_KEY_PAGE_UP -> map.showFloor(map.floor() + 1);
            case GLFW_KEY_PAGE_DOWN -> map.showFloor(map.floor() - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void drawHead(Box box) {
        Rows rows = new Rows(box.x() + 14, box.y() + 10, box.width() - 28);
        Box row = rows.next();
        if (ui.action(
                "Undo",
                row.column(0, 3),
                "Take the last change back (Ctrl+Z)",
                session.canUndo() ? "" : "There is nothing to undo.")) {
            session.undo();
        }
        if (ui.action(
                "Redo",
                row.column(1, 3),
                "Make it again (Ctrl+Y)",
                session.canRedo() ? "" : "There is nothing to redo.")) {
            session.redo();
        }
        ui.help(
                row.column(2, 3),
                "Save the recipe, with all your edits, as " + bench.exports().stem() + ".recipe.json (Ctrl+S)");
        if (ui.button("Save", "Save", row.column(2, 3), session.hasUnsavedEdits())) {
            bench.exports().saveRecipe();
        }
        row = rows.next();
        ui.label("seed", row.span(0, 34), WidgetColours.FAINT);
        ui.field(Draft.SEED, session.seed(), row.span(36, 0), WidgetColours.TEXT)
                .ifPresent(text -> session.change(old -> old.with(Draft.SEED, text)));
        row = rows.next();
        ui.label("file", row.span(0, 34), WidgetColours.FAINT);
        ui.help(row.span(0, 34), "The name of the recipe that Save writes, without its .recipe.json");
        ui.field("file name", bench.exports().stem(), row.span(36, 0), WidgetColours.TEXT)
                .ifPresent(bench.exports()::rename);
        ui.canvas().fill(box.band(-1, 0), 0, WidgetColours.CONTROL);
    }

    @SuppressWarnings("ReferenceEquality") // The same object is the same graph, and telling equal ones would cost more.
    private void drawGraph(Box box) {
        PlanSketch sketch = piece.plan().orElse(null);
        Object source = sketch != null ? sketch : piece.level();
        if (source != graphed) {
            graph.show(
                    sketch != null ? RoomGraph.of(sketch) : RoomGraph.of(piece.level()),
                    session.draft().edits().plan() != null);
            graphed = source;
        }
        Box bar = box.band(0, BAR);
        ui.panel(bar, 0);
        Box row = bar.inset(10, 8);
        Path resumable =
                unfinished.filter(file -> session.draft().edits().isEmpty()).orElse(null);
        if (resumable == null) {
            ui.label(graph.graph().summary(), row.span(0, -136), WidgetColours.FAINT);
        } else if (ui.action(
                "Resume unfinished edits", row.span(0, -136), "Go on with the edits in " + resumable, "")) {
            session.change(old -> old.withEdits(Unfinished.read(resumable, Objects.requireNonNull(old.generator()))));
        }
        if (ui.action(
                "Add room",
                row.span(-130, -54),
                "Add a room after the selected one (N)",
                sketch == null ? "A map's rooms are painted." : "")) {
            plan.addRoom(plan.selectedRoom().map(PlanRoom::id).orElse(""));
        }
        if (ui.action("Tidy", row.span(-50, 0), "Lay the graph out afresh, and show all of it", "")) {
            graph.tidy();
        }
        Optional<Trouble> trouble = piece.trouble().filter(own -> piece.isCurrent());
        GraphView.Marks marks = new GraphView.Marks(
                trouble.map(Trouble::room).orElse(""),
                trouble.map(Trouble::link).orElse(Selection.NO_LINK),
                piece.locked());
        graph.draw(box.band(BAR, -GraphKey.HEIGHT), marks, sketch == null ? null : graphChanges);
        GraphKey.draw(ui, box.band(-GraphKey.HEIGHT, 0));
    }

    private void drawMapBar(Box bar) {
        ui.panel(bar, 0);
        Box row = bar.inset(10, 8);
        boolean hasTiles = piece.level() instanceof DungeonLevel;
        if (hasTiles && tab("Select", "Pick rooms, and drag them to move them", row.span(0, 60), !painting.isOn())) {
            setPainting(false);
        }
        if (hasTiles && tab("Paint", "Paint floor, walls, doors and spawns (B)", row.span(64, 120), painting.isOn())) {
            setPainting(true);
        }
        if (map.floors() > 1 && !isSolid() && row.width() >= BAR_WITH_FLOORS) {
            List<String> names = IntStream.range(0, map.floors())
                    .mapToObj(floor -> "floor " + floor)
                    .toList();
            ui.choice("map floor", names.get(map.floor()), names, row.span(132, 216), WidgetColours.TEXT)
                    .map(names::indexOf)
                    .ifPresent(map::showFloor);
        }
        if (row.width() >= BAR_WITH_REROLL
                && ui.action(
                        "Reroll rest",
                        row.span(-200, -112),
                        "Draw another seed, which makes every room anew that is not locked (Space)",
                        "")) {
            session.drawSeed();
        }
        if (tab("Map", "The level from above (M)", row.span(-96, -48), !isSolid())) {
            setSolid(false);
        }
        if (tab("3D", "The level with its walls and theme (M)", row.span(-44, 0), isSolid())) {
            setSolid(true);
        }
    }

    private boolean tab(String name, String help, Box box, boolean isOn) {
        ui.help(box, help);
        return ui.button(name, name, box, isOn);
    }

    private void setPainting(boolean on) {
        painting.turn(on);
        if (painting.isOn()) {
            selection.clear();
            setSolid(false);
        }
    }

    private void setSolid(boolean on) {
        isSolid = on;
        painting.turn(painting.isOn() && !on);
        if (!on && session.recordsSteps()) {
            session.recordSteps(false);
        }
    }

    private void beginRenaming() {
        if (plan.selectedRoom().isPresent()) {
            painting.turn(false);
            ui.focus(Forms.NAME_FIELD);
        }
    }

    private Optional<Path> findUnfinished() {
        return Optional.ofNullable(session.draft().file()).flatMap(Unfinished::beside);
    }
}
