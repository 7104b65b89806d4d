package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Window;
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
                app.ui()
                        .places()
                        .forEach((id, box) -> state.put(
                                "at " + id, box.x() + " " + (box.y() + box.height() / 2) + " " + box.width()));
                app.session().scene().ifPresent(scene -> {
                    scene.draft().settings().forEach((name, text) -> state.put("set " + name, text));
                    scene.facts().forEach(fact -> state.put(fact.getKey(), fact.getValue()));
                });
                state.putAll(Map.of(
                        "frames",
                        "" + frames.incrementAndGet(),
                        "busy",
                        "" + app.isBusy(),
                        "message",
                        app.session().message(),
                        "eye",
                        app.camera().eye().toString(),
                        "step",
                        "" + (int) app.options().step,
                        "width",
                        "" + window.pixels().x,
                        "selected",
                        app.options().selected == null
                                ? ""
                                : app.options().selected.title()));
                state.put("heading", app.camera().direction(0, 0, 1).toString());
                state.put("flight keys", Steering.help());
                app.space().vista().ifPresent(vista -> {
                    Vista.Seen focus = vista.see(vista.focus);
                    state.put("focus", vista.focus.name);
                    state.put("time", "" + (long) vista.time);
                    state.put("meshed", "" + app.space().models().of(focus).isPresent());
                    state.put("radius", "" + (int) focus.radius());
                    vista.all.stream()
                            .filter(seen -> seen.sight().kind != Sight.Kind.ROCK)
                            .forEach(seen -> state.put("at " + seen.sight().name, seen.x() + " " + seen.y() + " 0"));
                });
                Desktop.publish(state);
            });
        }
    }
}
