package dev.pcg.io.tiled;

import dev.pcg.data.Names;
import dev.pcg.io.file.NamedFiles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The paths by which Tiled's files name each other. */
final class FileLinks {
    private FileLinks() {}

    /** Changes every path in an element and all that it holds. */
    static void change(Element root, BiFunction<Element, String, String> change) {
        root.walk(element -> {
            boolean isProperty =
                    element.name.equals("property") && element.get("type").equals("file");
            String attribute = isProperty ? "value" : element.name.equals("object") ? "template" : "source";
            if (!element.get(attribute).isEmpty()) {
                element.set(attribute, change.apply(element, element.get(attribute)));
            }
        });
    }

    /** Tells of every path in an element and all that it holds. */
    static void list(Element root, Consumer<Path> named) {
        change(root, (owner, link) -> {
            named.accept(path(owner, link));
            return link;
        });
    }

    /** Reads a file, and makes the paths in it start from the working folder, as its own does. */
    static Element read(Path file, String rootName, XmlAllowance allowance) {
        Element root = XmlReader.read(file, rootName, allowance);
        change(
                root,
                (element, link) ->
                        text(file.resolveSibling(localPath(element, link, file)).normalize()));
        return root;
    }

    /** The path of a link in a file, which may not lead to another machine. */
    static Path localPath(Element owner, String link, Path holder) {
        return owner.blame(() -> {
            NamedFiles.requireLocal(link, holder);
            return path(owner, link);
        });
    }

    static Path path(Element owner, String link) {
        try {
            return Paths.get(link.replace('\\', '/'));
        } catch (InvalidPathException invalid) {
            throw owner.error(Names.quote(link) + " is not a file name");
        }
    }

    /** The path by which a map finds a file. */
    static String relative(Path map, Path file) {
        Path folder = map.toAbsolutePath().normalize().resolveSibling("");
        Path target = file.toAbsolutePath().normalize();
        if (!Objects.equals(folder.getRoot(), target.getRoot())) {
            return text(target);
        }
        String link = text(folder.relativize(target));
        // Readers take what stands before a colon for a URL's scheme.
        return link.matches("[^/]*:.*") ? "./" + link : link;
    }

    static String text(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }
}
