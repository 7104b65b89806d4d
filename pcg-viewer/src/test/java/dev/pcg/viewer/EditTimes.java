package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Window;
import dev.pcg.level.Level;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.editor.EditorTool;
import java.io.IOException;
import java.util.Optional;

/**
 * Not a test: the real viewer on a dungeon of 40 rooms, in the editor. For each change that you make, it prints how long
 * the layout took, and how many frames and milliseconds passed from the frame of the change to the one that showed it.
 */
public final class EditTimes {
    private final App app;
    private Draft draft;
    private Level shown;
    private int frames;
    private int changedIn = -1;
    private long changedAt;
    private long lastFrame;

    private EditTimes(App app) {
        this.app = app;
        draft = app.bench().session().draft();
    }

    public static void main(String[] args) throws IOException {
        Viewer.Request request = Requests.of(
                "dungeon", Viewer.Style.WIREFRAME, null, "seed=1", "rooms=40", "show=edit", "window-height=720");
        try (Window window = Window.open(
                        "pcg", request.display().width(), request.display().height(), true);
                App app = new App(window, request, Draft.of(request))) {
            app.run(new EditTimes(app)::afterFrame);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each layout makes a new level.
    private void afterFrame() {
        long now = System.nanoTime();
        frames++;
        app.tools()
                .open()
                .flatMap(tool -> tool instanceof EditorTool own ? own.editor() : Optional.empty())
                .ifPresent(editor -> {
                    if (changedIn < 0 && !app.bench().session().draft().equals(draft)) {
                        changedIn = frames;
                        changedAt = now;
                    }
                    Level level = editor.map().shown().orElse(null);
                    if (changedIn >= 0 && level != shown && editor.piece().isCurrent()) {
                        System.out.printf(
                                "%d rooms: layout %.1f ms; shown %d frames and %.1f ms later; that frame took %.1f ms%n",
                                level.rooms().size(),
                                editor.piece().layoutMillis(),
                                frames - changedIn,
                                (now - changedAt) / 1e6,
                                (now - lastFrame) / 1e6);
                        changedIn = -1;
                    }
                    // A plan with a fault has no level to show.
                    changedIn = editor.piece().isCurrent()
                                    && editor.piece().trouble().isPresent()
                            ? -1
                            : changedIn;
                    shown = level;
                });
        draft = app.bench().session().draft();
        lastFrame = now;
    }
}
