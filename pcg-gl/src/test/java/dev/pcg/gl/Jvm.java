package dev.pcg.gl;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Starts another Java on the tests' own class path. */
public final class Jvm {
    private Jvm() {}

    /** Without the optimising compiler, which a short run cannot repay. */
    public static List<String> command(Class<?> main, String... words) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-Djava.awt.headless=true",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(words))
                .toList();
    }
}
