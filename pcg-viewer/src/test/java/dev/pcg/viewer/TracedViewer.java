package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Window;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.space.SpaceTrace;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;

/** The real viewer, which after each frame also writes down its state and where its widgets are. */
public final class TracedViewer {
    private TracedViewer() {}

    public static void main(String[] args) throws IOException {
        Viewer.Request request =
                Requests.of(args[0], Viewer.Style.WIREFRAME, null, Arrays.copyOfRange(args, 1, args.length));
        AtomicInteger frames = new AtomicInteger();
        try (Window window = Window.open(
                        "pcg", request.display().width(), request.display().height(), true);
                App app = new App(window, request, Draft.of(request))) {
            app.run(() -> {
                Properties state = new Properties();
                app.bench()
                        .ui()
                        .places()
                        .forEach((id, box) -> state.put(
                                "at " + id, box.x() + " " + (box.y() + box.height() / 2) + " " + box.width()));
                app.bench().session().scene().ifPresent(scene -> {
                    scene.draft().settings().forEach((name, text) -> state.put("set " + name, text));
                    scene.facts().forEach(fact -> state.put(fact.getKey(), fact.getValue()));
                });
                state.putAll(Map.of(
                        "frames",
                        "" + frames.incrementAndGet(),
                        "busy",
                        "" + app.isBusy(),
                        "message",
                        app.bench().session().message(),
                        "eye",
                        app.bench().camera().eye().toString(),
                        "step",
                        "" + app.steps().shown(),
                        "width",
                        "" + window.pixels().x,
                        "selected",
                        app.bench().options().selected == null
                                ? ""
                                : app.bench().options().selected.title()));
                state.put("heading", app.bench().camera().direction(0, 0, 1).toString());
                state.put("flight keys", Steering.help());
                SpaceTrace.write(app.space(), state);
                Desktop.publish(state);
            });
        }
    }
}
