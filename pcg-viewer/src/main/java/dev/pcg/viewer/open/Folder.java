package dev.pcg.viewer.open;

import dev.pcg.io.file.FileFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The folders in a folder, and then the files that the viewer may open, each by name. Hidden ones are left out. */
record Folder(Path path, List<Item> items, String fault) {
    record Item(Path path, String name, boolean isFolder) {}

    static Folder list(Path place) {
        Path path = place.toAbsolutePath().normalize();
        try (Stream<Path> all = Files.list(path)) {
            return new Folder(
                    path,
                    all.map(file -> new Item(file, String.valueOf(file.getFileName()), Files.isDirectory(file)))
                            .filter(item ->
                                    !item.name.startsWith(".") && (item.isFolder || FileKinds.mayOpen(item.path)))
                            .sorted(Comparator.comparing((Item item) -> !item.isFolder)
                                    .thenComparing(Item::name, String.CASE_INSENSITIVE_ORDER))
                            .toList(),
                    "");
        } catch (IOException fault) {
            return unreadable(path, fault);
        } catch (UncheckedIOException fault) {
            return unreadable(path, Objects.requireNonNull(fault.getCause()));
        }
    }

    /** Those whose names hold some text, in any case. */
    List<Item> matching(String text) {
        String wanted = text.toLowerCase(Locale.ROOT);
        return items.stream()
                .filter(item -> item.name.toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
    }

    /** From the working folder if it is within that, so that a copied command serves on another machine. */
    static Path shortened(Path file) {
        Path working = Path.of("").toAbsolutePath();
        return file.startsWith(working) && !file.equals(working) ? working.relativize(file) : file;
    }

    private static Folder unreadable(Path path, IOException fault) {
        return new Folder(
                path,
                List.of(),
                String.valueOf(FileFaults.unreadable(path, fault).getMessage()));
    }
}
