package dev.pcg.io.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;

class RetryingFilesTest {
    private int attempts;

    @Test
    void waitsUntilAHeldFileIsLetGo() throws IOException {
        RetryingFiles.retry(failing(3, new AccessDeniedException("a")), 0);
        assertEquals(4, attempts);
        RetryingFiles.retry(failing(9, new FileSystemException("a", "b", "used by another process")), 0);
        assertEquals(10, attempts);
    }

    @Test
    void givesUpWithTheFaultItself() {
        IOException held = new AccessDeniedException("a");
        assertSame(held, assertThrows(IOException.class, () -> RetryingFiles.retry(failing(10, held), 0)));
    }

    @Test
    void doesNotWaitForWhatWaitingCannotMend() {
        assertThrows(IOException.class, () -> RetryingFiles.retry(failing(1, new NoSuchFileException("a")), 0));
    }

    private IoAction failing(int times, IOException fault) {
        attempts = 0;
        return () -> {
            if (++attempts <= times) {
                throw fault;
            }
        };
    }
}
