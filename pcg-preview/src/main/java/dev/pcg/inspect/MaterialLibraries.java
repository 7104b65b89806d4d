package dev.pcg.inspect;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import dev.pcg.data.Names;
import dev.pcg.io.file.NamedFiles;
import dev.pcg.mesh.Material;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The materials in the MTL files that one OBJ file names. */
final class MaterialLibraries {
    private static final int GREY = 0xB4B8BF;

    static final Material DEFAULT = Material.matte("default", GREY);

    private final Path objFile;
    private final Remarks remarks;
    private final Set<Path> read = new HashSet<>();
    private final Map<String, Material> materials = new HashMap<>();
    private final Set<String> missing = new HashSet<>();
    private boolean anyFailed;

    MaterialLibraries(Path objFile, Remarks remarks) {
        this.objFile = objFile;
        this.remarks = remarks;
    }

    /** The words are one name with blanks if there is such a file, and otherwise several. */
    void add(List<String> words, int line) {
        for (String name : fileNames(words)) {
            try {
                NamedFiles.requireLocal(name, objFile);
                Path library = objFile.resolveSibling(name);
                if (!Files.isRegularFile(library)) {
                    throw new NoSuchFileException(name);
                }
                if (read.add(library.toRealPath())) {
                    read(library);
                }
            } catch (IOException | RuntimeException unusable) {
                // The reader reports a line that is cut short by whatever exception it happens to meet.
                anyFailed = true;
                remarks.warn(
                        line, "the materials in " + Names.quote(name) + " are missing or cannot be read as UTF-8 text");
            }
        }
    }

    /** The material of that name so far, or else the one that a later library gives it. Ask when all are added. */
    Supplier<Material> use(String name, int line) {
        Optional<Material> soFar = find(name);
        return () -> soFar.or(() -> find(name)).orElseGet(() -> standIn(name, line));
    }

    private List<String> fileNames(List<String> words) {
        List<String> all = words.stream().map(word -> word.replace('\\', '/')).toList();
        List<String> beforeComment =
                all.stream().takeWhile(word -> !word.startsWith("#")).toList();
        for (List<String> parts : List.of(all, beforeComment)) {
            String whole = String.join(" ", parts);
            if (!whole.startsWith("//") && new File(objFile.toFile().getParentFile(), whole).isFile()) {
                return List.of(whole);
            }
        }
        return beforeComment;
    }

    private void read(Path library) throws IOException {
        try (BufferedReader lines = ObjText.open(library)) {
            // The reader would take a byte-order mark for part of the first word.
            lines.mark(1);
            if (lines.read() != '\uFEFF') {
                lines.reset();
            }
            for (Mtl mtl : MtlReader.read(lines)) {
                String name = String.join(" ", ObjText.words(ObjText.beforeNote(mtl.getName())));
                Material material = new Material(name, colour(mtl.getKd(), GREY), colour(mtl.getKe(), 0), 0.8f, 0);
                materials.put(name, material);
                materials.putIfAbsent(beforeHash(name), material);
            }
        }
    }

    /** In {@code Material #25} the number is part of the name, and in {@code red #paint} a comment may follow it. */
    private Optional<Material> find(String name) {
        return Optional.ofNullable(materials.get(name)).or(() -> Optional.ofNullable(materials.get(beforeHash(name))));
    }

    private Material standIn(String name, int line) {
        if (!read.isEmpty() && !anyFailed && missing.add(name)) {
            remarks.warn(line, "no library has the material " + Names.quote(name) + ", so it is grey");
        }
        return Material.matte(name, GREY);
    }

    /** A number after the sign is no comment, so that a missing {@code Material #26} is not taken for another. */
    private static String beforeHash(String name) {
        return name.replaceFirst(" #[^0-9].*", "");
    }

    private static int colour(@Nullable FloatTuple tuple, int usual) {
        return tuple == null ? usual : VertexColours.rgb(tuple.getX(), tuple.getY(), tuple.getZ());
    }
}
