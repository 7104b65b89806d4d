package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.cli.console.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** The command line without the cost of starting Java. */
public final class InProcess {
    private InProcess() {}

    /** Standard output, of a command that must succeed. */
    public static byte[] run(List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Pcg(new Terminal(
                        InputStream.nullInputStream(),
                        out,
                        new PrintStream(err, true, UTF_8),
                        false,
                        false,
                        new AtomicBoolean()))
                .run(words);
        assertEquals(0, status, () -> "pcg " + String.join(" ", words) + "\n" + err.toString(UTF_8));
        return out.toByteArray();
    }
}
