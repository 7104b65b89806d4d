package dev.pcg.game.engine.store;

import dev.pcg.Seed;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.io.file.RetryingFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Suspended runs, a file for each. */
public record Saves(UserFolder folder, Consumer<String> remarks) {
    private static final int FORMAT = 2;

    /** A name for a run's file that no other has. */
    public Path newFile() {
        return folder.saves().resolve(UserFolder.stamp() + "-" + Seed.random() + ".json");
    }

    /** The one that was saved last comes first. A damaged one is set aside. */
    public Map<Path, Save> list() {
        Map<Path, Save> saves = new LinkedHashMap<>();
        for (Path file : UserFolder.newestFirst(folder.saves(), ".json")) {
            open(file).ifPresent(save -> saves.put(file, save));
        }
        return saves;
    }

    /** Empty if it is gone, or cannot be used. */
    public Optional<Save> open(Path file) {
        return new StoredFile(file, FORMAT, remarks).read(Save::read);
    }

    /** Returns whether it was written. */
    public boolean write(Path file, Save save) {
        return new StoredFile(file, FORMAT, remarks).write(save::writeFields);
    }

    /** For a run that has ended. */
    public void discard(Path file) {
        try {
            RetryingFiles.deleteIfExists(file);
        } catch (IOException fault) {
            remarks.accept("the save of the finished run could not be removed: " + fault);
        }
    }
}
