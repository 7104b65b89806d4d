package dev.pcg.io;

import dev.pcg.mesh.Mesh;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** An OBJ file, with its materials in an MTL file beside it. */
final class ObjFormat implements MeshFormat {
    @Override
    public String extension() {
        return "obj";
    }

    @Override
    public List<Companion> companions(Path file) {
        String name = String.valueOf(file.getFileName());
        return List.of(
                Companion.beside(file, ObjWriter.libraryName(name.substring(0, name.length() - ".obj".length()))));
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Companion library = companions(file).get(0);
        Mesh mesh = export.mesh();
        OutputStream out = files.create(file);
        MaterialLibrary.write(mesh, library, files);
        ObjWriter.write(mesh, String.valueOf(library.file().getFileName()), out);
    }
}
