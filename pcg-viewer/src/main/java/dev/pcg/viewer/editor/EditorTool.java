package dev.pcg.viewer.editor;

import dev.pcg.gl.Box;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.work.Worker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens the {@link Editor} on a dungeon or a cave. */
public final class EditorTool implements Tool {
    private static final float NARROWEST_GRAPH = 200;
    private static final float GRAPH_SHARE = 0.38f;

    private final Workbench bench;
    private final Consumer<Consumer<Path>> browse;
    private final Worker layouts;
    private final Worker checks;
    private @Nullable Editor editor;

    /** @param browse asks for a file, and gives it to its consumer */
    public EditorTool(Workbench bench, Consumer<Consumer<Path>> browse) {
        this.bench = bench;
        this.browse = browse;
        layouts = new Worker(bench.window()::wake);
        checks = new Worker(bench.window()::wake);
    }

    public Optional<Editor> editor() {
        return Optional.ofNullable(editor);
    }

    @Override
    public String name() {
        return "Edit";
    }

    @Override
    public String help() {
        return "Change its plan; lock, move, reroll or paint its rooms (E)";
    }

    @Override
    public boolean suits(PreparedScene scene) {
        return EditedLevel.canEdit(scene.draft().generator());
    }

    @Override
    public void enter() {
        Session session = bench.session();
        editor = new Editor(bench, new EditedLevel(session, session.scene().orElseThrow(), layouts, checks), browse);
    }

    @Override
    public void leave() {
        editor().ifPresent(Editor::close);
        editor = null;
    }

    @Override
    public void adopt(PreparedScene scene) {
        editor().ifPresent(open -> open.adopt(scene));
    }

    @Override
    public float paneWidth(Box window) {
        return Math.round(
                Editor.FORM_WIDTH + Math.max(NARROWEST_GRAPH, GRAPH_SHARE * (window.width() - Editor.FORM_WIDTH)));
    }

    @Override
    public boolean hidesLegend() {
        return true;
    }

    @Override
    public boolean hidesScene() {
        return editor().filter(open -> !open.isSolid()).isPresent();
    }

    @Override
    public void frameAll() {
        editor().ifPresent(open -> open.map().fit());
    }

    @Override
    public void drawPane(Box pane) {
        editor().ifPresent(open -> open.drawPane(pane));
    }

    @Override
    public void drawOver(Viewport view) {
        editor().ifPresent(open -> open.drawOver(view.box()));
    }

    @Override
    public boolean takeKey() {
        return editor().filter(Editor::takeKey).isPresent();
    }

    @Override
    public boolean takeMouse(Viewport view, float seconds) {
        return hidesScene();
    }

    @Override
    public List<Worker> workers() {
        return List.of(layouts, checks);
    }

    @Override
    public void close() {
        layouts.close();
        checks.close();
    }
}
