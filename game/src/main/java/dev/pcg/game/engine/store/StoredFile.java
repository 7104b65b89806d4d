package dev.pcg.game.engine.store;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.RetryingFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A JSON file with a version, written whole or not at all. One that cannot be understood is never written over. */
public final class StoredFile {

    private final Path file;
    private final int newest;
    private final Consumer<String> remarks;
    private boolean leaveAlone;

    public StoredFile(Path file, Consumer<String> remarks) {
        this(file, 1, remarks);
    }

    /** For a kind of file whose format has changed. It is written in the newest. */
    public StoredFile(Path file, int newest, Consumer<String> remarks) {
        this.newest = newest;
        this.file = file;
        this.remarks = remarks;
    }

    /** Empty if there is no such file, or it cannot be used. */
    public <T> Optional<T> read(Function<DataNode, T> reader) {
        leaveAlone = false;
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try {
            DataNode root = DataFiles.readJson(file);
            // It is whole, and belongs to a later release.
            leaveAlone = root.optional("format")
                    .filter(format -> format.integer() > newest)
                    .isPresent();
            root.requireFormat(newest);
            return Optional.of(reader.apply(root));
        } catch (BadInputException fault) {
            remarks.accept(fault.getMessage() + (leaveAlone || !Files.isReadable(file) ? keep() : setAside()));
            return Optional.empty();
        }
    }

    /** Returns whether it was written. Read it first, so that damage done since is noticed. */
    public boolean write(Consumer<DataWriter> fields) {
        if (leaveAlone) {
            return false;
        }
        try (StagedFiles staged = new StagedFiles(Listener.NONE)) {
            StagedFiles.makeFolderFor(file);
            JsonWriter.write(staged.create(file), JsonWriter.Layout.INDENTED, out -> {
                fields.accept(out.beginObject().name("format").value(newest));
                out.endObject();
            });
            staged.commit();
            return true;
        } catch (UncheckedIOException | BadInputException fault) {
            remarks.accept(file.getFileName() + " could not be saved: " + fault.getMessage());
            return false;
        }
    }

    /** Runs a reading and a writing of it while no other open game does. */
    public void exclusively(Runnable change) {
        boolean hasBegun = false;
        try {
            StagedFiles.makeFolderFor(file);
            // The file itself cannot hold the lock, as each writing replaces it.
            try (FileChannel lock = FileChannel.open(
                    file.resolveSibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                hasBegun = true;
                change.run();
            }
        } catch (IOException | BadInputException fault) {
            // Some network folders have no locks. Any other cause is reported by the writing.
            if (!hasBegun) {
                change.run();
            }
        }
    }

    private String setAside() {
        try {
            Path aside = UserFolder.claim(file.resolveSibling(""), file.getFileName() + ".damaged", "");
            RetryingFiles.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
            return "; it was set aside as " + aside.getFileName();
        } catch (IOException fault) {
            return keep();
        }
    }

    private String keep() {
        leaveAlone = true;
        return "; it is left as it is, and changes will not be saved";
    }
}
