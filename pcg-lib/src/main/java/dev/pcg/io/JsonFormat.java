package dev.pcg.io;

import dev.pcg.Content;
import java.nio.file.Path;

/** A document in a file of its own. */
final class JsonFormat implements Format {
    @Override
    public String extension() {
        return "json";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return true;
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) {
        JsonWriter.write(
                files.create(file), JsonWriter.Layout.INDENTED, out -> Documents.write(export.content(), file, out));
    }
}
