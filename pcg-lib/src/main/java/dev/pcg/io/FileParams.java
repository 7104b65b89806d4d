package dev.pcg.io;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.io.file.NamedFiles;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.param.FileType;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the files that one recipe names or refers to, and notes those that have changed since it was saved. */
final class FileParams extends HeldParams {
    private final Path recipe;

    FileParams(Path recipe, Function<String, Optional<String>> moved) {
        super(recipe.toString(), moved);
        this.recipe = recipe;
        inputs.add(recipe);
    }

    @Override
    DataNode withTemplates(DataNode plan) {
        return PlanFiles.inline(plan, recipe, inputs::add);
    }

    @Override
    <V> V openBeside(FileType<V> type, DataNode node, String name) {
        return open(type, node, name, given -> named(given, node, recipe::resolveSibling));
    }

    @Override
    <V> V openSource(FileType<V> type, DataNode node, String name, boolean isMoved, Optional<String> hash) {
        return open(
                type,
                node,
                name,
                given -> isMoved ? Paths.get(given) : named(given, node, local -> seek(type, local, hash)));
    }

    private <V> V open(FileType<V> type, DataNode node, String name, Function<String, Path> find) {
        try {
            Path file = find.apply(name);
            return type.foundAt(node.<V>convert(stored -> RecipeFile.load(type, file, inputs::add)), file.toString());
        } catch (InvalidPathException invalid) {
            throw node.error(Names.quote(name) + " is not a file name");
        }
    }

    /** A file that the recipe names, and not its user. */
    private Path named(String name, DataNode node, Function<String, Path> find) {
        return node.convert(stored -> {
            NamedFiles.requireLocal(name, recipe);
            Path file = find.apply(name);
            NamedFiles.requireNoDevice(file);
            return file;
        });
    }

    /**
     * A path starts at the recipe's folder. In what went to standard output, and in the first release, it starts at the
     * working folder of the time, which is most likely today's or one above the recipe. The hash tells which.
     */
    private <V> Path seek(FileType<V> type, String name, Optional<String> hash) {
        Path beside = recipe.resolveSibling(name);
        List<Path> places = new ArrayList<>(List.of(beside, Paths.get(name)));
        Path above = recipe.toAbsolutePath().normalize().getParent();
        while (above != null && above.getParent() != null) {
            places.add(above.resolveSibling(name));
            above = above.getParent();
        }
        return places.stream()
                .filter(place -> hash.isPresent() && hashAt(place, type).equals(hash))
                .findFirst()
                .orElse(Files.exists(beside) || !Files.exists(Paths.get(name)) ? beside : Paths.get(name));
    }

    private static <V> Optional<String> hashAt(Path file, FileType<V> type) {
        try {
            return Files.isRegularFile(file) || Files.isDirectory(file)
                    ? type.hashOf(RecipeFile.load(type, file))
                    : Optional.empty();
        } catch (BadInputException anotherFile) {
            return Optional.empty();
        }
    }
}
