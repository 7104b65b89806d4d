package dev.pcg.cli.console;

import dev.pcg.Listener;
import java.io.PrintStream;
import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once work has taken a while: seeds in a batch, and otherwise the current phase. */
public final class ProgressDisplay implements Listener, AutoCloseable {
    private static final long PATIENCE_NANOS = 700_000_000;
    private static final int STEPS = 100;

    private final Terminal terminal;
    private final long seeds;
    private final boolean visible;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;
    private long seedsDone;
    private String phase = "";

    public ProgressDisplay(Terminal terminal, long seeds, boolean sharesStandardOutput) {
        this.terminal = terminal;
        this.seeds = seeds;
        visible = terminal.errIsScreen() && !(sharesStandardOutput && terminal.outIsScreen());
    }

    @Override
    public void phase(String name) {
        if (seeds == 1) {
            phase = name;
            show(0, STEPS);
        }
    }

    @Override
    public void progress(double fraction) {
        if (seeds == 1) {
            show((long) (STEPS * fraction), STEPS);
        }
    }

    @Override
    public boolean cancelled() {
        return terminal.interrupted().get();
    }

    /** For work that reports once for each seed. */
    public Listener countingSeeds() {
        return new Listener() {
            @Override
            public void progress(double fraction) {
                seedDone();
            }

            @Override
            public boolean cancelled() {
                return ProgressDisplay.this.cancelled();
            }
        };
    }

    public void seedDone() {
        if (seeds > 1) {
            show(++seedsDone, seeds);
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
        }
    }

    private synchronized void show(long done, long total) {
        if (bar == null && visible && System.nanoTime() - start > PATIENCE_NANOS) {
            ProgressBarBuilder builder = new ProgressBarBuilder()
                    .setTaskName(seeds == 1 ? "" : "seeds")
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(100)
                    .continuousUpdate()
                    .setConsumer(new Line(terminal.err()));
            bar = (seeds == 1 ? builder.hideEta() : builder).build();
        }
        if (bar != null) {
            bar.stepTo(done).setExtraMessage(phase);
        }
    }

    /** Redraws one line, and wipes it at the end. */
    private record Line(PrintStream err) implements ProgressBarConsumer {
        private static final int WIDTH = 78;

        @Override
        public int getMaxRenderedLength() {
            return WIDTH;
        }

        @Override
        public void accept(String rendered) {
            err.print("\r" + rendered);
        }

        @Override
        public void close() {
            err.print("\r" + " ".repeat(WIDTH) + "\r");
        }
    }
}
