package dev.pcg.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * Which of the standard streams are consoles on Windows, where a script cannot tell.
 *
 * @param system Java's system properties
 * @param isInteractive whether both standard input and standard output are consoles
 */
public record WindowsConsole(Properties system, boolean isInteractive) {
    @SuppressWarnings("SystemConsoleNull")
    static WindowsConsole ofThisProcess() {
        // The default console of JDK 22 to 24 exists even when the streams are redirected.
        System.setProperty("jdk.console", "java.base");
        return new WindowsConsole(System.getProperties(), System.console() != null);
    }

    /** The old console window prints escape sequences as they are. Those that obey them each set one of these. */
    public static boolean takesColour(Map<String, String> environment) {
        return Stream.of("WT_SESSION", "TERM_PROGRAM", "TERM").anyMatch(environment::containsKey)
                || "ON".equals(environment.get("ConEmuANSI"));
    }

    /** A console gets its own code page, and a file or pipe UTF-8. The rest is as in {@link Terminal}. */
    public Terminal terminal(
            InputStream in, OutputStream out, OutputStream err, boolean outIsScreen, boolean errIsScreen) {
        return new Terminal(
                in,
                encoded("stdout", out),
                new PrintStream(encoded("stderr", err), true, UTF_8),
                outIsScreen || isConsole("stdout"),
                errIsScreen || isConsole("stderr"),
                new AtomicBoolean());
    }

    /** UTF-8 may be a console's code page, but also the system's or the user's choice for a file. */
    private boolean isConsole(String stream) {
        return codePage(stream).isPresent()
                || (isInteractive && encoding(stream).equals("UTF-8"));
    }

    private OutputStream encoded(String stream, OutputStream bytes) {
        return codePage(stream)
                .<OutputStream>map(page -> new CodePageStream(bytes, page))
                .orElse(bytes);
    }

    /** Java names a console's code page in lower case, as cp437 or ms932, and the system's otherwise, as Cp1252. */
    private Optional<Charset> codePage(String stream) {
        return Optional.of(encoding(stream))
                .filter(name -> name.matches("(cp|ms)[0-9]+") && Charset.isSupported(name))
                .map(Charset::forName);
    }

    /** The property lost its prefix in JDK 19. */
    private String encoding(String stream) {
        return system.getProperty(stream + ".encoding", system.getProperty("sun." + stream + ".encoding", ""));
    }
}
