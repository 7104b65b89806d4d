package dev.pcg.preview.format;

import dev.pcg.Content;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** The map of a level, a galaxy or a system, as SVG. */
public final class SvgFormat implements Format {
    @Override
    public String extension() {
        return "svg";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return Picture.isMap(type);
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Picture.of(export).writeSvg(files.create(file));
    }
}
