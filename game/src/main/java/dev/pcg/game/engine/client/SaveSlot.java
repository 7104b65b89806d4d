package dev.pcg.game.engine.client;

import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.replay.SaveLog;
import dev.pcg.game.engine.store.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one run is saved: the file that it was resumed from, or else a new one. If another open game has carried the
 * same save on meanwhile, the file is left to that game.
 */
public final class SaveSlot {
    private final SaveLog log;
    private final Saves saves;
    private Path file;
    /** What the file held when this run last read or wrote it. */
    private Optional<String> known;

    private boolean isSaved;

    SaveSlot(SaveLog log, Saves saves, @Nullable Path resumedFrom) {
        this.log = log;
        this.saves = saves;
        file = resumedFrom == null ? saves.newFile() : resumedFrom;
        known = contents();
        isSaved = resumedFrom != null;
    }

    /** Whether the run can be carried on later. */
    boolean isSaved() {
        return isSaved;
    }

    /** Returns whether it was written, which it is not once the run is over. */
    public boolean save() {
        Optional<Save> suspended = log.save();
        if (suspended.isEmpty()) {
            return false;
        }
        if (!contents().equals(known)) {
            saves.remarks().accept("another open game has changed this run's save, so it is now saved apart");
            file = saves.newFile();
        }
        boolean written = saves.write(file, suspended.get());
        known = contents();
        isSaved |= written;
        return written;
    }

    void discard() {
        if (contents().equals(known)) {
            saves.discard(file);
        }
        isSaved = false;
    }

    private Optional<String> contents() {
        try {
            return Optional.of(Files.readString(file));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
