package dev.pcg.game.engine.render;

import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.gl.Window;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints how long 1,000 lights take in one large room, culled and not. */
public final class LightTimes {
    private LightTimes() {}

    public static void main(String[] args) {
        try (Window window = Window.open("lights", 1280, 720, false);
                Renderer renderer = new Renderer();
                Hall hall = new Hall(renderer, 1280, 720, 1000)) {
            hall.renderer.times.setOn(true);
            double[] millis = Stream.of(true, false)
                    .mapToDouble(culled -> IntStream.range(0, 3)
                            .mapToDouble(frame -> {
                                hall.draw(Quality.HIGH, culled, () -> {});
                                return hall.renderer.times.millis().get("submit")
                                        + hall.renderer.times.millis().get("opaque");
                            })
                            .sorted()
                            .toArray()[1])
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "1,000 lights: %.1f ms culled, %.1f ms not, %.1f times as long%n",
                    millis[0],
                    millis[1],
                    millis[1] / millis[0]);
            window.takeErrors().forEach(System.err::println);
        }
    }
}
