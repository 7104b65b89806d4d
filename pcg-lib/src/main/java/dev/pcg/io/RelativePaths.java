package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.param.FileType;
import dev.pcg.param.Param;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Objects;

/** Has a recipe name its files from the folder where it is saved, so that they can move to another machine together. */
final class RelativePaths {
    private RelativePaths() {}

    /** The recipe as it is to be written into a file. It is not for use, since its paths are not from the working folder. */
    static <T extends Content> Recipe<T> forFile(Recipe<T> recipe, Path document) {
        Recipe<T> saved = recipe;
        for (Param<T, ?> param : recipe.generator().params()) {
            saved = forFile(saved, param, document);
        }
        return saved;
    }

    private static <T extends Content, V> Recipe<T> forFile(Recipe<T> recipe, Param<T, V> param, Path document) {
        if (!(param.type() instanceof FileType<V> type)) {
            return recipe;
        }
        V value = recipe.get(param);
        return type.fileOf(value)
                .map(name -> between(folderOf(document), Paths.get(name).toAbsolutePath()))
                .map(path -> path.toString().replace(File.separatorChar, '/'))
                .map(name -> name.isEmpty() ? "." : name)
                .map(name -> recipe.with(param, type.foundAt(value, type.namesFile(name) ? name : "./" + name)))
                .orElse(recipe);
    }

    private static Path between(Path folder, Path file) {
        Path plain = relativize(folder.normalize(), file.normalize());
        try {
            // After a link, ".." may lead elsewhere than the names suggest.
            return Files.exists(folder.resolve(plain)) && Files.isSameFile(folder.resolve(plain), file)
                    ? plain
                    : relativize(folder.toRealPath(), file.toRealPath());
        } catch (IOException gone) {
            return plain;
        }
    }

    /** No path leads to another drive, so then only the name is kept. */
    private static Path relativize(Path folder, Path file) {
        return Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file.getFileName();
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
