package dev.pcg.cli.window;

import dev.pcg.Seed;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game behind {@code pcg play}. It is a service, so that the other commands need no graphics library. */
public interface Game {
    /**
     * What to play. Whatever is null was not asked for.
     *
     * @param settings console variables for this once, by name
     */
    record Request(
            @Nullable String mode,
            @Nullable Seed seed,
            boolean daily,
            boolean bot,
            @Nullable String skill,
            boolean headless,
            @Nullable Path level,
            @Nullable Integer levels,
            @Nullable Integer ticks,
            @Nullable Path record,
            @Nullable Path replay,
            Display display,
            Map<String, String> settings,
            BooleanSupplier interrupted) {}

    /** Returns when the run or the window ends. Results go to the stream, and each remark to the user. */
    void play(Request request, OutputStream out, Consumer<String> remarks) throws IOException;
}
