package dev.pcg.io.model;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.io.file.FileFaults;
import dev.pcg.io.file.NamedFiles;
import dev.pcg.scene.Model;
import dev.pcg.scene.ModelSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The glTF files in a folder and those below it. Neither a name nor a link within a file leads out of it. */
public final class ModelFolder implements ModelSource {
    private static final int MOST_BYTES = 512 << 20;
    private static final long MOST_BYTES_USED = 2L << 30;
    private static final int MOST_FILES = 2000;
    private static final int DEEPEST_FOLDER = 4;

    private final Path folder;
    private final GltfLimits limits;
    private final Consumer<Path> opened;
    private final Map<String, Model> models = new TreeMap<>();
    /** Packs share one texture between all their pieces. */
    private final Map<Path, byte[]> files = new TreeMap<>();

    private long bytes;
    private long bytesUsed;

    public ModelFolder(Path folder) {
        this(folder, file -> {});
    }

    public ModelFolder(Path folder, Consumer<Path> opened) {
        this(folder, opened, GltfLimits.PIECE);
    }

    private ModelFolder(Path folder, Consumer<Path> opened, GltfLimits limits) {
        this.folder = folder;
        this.limits = limits;
        this.opened = opened;
    }

    /** The folder that a file is in. */
    public static ModelFolder beside(Path file) {
        return new ModelFolder(file.resolveSibling(""));
    }

    /** One file by itself, such as a whole level, which may be far larger than a kit's piece. */
    public static Model openWhole(Path file, Consumer<Path> opened) {
        try {
            Path real = Files.isSymbolicLink(file) ? file.toRealPath() : file;
            return new ModelFolder(real.resolveSibling(""), opened, GltfLimits.WHOLE)
                    .open(file.toString(), Objects.requireNonNull(real.getFileName()));
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    /** The glTF files, in order of their paths from the folder. */
    public List<String> list() {
        try (Stream<Path> paths = Files.walk(folder.toRealPath(), DEEPEST_FOLDER)) {
            Path root = folder.toRealPath();
            List<String> names = paths.filter(Files::isRegularFile)
                    // A dot starts the names of the files that macOS adds to archives.
                    .filter(path -> !path.getFileName().toString().startsWith("."))
                    .map(path -> root.relativize(path).toString().replace('\\', '/'))
                    .filter(ModelSource::namesModel)
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .collect(toReadOnlyList());
            if (names.size() > MOST_FILES) {
                throw new BadInputException(
                        folder + " has more than " + MOST_FILES + " models; choose a folder within it");
            }
            return names;
        } catch (IOException fault) {
            throw FileFaults.unreadable(folder, fault);
        } catch (UncheckedIOException fault) {
            throw FileFaults.unreadable(folder, Objects.requireNonNull(fault.getCause()));
        }
    }

    @Override
    public Model open(String file) {
        if (!ModelSource.namesModel(file)) {
            throw new BadInputException(Names.quote(file) + " is not a .glb or .gltf file");
        }
        return models.computeIfAbsent(file, name -> open(name, within(Paths.get(""), name)));
    }

    private Model open(String name, Path path) {
        return GltfReader.read(name, read(path), link -> read(within(path.resolveSibling(""), link)), limits);
    }

    private Path within(Path start, String name) {
        try {
            Path path = start.resolve(name.replace('\\', '/')).normalize();
            if (name.contains(":") || path.getRoot() != null || path.startsWith("..")) {
                throw outside(name);
            }
            return path;
        } catch (InvalidPathException invalid) {
            throw new BadInputException(Names.quote(name) + " is not a file name", invalid);
        }
    }

    private byte[] read(Path inside) {
        byte[] contents = readOnce(inside);
        // Each use of a file is hashed, and so takes time though it takes no memory.
        bytesUsed += contents.length;
        if (bytesUsed > MOST_BYTES_USED) {
            throw new BadInputException(folder.resolve(inside)
                    + " is named too often: counting a file each time that it is named, models may have "
                    + (MOST_BYTES_USED >> 20) + " MiB");
        }
        return contents;
    }

    private byte[] readOnce(Path inside) {
        return files.computeIfAbsent(folder.resolve(inside), file -> {
            try {
                if (!NamedFiles.liesWithin(file, folder)) {
                    throw outside(inside.toString());
                }
                if (!Files.isRegularFile(file)) {
                    throw new BadInputException(file + " is not a file");
                }
                bytes += Math.min(limits.fileBytes(), Files.size(file));
                if (Files.size(file) > limits.fileBytes() || bytes > MOST_BYTES) {
                    throw new BadInputException(file + " is too large: a model's file may have "
                            + (limits.fileBytes() >> 20) + " MiB, and all of them " + (MOST_BYTES >> 20));
                }
                opened.accept(file);
                return Files.readAllBytes(file);
            } catch (IOException fault) {
                throw FileFaults.unreadable(file, fault);
            }
        });
    }

    private static BadInputException outside(String name) {
        return new BadInputException(Names.quote(name)
                + " is outside the folder of the file that lists the models; copy it there, and name it from there");
    }
}
