package dev.pcg.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** A virtual display with a program on it, and a mouse and keyboard for it. */
public final class Desktop implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 90;

    private final Path folder;
    private final int scale;
    private final Process server;
    private final String display;
    private final Process program;

    public Desktop(Path folder, Class<?> main, String... words) throws IOException {
        this(folder, "us", main, words);
    }

    /** With a keyboard layout as setxkbmap takes it, such as {@code fr} or {@code us dvorak}. */
    public Desktop(Path folder, String layout, Class<?> main, String... words) throws IOException {
        this(folder, layout, 1, main, words);
    }

    /** On a screen with so many pixels to a point. */
    public Desktop(Path folder, String layout, int scale, Class<?> main, String... words) throws IOException {
        this.folder = folder;
        this.scale = scale;
        try {
            new ProcessBuilder("xdotool", "version").start();
            // Without -noreset the server restarts whenever its last client leaves, and drops one just arriving.
            server = new ProcessBuilder(("Xvfb -noreset -displayfd 1 -nolisten tcp -screen 0 " + 1280 * scale + "x"
                                    + 800 * scale + "x24")
                            .split(" "))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException missing) {
            throw Graphics.lacking("this test needs Xvfb and xdotool: " + missing.getMessage());
        }
        display = ":" + server.inputReader(UTF_8).readLine();
        run("setxkbmap " + layout);
        if (scale > 1) {
            Files.writeString(folder.resolve("resources"), "Xft.dpi: " + 96 * scale + "\n");
            run("xrdb -nocpp resources");
        }
        program = java(main, words).start();
    }

    public ProcessBuilder java(Class<?> main, String... words) {
        return on(Jvm.command(main, words));
    }

    public void xdotool(String words) throws IOException {
        run("xdotool " + words);
    }

    /** The words that move the mouse to a share of the way across a widget. */
    public String over(String id, double share) throws IOException {
        return over(id, share, 0);
    }

    /** The same, but some points further down. */
    public String over(String id, double share, double down) throws IOException {
        String[] place = await("at " + id, found -> !found.isEmpty()).split(" ", -1);
        return "mousemove " + Math.round(scale * (Double.parseDouble(place[0]) + share * Double.parseDouble(place[2])))
                + " " + Math.round(scale * (Double.parseDouble(place[1]) + down));
    }

    public void click(String id) throws IOException {
        xdotool(over(id, 0.5) + " click 1");
    }

    public void type(String id, String text) throws IOException {
        click(id);
        xdotool("type " + text);
        xdotool("key Return");
    }

    /** For the program to call: writes down what {@link #get} and {@link #await} read. */
    public static void publish(Map<?, ?> values) {
        Properties state = new Properties();
        values.forEach((name, value) -> state.put(name, String.valueOf(value)));
        try {
            try (Writer out = Files.newBufferedWriter(Path.of("state.new"))) {
                state.store(out, null);
            }
            Files.move(Path.of("state.new"), Path.of("state"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    public String get(String name) throws IOException {
        Properties state = new Properties();
        if (Files.exists(folder.resolve("state"))) {
            state.load(new StringReader(Files.readString(folder.resolve("state"))));
        }
        return state.getProperty(name, "");
    }

    public String await(String name, Predicate<String> wanted) throws IOException {
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
                System.nanoTime() < end && program.isAlive();
                pause(20)) {
            String value = get(name);
            if (wanted.test(value)) {
                return value;
            }
        }
        return fail(name + " is still '" + get(name) + "'; the message is '" + get("message") + "'");
    }

    /** Waits for a second in which no frame is drawn. */
    public void awaitRest() throws IOException {
        await("busy", "false"::equals);
        AtomicReference<String> before = new AtomicReference<>("");
        await("frames", frames -> {
            boolean same = frames.equals(before.getAndSet(frames));
            pause(same ? 0 : 1000);
            return same;
        });
    }

    /** Returns the program's exit status. */
    public int awaitExit() {
        return program.onExit()
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    public static void pause(long millis) {
        java.util.concurrent.locks.LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    @Override
    public void close() {
        program.destroyForcibly().onExit().join();
        server.destroy();
    }

    private void run(String line) throws IOException {
        assertEquals(0, on(List.of(line.split(" "))).start().onExit().join().exitValue(), line);
    }

    private ProcessBuilder on(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DISPLAY", display);
        builder.environment().put("ASCENT_HOME", folder.toString());
        builder.environment().put("PCG_HOME", folder.toString());
        builder.environment().remove("WAYLAND_DISPLAY");
        return builder;
    }
}
