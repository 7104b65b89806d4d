package dev.pcg.cli;

import dev.pcg.cli.console.Terminal;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The process: its streams, its exit status, and Ctrl-C. */
public final class Main {
    private static final int SECONDS_TO_CLEAN_UP = 10;

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // Every option is read as text, so picocli need not look up its converters for dates.
        System.setProperty("picocli.converters.excludes", "java[.](sql|time).*");
        new WarmUp(args.length == 0 ? "" : args[0]).start();

        Terminal terminal = Terminal.ofThisProcess();
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(terminal, finished)));
        int status = new Pcg(terminal).run(List.of(args), System.getenv());
        finished.countDown();
        System.exit(status);
    }

    /** Lets the work unwind, so that it removes its unfinished files. */
    private static void interrupt(Terminal terminal, CountDownLatch finished) {
        terminal.interrupted().set(true);
        try {
            if (!finished.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS)) {
                terminal.say("stopped before the work could end; hidden .pcg-*.part files may be left");
            }
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
