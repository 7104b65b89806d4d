package dev.pcg.viewer;

import dev.pcg.Listener;
import dev.pcg.cli.command.UnavailableException;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.BadInputException;
import dev.pcg.gl.GraphicsException;
import dev.pcg.gl.Window;
import dev.pcg.io.StagedFiles;
import dev.pcg.item.Request;
import dev.pcg.preview.Picture;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.PreparedScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Opens the window, or takes a screenshot without one. */
public final class DesktopViewer implements Viewer {
    @Override
    public void show(Request request) throws IOException {
        Draft first = Draft.of(request);
        // Bad flags end the command, as they would any other, before a window opens.
        if (first.generator() != null) {
            first.recipe().recipe().check();
        }
        Path picture = request.display().screenshot();
        PreparedScene scene =
                picture == null ? null : PreparedScene.build(first, false, request.style() == Style.LIT, Listener.NONE);
        try (Window window = Window.open(
                        "pcg", request.display().width(), request.display().height(), picture == null);
                App app = new App(window, request, first)) {
            if (picture == null || scene == null) {
                run(app);
                return;
            }
            app.showNow(scene);
            if (app.bench().session().failed()) {
                throw new BadInputException(app.bench().session().message());
            }
            List<String> errors = window.takeErrors();
            if (!errors.isEmpty()) {
                throw new IllegalStateException("OpenGL reported errors: " + errors);
            }
            StagedFiles.write(picture, Picture.png(app.screenshot()));
        } catch (GraphicsException fault) {
            throw new UnavailableException(String.valueOf(fault.getMessage()), fault);
        }
    }

    /** Edits are saved if it ends in any way but by the user's closing it, such as by Ctrl+C in its terminal. */
    private static void run(App app) {
        try {
            app.run(() -> {});
        } finally {
            if (!app.isClosedByUser()) {
                app.bench()
                        .exports()
                        .rescueEdits()
                        .ifPresent(file -> System.err.println("Saved your edits in " + file));
            }
        }
    }
}
