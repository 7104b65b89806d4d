package dev.pcg.io;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.FileFaults;
import dev.pcg.io.file.IoAction;
import dev.pcg.io.file.OutputPaths;
import dev.pcg.io.file.RetryingFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Files that appear whole or not at all. Each is written under a hidden name beside its target; {@link #commit} moves
 * them into place, and {@link #close} removes any that were not. Not for sharing between threads.
 */
public final class StagedFiles implements AutoCloseable {
    private record Staged(Path target, Path draft, OutputStream stream) {}

    private final Listener listener;
    private final Deque<Staged> files = new ArrayDeque<>();
    private final Set<String> targets = new HashSet<>();
    private final @Nullable Function<Path, OutputStream> diversion;

    /** Starts with no files. The listener is asked at each write whether to cancel. */
    public StagedFiles(Listener listener) {
        this(listener, null);
    }

    /** With a diversion, each file goes to the stream that it gives for the name, and the disk is left alone. */
    StagedFiles(Listener listener, @Nullable Function<Path, OutputStream> diversion) {
        this.listener = listener;
        this.diversion = diversion;
    }

    /** Writes one file, whole or not at all. */
    public static void write(Path target, byte[] contents) {
        try (StagedFiles files = new StagedFiles(Listener.NONE)) {
            attempt(target, () -> files.create(target).write(contents));
            files.commit();
        }
    }

    /** Refuses a target that could not be written, so that no work is done in vain. Its folders need not exist. */
    public static void checkWritable(Path target) {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw unwritable(target, "it is a folder or a device, not a file");
        }
        while (folder.getParent() != null && !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            folder = folder.getParent();
        }
        if (!Files.isDirectory(folder)) {
            throw unwritable(target, folder + " is not a folder");
        }
        if (!Files.isWritable(folder) || (Files.exists(target) && !Files.isWritable(target))) {
            throw unwritable(target, "permission is denied; choose another place");
        }
    }

    /** Makes the folders above a target that do not exist yet. */
    public static void makeFolderFor(Path target) {
        Path folder = target.getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException fault) {
            throw unwritable(target, FileFaults.describe(fault));
        }
    }

    /** What a companion would replace: {@link Companion#existing}, or nothing if these files go to no disk. */
    public Optional<byte[]> replacedBy(Companion companion, long mostBytes) {
        return diversion == null ? companion.existing(mostBytes) : Optional.empty();
    }

    /**
     * A stream for a file's contents, whose folders are made if they are missing. It has no buffer, and need not be
     * closed. A second one for a file is refused.
     */
    public OutputStream create(Path target) {
        if (!targets.add(OutputPaths.identity(target))) {
            throw unwritable(target, "it is named twice; choose another name for one");
        }
        if (diversion != null) {
            return diversion.apply(target);
        }
        checkWritable(target);
        makeFolderFor(target);
        try {
            // Going through a link and keeping the permissions is what writing in place would do.
            boolean replaces = Files.exists(target);
            Path real = replaces ? target.toRealPath() : target;
            Path draft = real.resolveSibling(
                    ".pcg-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
            OutputStream stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
            files.add(new Staged(real, draft, stream));
            if (replaces && Files.getFileAttributeView(real, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
            }
            return watched(stream, target);
        } catch (IOException fault) {
            throw unwritable(target, FileFaults.describe(fault));
        }
    }

    /** Moves every file into place, the first one last, so that it never appears before the files that it names. */
    public void commit() {
        for (Staged file : files) {
            attempt(file.target, file.stream::close);
        }
        while (!files.isEmpty()) {
            Staged file = files.getLast();
            attempt(file.target, () -> RetryingFiles.move(file.draft, file.target, StandardCopyOption.ATOMIC_MOVE));
            files.removeLast();
        }
        targets.clear();
    }

    @Override
    public void close() {
        for (Staged file : files) {
            attempt(file.target, () -> {
                try {
                    file.stream.close();
                } finally {
                    RetryingFiles.deleteIfExists(file.draft);
                }
            });
        }
        files.clear();
    }

    private OutputStream watched(OutputStream stream, Path target) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (listener.cancelled()) {
                    throw new CancellationException("the listener cancelled the work");
                }
                attempt(target, () -> stream.write(bytes, offset, length));
            }
        };
    }

    private static void attempt(Path target, IoAction action) {
        try {
            action.run();
        } catch (IOException fault) {
            throw new UncheckedIOException("cannot write " + target + ": " + FileFaults.describe(fault), fault);
        }
    }

    private static BadInputException unwritable(Path target, String reason) {
        return new BadInputException("cannot write " + target + ": " + reason);
    }
}
