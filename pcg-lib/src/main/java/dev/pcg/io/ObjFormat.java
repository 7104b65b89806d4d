package dev.pcg.io;

import dev.pcg.data.Names;
import dev.pcg.internal.UniqueNames;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.CompanionPng;
import dev.pcg.io.obj.MaterialLibrary;
import dev.pcg.io.obj.MtlWriter;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An OBJ file, with its materials in an MTL file beside it, and their textures in PNG files. */
public final class ObjFormat implements MeshFormat {
    /** Above what the largest texture takes, even if it does not compress. */
    private static final int MOST_TEXTURE_BYTES = 1 << 29;

    private final boolean keepsParts;

    /** If it keeps parts, each stays a group, even if there are then more than the 256 that Godot takes. */
    public ObjFormat(boolean keepsParts) {
        this.keepsParts = keepsParts;
    }

    @Override
    public String extension() {
        return "obj";
    }

    /** Which textures there are is known only from the mesh. Their names cannot meet those of another OBJ's. */
    @Override
    public List<Companion> companions(Path file) {
        return List.of(Companion.beside(file, stemOf(file) + ".mtl"));
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Companion library = companions(file).get(0);
        Mesh mesh = export.mesh();
        OutputStream out = files.create(file);
        MaterialLibrary.write(mesh, writeTextures(mesh, file, files), library, files);
        ObjWriter.write(mesh, String.valueOf(library.file().getFileName()), keepsParts, out);
    }

    /** Returns their names, each the OBJ's stem, a dot and one word. */
    private static Map<Texture, String> writeTextures(Mesh mesh, Path file, StagedFiles files) throws IOException {
        List<Texture> textures = MtlWriter.texturesOf(mesh);
        Map<Texture, String> names = new LinkedHashMap<>();
        UniqueNames words = new UniqueNames();
        for (Texture texture : textures) {
            String name = stemOf(file) + "." + words.claim(texture.name().toLowerCase(Locale.ROOT)) + ".png";
            Companion picture = Companion.beside(file, name);
            if (!files.replacedBy(picture, MOST_TEXTURE_BYTES)
                    .map(CompanionPng::isUnedited)
                    .orElse(true)) {
                throw picture.inTheWay();
            }
            names.put(texture, name);
        }
        List<byte[]> pictures = Texture.pngsOf(textures);
        int next = 0;
        for (String name : names.values()) {
            CompanionPng.write(pictures.get(next++), Companion.beside(file, name), files);
        }
        return names;
    }

    /**
     * How the names of a file's companions start. Importers end a name at a blank or a {@code #}, so those are escaped,
     * in a way that keeps different names apart.
     */
    private static String stemOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return Names.escape(
                name.substring(0, name.length() - ".obj".length()),
                letter -> letter > ' ' && letter != '#' && !Character.isWhitespace(letter));
    }
}
