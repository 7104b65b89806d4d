package dev.pcg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder for the files of one measurement. */
record Scratch(Path path) implements AutoCloseable {
    Scratch() throws IOException {
        this(Files.createTempDirectory("pcg-bench"));
    }

    List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.toList();
        }
    }

    void empty() throws IOException {
        for (Path file : files()) {
            Files.delete(file);
        }
    }

    @Override
    public void close() throws IOException {
        empty();
        Files.delete(path);
    }
}
