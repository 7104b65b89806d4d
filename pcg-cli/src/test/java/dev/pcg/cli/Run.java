package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** One command line, run in this process. In its words, {@code ~} stands for the given folder. */
record Run(int status, String out, String err) {
    static Run of(Path folder, String line) {
        return of(Stream.of(line.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toList());
    }

    static Run of(List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Pcg(new Terminal(out, new PrintStream(err, true, UTF_8), false, false, new AtomicBoolean()))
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
