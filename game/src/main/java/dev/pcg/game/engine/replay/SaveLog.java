package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;

/** Follows a run, so that a {@link Save} can be had of it at any tick. It holds the commands of one level at most. */
public final class SaveLog implements Run.Observer {
    private final Simulation simulation;
    private final CommandCodec codec;
    private VarInts commands = new VarInts();
    private Setup checkpoint;
    private int ticks;
    private long hash;

    /** For a simulation that has not yet taken a step. */
    public SaveLog(Simulation simulation) {
        this.simulation = simulation;
        checkpoint = simulation.setup();
        codec = new CommandCodec(checkpoint.mode());
    }

    @Override
    public void saw(Simulation stepped, Command command) {
        if (simulation.needsLoading()) {
            checkpoint = simulation.suspend().orElseThrow();
            commands = new VarInts();
            codec.forget();
            ticks = 0;
        } else if (!simulation.canSuspend()) {
            codec.write(command, commands);
            hash = simulation.stateHash();
            ticks++;
        }
    }

    /** Empty if the run is over. */
    public Optional<Save> save() {
        if (simulation.isOver()) {
            return Optional.empty();
        }
        return simulation
                .suspend()
                .map(Save::new)
                .or(() -> Optional.of(new Save(
                        checkpoint, ticks == 0 ? null : new Save.Since(Mode.RULES_REVISION, ticks, hash, packed()))));
    }

    private String packed() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(commands.bytes(), 0, commands.size());
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
