package dev.pcg.viewer;

import dev.pcg.Listener;
import dev.pcg.cli.window.Viewer;
import dev.pcg.gl.Window;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.PreparedScene;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.joml.Vector2f;
import org.lwjgl.opengl.GL33C;

/** Prints how long the viewer takes over a frame of some scenes: the first, while the camera turns, and while it rests. */
public final class FrameTimes {
    private static final int FRAMES = 7;
    private static final float FRAME_SECONDS = 1f / 60;

    /** A style, a generator and its settings. */
    private static final List<String> SCENES = List.of(
            "wireframe tunnels rooms=1000",
            "smooth tunnels rooms=1000",
            "wireframe planet resolution=289",
            "smooth planet resolution=289",
            "smooth galaxy systems=1000",
            "smooth system belts=2",
            "lit planet",
            "lit ship finish=painted",
            "lit cave",
            "lit dungeon",
            "lit dungeon show=walk",
            "lit dungeon kit=samples/kits/keep/kit.json show=walk");

    private FrameTimes() {}

    public static void main(String[] args) throws IOException {
        System.out.println("| Scene | Style | First frame | Turning | At rest |\n|---|---|---|---|---|");
        for (String scene : SCENES) {
            String[] words = (scene + " seed=1").split(" ", -1);
            Viewer.Style style = Viewer.Style.valueOf(words[0].toUpperCase(Locale.ROOT));
            Viewer.Request request = Requests.of(words[1], style, null, Arrays.copyOfRange(words, 2, words.length));
            try (Window window = Window.open(
                            "frames",
                            request.display().width(),
                            request.display().height(),
                            false);
                    App app = new App(window, request, Draft.of(request))) {
                long first = millisOf(() -> app.showNow(
                        PreparedScene.build(Draft.of(request), false, style == Viewer.Style.LIT, Listener.NONE)));
                System.out.println("| `" + scene.split(" ", 2)[1] + "` | " + words[0] + " | " + first + " ms | "
                        + median(app, 3) + " ms | " + median(app, 0) + " ms |");
            }
        }
    }

    private static long median(App app, float turn) {
        return LongStream.rangeClosed(1, FRAMES)
                .map(frame -> millisOf(() -> {
                    Camera camera = app.bench().camera();
                    if (camera.isInside()) {
                        // A walk puts the camera back after each frame.
                        camera.look(new Vector2f(frame * turn, 0), 0);
                    } else if (turn != 0) {
                        camera.orbit(new Vector2f(turn, 0));
                        if (app.space().isOpen()) {
                            app.space().lookAlong(camera.direction(0, 0, 1));
                        }
                    }
                    app.draw(camera.isInside() ? FRAME_SECONDS : 0);
                }))
                .sorted()
                .toArray()[FRAMES / 2];
    }

    private static long millisOf(Runnable drawing) {
        long start = System.nanoTime();
        drawing.run();
        GL33C.glFinish();
        return Math.round((System.nanoTime() - start) / 1e6);
    }
}
