package dev.pcg.game.engine.client;

import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.ReplayFile;
import dev.pcg.game.engine.store.UserFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's replay file. A fault in writing it ends the recording, and not the run. */
final class Recording implements Run.Observer, AutoCloseable {
    private final Consumer<String> remarks;
    private @Nullable ReplayFile file;
    private boolean hasEnded;

    /** With no file given, it makes one in the user's folder. */
    Recording(Setup setup, @Nullable Path wanted, UserFolder folder, Consumer<String> remarks) {
        this.remarks = remarks;
        try {
            file = ReplayFile.start(wanted == null ? folder.newReplay() : wanted, setup, remarks);
        } catch (IOException | UncheckedIOException | BadInputException fault) {
            remarks.accept("this run is not being recorded: " + fault);
        }
    }

    Optional<Path> file() {
        return Optional.ofNullable(file)
                .filter(replay -> !hasEnded || replay.isPlayable())
                .map(ReplayFile::place);
    }

    @Override
    public void saw(Simulation simulation, Command command) {
        try {
            if (file != null && !hasEnded) {
                file.saw(simulation, command);
            }
        } catch (UncheckedIOException fault) {
            remarks.accept(String.valueOf(fault.getMessage()));
            end(false);
        }
    }

    @Override
    public void close() {
        end(true);
    }

    private void end(boolean isWhole) {
        if (file == null || hasEnded) {
            return;
        }
        hasEnded = true;
        try (ReplayFile ending = file) {
            if (isWhole) {
                ending.commit();
            }
        } catch (IOException | UncheckedIOException fault) {
            remarks.accept("the replay could not be finished: " + fault);
        }
    }
}
