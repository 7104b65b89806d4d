package dev.pcg.cli;

import dev.pcg.cli.console.StandardInput;
import dev.pcg.cli.console.Terminal;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The process: its streams, its exit status, and Ctrl-C. */
public final class Main {
    private static final int MILLIS_TO_CLEAN_UP = 10_000;
    private static final int MILLIS_BETWEEN_LOOKS = 50;

    private Main() {}

    public static void main(String[] args) {
        setProperties();
        StandardInput input = new StandardInput(System.in);
        Terminal terminal = Terminal.ofThisProcess(input);
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(terminal, input, finished)));
        int status = new Pcg(terminal).run(List.of(args), System.getenv());
        finished.countDown();
        System.exit(status);
    }

    static void setProperties() {
        System.setProperty("java.awt.headless", "true");
        // Every option is read as text, so picocli need not look up its converters for dates.
        System.setProperty("picocli.converters.excludes", "java[.](sql|time).*");
        // It would open every jar in search of Groovy.
        System.setProperty("picocli.disable.closures", "true");
    }

    /** Lets the work unwind, so that it removes its unfinished files. */
    private static void interrupt(Terminal terminal, StandardInput input, CountDownLatch finished) {
        terminal.interrupted().set(true);
        try {
            for (int look = 0; look < MILLIS_TO_CLEAN_UP / MILLIS_BETWEEN_LOOKS; look++) {
                if (input.isAwaited() || finished.await(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                    return;
                }
            }
            terminal.say("stopped before the work could end; hidden .pcg-*.part files may be left");
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
