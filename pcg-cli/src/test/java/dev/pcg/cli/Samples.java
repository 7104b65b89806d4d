package dev.pcg.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies of the samples that a test may change. */
final class Samples {
    private Samples() {}

    static void copy(String name, Path to) throws IOException {
        copyFolder(Path.of("../samples", name), to);
    }

    static void copyFolder(Path from, Path to) throws IOException {
        for (String name : Run.filesIn(from)) {
            Files.createDirectories(to.resolve(name).getParent());
            Files.copy(from.resolve(name), to.resolve(name));
        }
    }
}
