package dev.pcg.viewer;

import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Box;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Window;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.editor.Editor;
import dev.pcg.viewer.editor.EditorTool;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.plan.PlanTool;
import dev.pcg.viewer.space.SpaceTrace;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.walk.WalkTool;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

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
                app.bench().ui().places().forEach((id, box) -> state.put("at " + id, placeOf(box)));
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
                app.screen().marks().places().forEach((title, box) -> state.put("at mark " + title, placeOf(box)));
                app.screen()
                        .pacing()
                        .hoveredMetres()
                        .ifPresent(metres -> state.put("hovered", "" + Math.round(metres)));
                state.put(
                        "overlays",
                        app.bench().layers().shown().stream()
                                .map(Overlay.Entry::id)
                                .distinct()
                                .toList()
                                .toString());
                state.put("cut", app.bench().ui().cutTexts().keySet().toString());
                state.put("seed", app.bench().session().seed());
                state.put("playing", "" + app.playtest().isRunning());
                state.put("tool", app.tools().open().map(Tool::name).orElse(""));
                app.tools().open().ifPresent(tool -> {
                    if (tool instanceof WalkTool walk) {
                        state.putAll(walk.report());
                    } else if (tool instanceof PlanTool plan) {
                        state.put("measured", plan.measured());
                    } else if (tool instanceof EditorTool editor) {
                        editor.editor().ifPresent(open -> trace(open, state));
                    }
                });
                SpaceTrace.write(app.space(), state);
                Desktop.publish(state);
            });
        }
    }

    private static void trace(Editor editor, Properties state) {
        EditedLevel piece = editor.piece();
        state.put("verdict", editor.verdict());
        state.put("in hand", editor.selection().room());
        state.put("locked", String.join(" ", piece.locked()));
        state.put("hash", piece.isCurrent() ? piece.level().hash() : "");
        state.put(
                "level rooms",
                piece.level().rooms().stream().map(Room::name).sorted().collect(Collectors.joining(" ")));
        if (piece.level() instanceof DungeonLevel level) {
            level.layout()
                    .rooms()
                    .forEach(room -> state.put(
                            "tiles of " + room.name(),
                            room.x() + " " + room.y() + " " + room.width() + " " + room.height()));
        }
    }

    private static String placeOf(Box box) {
        return box.x() + " " + box.middleY() + " " + box.width();
    }
}
