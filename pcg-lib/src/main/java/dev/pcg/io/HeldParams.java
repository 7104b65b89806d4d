package dev.pcg.io;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.param.FileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads those parameters of a recipe that may be kept in files, as far as that takes no file: the recipe holds them, or
 * names a bundled one. {@link FileParams} adds the rest, which a program for the web then does not contain.
 */
class HeldParams {
    final List<Path> inputs = new ArrayList<>();
    final List<String> notices = new ArrayList<>();
    /** What messages call the recipe. */
    final String recipeName;

    private final Function<String, Optional<String>> moved;

    HeldParams(String recipeName, Function<String, Optional<String>> moved) {
        this.recipeName = recipeName;
        this.moved = moved;
    }

    final <V> V read(String param, FileType<V> type, DataNode node) {
        if (node.isNull()) {
            return type.none();
        }
        if (node.isText()) {
            String name = node.text();
            return type.namesFile(name) ? openBeside(type, node, name) : node.convert(stored -> type.parse(name));
        }
        if (node.child("source").isEmpty()) {
            return type.load(type.syntax() == FileType.Syntax.PLAN ? withTemplates(node) : node);
        }
        node.allowOnly("source", "hash");
        String source = moved.apply(param).orElse(node.required("source").text());
        Optional<String> hash = node.optional("hash").map(DataNode::text);
        V value = type.namesFile(source)
                ? openSource(type, node, source, moved.apply(param).isPresent(), hash)
                : node.convert(stored -> type.parse(source));
        hash.filter(saved -> !type.hashOf(value).equals(hash))
                .ifPresent(saved -> notices.add("the " + param + " " + source + " does not match the hash in "
                        + recipeName + "; it has changed since, so the result may differ"));
        return value;
    }

    /** A plan, with the templates that it names read into it. */
    DataNode withTemplates(DataNode plan) {
        return plan;
    }

    <V> V openBeside(FileType<V> type, DataNode node, String name) {
        throw noFiles(node, name);
    }

    /** @param isMoved whether the name is the user's word on where the file now is */
    <V> V openSource(FileType<V> type, DataNode node, String name, boolean isMoved, Optional<String> hash) {
        throw noFiles(node, name);
    }

    private static BadInputException noFiles(DataNode node, String name) {
        return node.error(
                Names.quote(name) + " is a file, and a recipe given as text opens none; put its contents here");
    }
}
