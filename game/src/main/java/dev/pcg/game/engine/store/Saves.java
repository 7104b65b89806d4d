package dev.pcg.game.engine.store;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.engine.sim.Setup;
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
    public Map<Path, Setup> list() {
        Map<Path, Setup> saves = new LinkedHashMap<>();
        for (Path file : UserFolder.newestFirst(folder.saves(), ".json")) {
            open(file).ifPresent(setup -> saves.put(file, setup));
        }
        return saves;
    }

    /** Empty if it is gone, or cannot be used. */
    public Optional<Setup> open(Path file) {
        return new StoredFile(file, FORMAT, remarks).read(Saves::read);
    }

    /** Returns whether it was written. */
    public boolean write(Path file, Setup suspended) {
        return new StoredFile(file, FORMAT, remarks).write(suspended::writeFields);
    }

    /** For a run that has ended. */
    public void discard(Path file) {
        try {
            RetryingFiles.deleteIfExists(file);
        } catch (IOException fault) {
            remarks.accept("the save of the finished run could not be removed: " + fault);
        }
    }

    private static Setup read(DataNode root) {
        root.required("resumed");
        return Setup.read(root);
    }
}
