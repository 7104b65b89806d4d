package dev.pcg.game;

import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.GL_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL33C.glBeginQuery;
import static org.lwjgl.opengl.GL33C.glDeleteQueries;
import static org.lwjgl.opengl.GL33C.glEndQuery;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjectui64;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** Measures frames of play. It knows nothing of the game, so that the benchmarks can build it against a release too. */
public final class FrameMeter {
    public static final List<String> QUALITIES = List.of("LOW", "MEDIUM", "HIGH");

    private static final Vector2ic PIXELS = new Vector2i(1280, 720);
    private static final Vector2ic THUMBNAIL = new Vector2i(32, 18);
    private static final int MOMENTS = Integer.getInteger("frames.moments", 6);
    private static final int PLAY_TICKS = 180;
    private static final int TICKS_PER_STEP = 6;
    private static final double TICK_SECONDS = 1 / 60.0;

    /** On a busy machine, count this thread's time. With LP_NUM_THREADS=0, Mesa does all its work there. */
    private static final boolean COUNTS_THREAD = Boolean.getBoolean("frames.threadTime");

    /** A scene that is being played. */
    public interface Play {
        /** Lets some time pass, and draws a frame where {@code screen} says. */
        void draw(String quality, Vector2ic pixels, double seconds, Runnable screen);

        /** Waits for what is made in the background. */
        void settle();
    }

    private final Play play;
    private final Consumer<Vector2ic> beginScreen;

    public FrameMeter(Play play, Consumer<Vector2ic> beginScreen) {
        this.play = play;
        this.beginScreen = beginScreen;
    }

    /** The fragments that pass for each pixel while something is drawn, by occlusion query. */
    public static double fragments(Vector2ic pixels, Runnable drawing) {
        int query = glGenQueries();
        glBeginQuery(GL_SAMPLES_PASSED, query);
        drawing.run();
        glEndQuery(GL_SAMPLES_PASSED);
        double count = glGetQueryObjectui64(query, GL_QUERY_RESULT);
        glDeleteQueries(query);
        return count / (pixels.x() * pixels.y());
    }

    /** Plays on for some ticks, and counts the fragments of a frame at high quality. */
    public double fragmentsAfter(int ticks, Vector2ic pixels) {
        playOn(ticks);
        // The first frame of a size also paints the gauges, and the shadows of walls.
        draw("HIGH", pixels, 0);
        return fragments(pixels, () -> draw("HIGH", pixels, TICK_SECONDS));
    }

    /**
     * Over moments spread through three seconds: the most fragments for each pixel, and the mean milliseconds of a frame
     * at each quality, with tabs between.
     */
    public String measure() {
        double fragments = 0;
        double[] millis = new double[QUALITIES.size()];
        // Drivers compile their shaders in the first frames.
        for (int moment = -1; moment < MOMENTS; moment++) {
            playOn(PLAY_TICKS / MOMENTS);
            for (int i = 0; i < millis.length; i++) {
                // The first frame at a quality also makes its targets.
                String quality = QUALITIES.get(i);
                draw(quality, PIXELS, 0);
                if (moment >= 0) {
                    long start = nanos();
                    draw(quality, PIXELS, TICK_SECONDS);
                    millis[i] += (nanos() - start) / 1e6 / MOMENTS;
                }
            }
            if (moment >= 0 && moment % 2 == 0) {
                fragments = Math.max(fragments, fragments(PIXELS, () -> draw("HIGH", PIXELS, TICK_SECONDS)));
            }
        }
        return fragments + DoubleStream.of(millis).mapToObj(time -> "\t" + time).collect(Collectors.joining());
    }

    private void playOn(int ticks) {
        for (int tick = 0; tick < ticks; tick += TICKS_PER_STEP) {
            draw("HIGH", THUMBNAIL, TICKS_PER_STEP * TICK_SECONDS);
        }
        play.settle();
    }

    private void draw(String quality, Vector2ic pixels, double seconds) {
        play.draw(quality, pixels, seconds, () -> beginScreen.accept(pixels));
        glFinish();
    }

    private static long nanos() {
        return COUNTS_THREAD ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
    }
}
