package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.cli.console.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** One command line, run in this process. In its words, {@code ~} stands for the given folder. */
record Run(int status, String out, String err) {
    static Run of(Path folder, String line) {
        return of(words(folder, line));
    }

    static Run of(List<String> words) {
        return of(words, InputStream.nullInputStream(), new ByteArrayOutputStream(), false);
    }

    /** With some text as its standard input. */
    static Run fed(String input, Path folder, String line) {
        return of(
                words(folder, line),
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new ByteArrayOutputStream(),
                false);
    }

    /** The bytes of standard output, of a run that must succeed. */
    static byte[] bytes(Path folder, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        of(words(folder, line), InputStream.nullInputStream(), out, false).result();
        return out.toByteArray();
    }

    static List<String> words(Path folder, String line) {
        return Stream.of(line.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toList();
    }

    static Run of(List<String> words, InputStream in, ByteArrayOutputStream out, boolean outIsScreen) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Pcg(new Terminal(
                        in, out, new PrintStream(err, true, UTF_8), outIsScreen, false, new AtomicBoolean()))
                .run(words);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Standard output, of a run that must succeed. */
    String result() {
        assertEquals(0, status, err);
        return out;
    }

    static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
