package dev.pcg.io;

import dev.pcg.io.file.NamedFiles;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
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
final class FileParams {
    final List<Path> inputs = new ArrayList<>();
    final List<String> notices = new ArrayList<>();

    private final Path recipe;
    private final Function<String, Optional<String>> moved;

    FileParams(Path recipe, Function<String, Optional<String>> moved) {
        this.recipe = recipe;
        this.moved = moved;
        inputs.add(recipe);
    }

    <V> V read(String param, FileType<V> type, DataNode node) {
        if (node.isNull()) {
            return type.none();
        }
        if (node.isText()) {
            return open(type, node, node.text(), name -> named(name, node, recipe::resolveSibling));
        }
        if (node.child("source").isEmpty()) {
            return type.load(
                    type.syntax() == FileType.Syntax.PLAN ? PlanFiles.inline(node, recipe, inputs::add) : node);
        }
        node.allowOnly("source", "hash");
        String source = moved.apply(param).orElse(node.required("source").text());
        Optional<String> hash = node.optional("hash").map(DataNode::text);
        V value = open(
                type, node, source, name -> moved.apply(param).isPresent() ? Paths.get(name) : named(name, node, local -> seek(type, local, hash)));
        hash.filter(saved -> !type.hashOf(value).equals(hash))
                .ifPresent(saved -> notices.add("the " + param + " " + source + " does not match the hash in " + recipe
                        + "; it has changed since, so the result may differ"));
        return value;
    }

    private <V> V open(FileType<V> type, DataNode node, String name, Function<String, Path> find) {
        if (!type.namesFile(name)) {
            return node.convert(stored -> type.parse(name));
        }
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
