package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Recipe;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A format with a line for each content, so that one file can hold a whole batch. */
public interface ListFormat extends Format {
    /** This format for lines that go to the given file, which matters where they name other files. */
    default ListFormat forFile(Path file) {
        return this;
    }

    /** What comes before the first line. */
    default byte[] heading(Recipe<?> recipe) {
        return new byte[0];
    }

    byte[] line(Content content);

    @Override
    default void write(Export export, Path file, StagedFiles files) throws IOException {
        OutputStream out = files.create(file);
        out.write(heading(export.content().recipe()));
        out.write(forFile(file).line(export.content()));
    }
}
