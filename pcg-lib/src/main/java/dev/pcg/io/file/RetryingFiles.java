package dev.pcg.io.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Moves and deletes files that another program may hold for a moment. On Windows both fail while a virus scanner or
 * an indexer has the file open, which is likeliest just after it was written. Each tries for about two seconds.
 */
public final class RetryingFiles {
    /** Each pause is twice the one before. */
    private static final long FIRST_PAUSE_MILLIS = 4;

    private static final int MOST_PAUSES = 9;

    private RetryingFiles() {}

    /** As {@link Files#move}. */
    public static void move(Path source, Path target, CopyOption... options) throws IOException {
        retry(() -> Files.move(source, target, options), FIRST_PAUSE_MILLIS);
    }

    /** As {@link Files#deleteIfExists}. */
    public static void deleteIfExists(Path file) throws IOException {
        retry(() -> Files.deleteIfExists(file), FIRST_PAUSE_MILLIS);
    }

    static void retry(IoAction action, long firstPauseMillis) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                action.run();
                return;
            } catch (FileSystemException fault) {
                if (pauses == MOST_PAUSES || !mayBeHeld(fault) || !pause(firstPauseMillis << pauses)) {
                    throw fault;
                }
            }
        }
    }

    /** Windows denies access to a held target, and a held source is a sharing violation, which has no subclass. */
    private static boolean mayBeHeld(FileSystemException fault) {
        return fault instanceof AccessDeniedException || fault.getClass() == FileSystemException.class;
    }

    private static boolean pause(long millis) {
        try {
            Thread.sleep(millis);
            return true;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
