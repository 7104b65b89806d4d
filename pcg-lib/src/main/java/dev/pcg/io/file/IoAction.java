package dev.pcg.io.file;

import java.io.IOException;

/** Work on a file or stream, as a lambda. */
public interface IoAction {
    void run() throws IOException;
}
