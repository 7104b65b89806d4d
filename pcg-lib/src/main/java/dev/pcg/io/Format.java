package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.io.file.Companion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A kind of file that content can be written as. Listing one as a service adds it to {@link Formats}. */
public interface Format {
    /** In lower case, without the dot. */
    String extension();

    boolean accepts(Class<? extends Content> type);

    /** Whether it meshes such content, so that a recipe too large for that can be refused first. */
    default boolean needsMesh(Class<? extends Content> type) {
        return false;
    }

    /** The other files that {@link #write} makes for this one. */
    default List<Companion> companions(Path file) {
        return List.of();
    }

    /** Writes the file, and any that go with it. */
    void write(Export export, Path file, StagedFiles files) throws IOException;
}
