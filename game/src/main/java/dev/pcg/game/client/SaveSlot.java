package dev.pcg.game.client;

import dev.pcg.game.client.store.Saves;
import dev.pcg.game.sim.Simulation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where one run is saved: the file that it was resumed from, or else a new one. */
final class SaveSlot {
    private final Simulation simulation;
    private final Saves saves;
    private final Path file;
    private boolean isSaved;

    SaveSlot(Simulation simulation, Saves saves, @Nullable Path resumedFrom) {
        this.simulation = simulation;
        this.saves = saves;
        file = resumedFrom == null ? saves.newFile() : resumedFrom;
        isSaved = resumedFrom != null;
    }

    /** Whether the run can be carried on later. */
    boolean isSaved() {
        return isSaved;
    }

    /** Returns whether the run could be suspended now, and was written. */
    boolean save() {
        boolean written =
                simulation.suspend().filter(setup -> saves.write(file, setup)).isPresent();
        isSaved |= written;
        return written;
    }

    void discard() {
        saves.discard(file);
        isSaved = false;
    }
}
