package dev.pcg.game.engine.store;

import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.io.file.FileFaults;
import dev.pcg.io.file.RetryingFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.Consumer;

/**
 * A replay on its way to the disk. A new one is written in place, so that a crash leaves it playable. One that is to
 * replace another is written beside it, and takes its place only at {@link #commit}.
 */
public final class ReplayFile implements Run.Observer, AutoCloseable {
    private final Path target;
    private final Recorder recorder;
    private final Consumer<String> remarks;
    private Path written;

    private ReplayFile(Path target, Path written, Recorder recorder, Consumer<String> remarks) {
        this.target = target;
        this.written = written;
        this.recorder = recorder;
        this.remarks = remarks;
    }

    /** Refuses a file that holds something other than a replay. */
    public static void checkReplaceable(Path file) {
        try {
            if (holdsAnything(file) && !Replay.isReplay(file)) {
                throw new BadInputException(
                        "--record: " + file + " exists and is not a replay; choose another name, or delete it first");
            }
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    public static ReplayFile start(Path file, Setup setup, Consumer<String> remarks) throws IOException {
        checkReplaceable(file);
        boolean replaces = holdsAnything(file);
        Path target = replaces ? file.toRealPath() : file;
        Path written = replaces ? UserFolder.claim(target.resolveSibling(""), target.getFileName() + ".new", "") : file;
        if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
        }
        OutputStream out = Files.newOutputStream(written);
        try {
            return new ReplayFile(target, written, new Recorder(out, setup), remarks);
        } catch (UncheckedIOException fault) {
            out.close();
            RetryingFiles.deleteIfExists(written);
            throw fault;
        }
    }

    /** Where the recording is just now. */
    public Path place() {
        return written;
    }

    public boolean isPlayable() {
        return recorder.isPlayable();
    }

    @Override
    public void saw(Simulation simulation, Command command) {
        recorder.saw(simulation, command);
    }

    /** For a run that has been recorded to its end. */
    public void commit() throws IOException {
        recorder.close();
        if (isPlayable() && !written.equals(target)) {
            RetryingFiles.move(written, target, StandardCopyOption.ATOMIC_MOVE);
            written = target;
        }
    }

    /** Keeps whatever can be played. */
    @Override
    public void close() throws IOException {
        try {
            recorder.close();
        } finally {
            if (!isPlayable()) {
                RetryingFiles.deleteIfExists(written);
            } else if (!written.equals(target)) {
                remarks.accept(target + " is left as it was; what was recorded is in " + written.getFileName());
            }
        }
    }

    private static boolean holdsAnything(Path file) throws IOException {
        return Files.exists(file) && Files.size(file) > 0;
    }
}
