package dev.pcg.viewer;

import dev.pcg.Listener;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.Names;
import dev.pcg.gl.Window;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.PreparedScene;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.joml.Vector2f;
import org.lwjgl.opengl.GL33C;

/** Prints how long the viewer takes over a frame of some large scenes, while the camera turns and while it rests. */
public final class FrameTimes {
    private static final int FRAMES = 15;

    private FrameTimes() {}

    public static void main(String[] args) throws IOException {
        System.out.println("| Scene | Style | Turning | At rest |\n|---|---|---|---|");
        for (String[] words : List.of(
                new String[] {"tunnels", "rooms=1000"},
                new String[] {"planet", "resolution=289"},
                new String[] {"galaxy", "systems=1000"},
                new String[] {"system", "belts=2"})) {
            for (Viewer.Style style : List.of(Viewer.Style.WIREFRAME, Viewer.Style.SMOOTH)) {
                Viewer.Request request = Requests.of(words[0], style, null, "seed=1", words[1]);
                try (Window window = Window.open(
                                "frames",
                                request.display().width(),
                                request.display().height(),
                                false);
                        App app = new App(window, request, Draft.of(request))) {
                    app.showNow(PreparedScene.build(Draft.of(request), false, Listener.NONE));
                    System.out.println("| `" + String.join(" ", words) + "` | " + Names.of(style) + " | "
                            + median(app, 3) + " ms | " + median(app, 0) + " ms |");
                }
            }
        }
    }

    private static long median(App app, float turn) {
        return LongStream.range(0, FRAMES)
                .map(frame -> {
                    long start = System.nanoTime();
                    if (turn != 0) {
                        app.bench().camera().orbit(new Vector2f(turn, 0));
                        if (app.space().isOpen()) {
                            app.space().lookAlong(app.bench().camera().direction(0, 0, 1));
                        }
                    }
                    app.draw(0);
                    GL33C.glFinish();
                    return Math.round((System.nanoTime() - start) / 1e6);
                })
                .sorted()
                .toArray()[FRAMES / 2];
    }
}
