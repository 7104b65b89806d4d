package dev.pcg.preview.format;

import dev.pcg.Content;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** The picture of some content, as PNG. */
public final class PngFormat implements Format {
    @Override
    public String extension() {
        return "png";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return Picture.exists(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Picture.of(export).writePng(files.create(file));
    }
}
