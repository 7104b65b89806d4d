package dev.pcg.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles and runs statements, with assertions on, and with every package that the library exports imported. */
final class JavaSnippet {
    private JavaSnippet() {}

    static void run(String statements, Path folder) throws Exception {
        Stream<String> exported = Pattern.compile("exports (.*);")
                .matcher(Files.readString(Page.CHECKOUT.resolve("pcg-lib/src/main/module/module-info.java")))
                .results()
                .map(line -> line.group(1));
        String imports = Stream.concat(exported, Stream.of("java.util", "java.nio.file", "org.joml"))
                .map(name -> "import " + name + ".*;")
                // JOML has a Math too.
                .collect(Collectors.joining("", "import java.lang.Math;", ""));
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                imports + "public class Snippet { public static void run() throws Exception {" + statements + "}}");
        StringWriter complaints = new StringWriter();
        PrintWriter log = new PrintWriter(complaints, true);
        int status = java.util.spi.ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(log, log, "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        assertEquals(0, status, complaints::toString);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.setClassAssertionStatus("Snippet", true);
            loader.loadClass("Snippet").getMethod("run").invoke(null);
        }
    }
}
