package dev.pcg.io;

import java.io.IOException;
import java.nio.file.Path;

/** A GLB file of the content's scene, or else its mesh. Pass one to {@link Formats#with} for other options. */
public final class GlbFormat implements MeshFormat {
    private final GlbOptions options;

    public GlbFormat(GlbOptions options) {
        this.options = options;
    }

    @Override
    public String extension() {
        return "glb";
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        GlbWriter.write(export, options, file, files.create(file));
    }
}
