package dev.pcg.viewer.play;

import dev.pcg.Recipe;
import dev.pcg.level.Level;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts the game on the draft as it is now, and reports if that fails. A second start ends the first game. */
public final class Playtest implements AutoCloseable {
    private static final int LINES_OF_FAULT = 6;

    /** The statuses of a game that was left, or that the user ended with Ctrl+C or kill. */
    private static final List<Integer> QUIET_ENDS = List.of(0, 130, 143);
    /** The lines of a stack trace, and the complaints of a machine with no sound. */
    private static final Pattern NOISE = Pattern.compile("\\s*|\\s+at .*|ALSA lib .*");

    private final Session session;
    private final Supplier<Launcher> launcher;
    private final Runnable wake;
    private final Worker worker;
    private @Nullable Process game;
    private volatile boolean closed;

    private record Started(Launcher launcher, Path level) {}

    public Playtest(Session session, Supplier<Launcher> launcher, Runnable wake) {
        this.session = session;
        this.launcher = launcher;
        this.wake = wake;
        worker = new Worker(wake);
    }

    public Worker worker() {
        return worker;
    }

    public boolean isRunning() {
        return game != null;
    }

    public void start() {
        Draft draft = session.draft();
        if (draft.generator() != null
                && Level.class.isAssignableFrom(draft.generator().type())) {
            worker.start(job -> new Started(launcher.get(), save(draft)), this::launch, this::fail);
        }
    }

    /** A game that is running goes on without the viewer. */
    @Override
    public synchronized void close() {
        closed = true;
        worker.close();
    }

    private static Path save(Draft draft) {
        Recipe<?> recipe = draft.recipe().recipe();
        try {
            Path folder = Files.createTempDirectory("pcg-play").toRealPath();
            Path level = folder.resolve("level.recipe.json");
            Stream.of(folder, level, logOf(level)).forEach(path -> path.toFile().deleteOnExit());
            Files.write(level, Exports.recipeOf(recipe, level));
            return level;
        } catch (IOException fault) {
            throw new UncheckedIOException("cannot write the level for it: " + fault.getMessage(), fault);
        }
    }

    private void launch(Started wanted) {
        if (game != null) {
            game.descendants().forEach(ProcessHandle::destroy);
            game.destroy();
            game = null;
        }
        try {
            Process started = wanted.launcher
                    .play(wanted.level)
                    .redirectErrorStream(true)
                    .redirectOutput(logOf(wanted.level).toFile())
                    .start();
            game = started;
            String greeting = "Ascent opens in a window of its own."
                    + (wanted.launcher.isInCheckout() ? " If it must be built first, that takes a minute." : "");
            session.say(greeting);
            Thread watcher = new Thread(() -> await(started, () -> end(started, wanted.level, greeting)), "pcg-play");
            watcher.setDaemon(true);
            watcher.start();
        } catch (IOException fault) {
            fail(String.valueOf(fault.getMessage()));
        }
    }

    private void await(Process started, Runnable afterward) {
        started.onExit().join();
        worker.later(afterward);
        synchronized (this) {
            if (!closed) {
                wake.run();
            }
        }
    }

    private void end(Process ended, Path level, String greeting) {
        if (!ended.equals(game)) {
            return;
        }
        game = null;
        if (!QUIET_ENDS.contains(ended.exitValue())) {
            fail("it ended with status " + ended.exitValue() + "\n" + lastLinesOf(logOf(level)));
        } else if (session.message().equals(greeting)) {
            session.say("");
        }
    }

    private void fail(String why) {
        session.complain("Ascent could not fly this level: " + why.strip());
    }

    private static String lastLinesOf(Path log) {
        try {
            List<String> lines = new String(Files.readAllBytes(log), Charset.defaultCharset())
                    .lines()
                    .filter(line -> !NOISE.matcher(line).matches())
                    .toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_OF_FAULT), lines.size()));
        } catch (IOException fault) {
            return "";
        }
    }

    private static Path logOf(Path level) {
        return level.resolveSibling("game.log");
    }
}
