package dev.pcg.viewer.work;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does one job at a time off the window's thread. A new job cancels the last, whose result is then dropped. */
public final class Worker implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "pcg-worker");
        daemon.setDaemon(true);
        return daemon;
    });
    private final Queue<Runnable> deliveries = new ConcurrentLinkedQueue<>();
    private final Runnable wake;
    private @Nullable Job job;

    /** One job's progress, and its way back to the window's thread. */
    public final class Job implements Listener {
        private volatile boolean cancelled;
        private volatile String phase = "starting";
        private volatile double fraction;

        @Override
        public void phase(String name) {
            phase = name;
            fraction = 0;
        }

        @Override
        public void progress(double done) {
            fraction = done;
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }

        public String phase() {
            return phase;
        }

        public double fraction() {
            return fraction;
        }

        /** Has something done on the window's thread, unless the job is cancelled first. */
        public void deliver(Runnable action) {
            deliveries.add(() -> {
                if (!cancelled) {
                    action.run();
                }
            });
            synchronized (Worker.this) {
                if (!thread.isShutdown()) {
                    wake.run();
                }
            }
        }
    }

    public Worker(Runnable wake) {
        this.wake = wake;
    }

    public <T> void start(Function<Job, T> work, Consumer<T> onResult, Consumer<String> onFault) {
        cancel();
        Job own = new Job();
        job = own;
        thread.execute(() -> {
            Runnable outcome = own.cancelled ? () -> {} : attempt(() -> work.apply(own), onResult, onFault);
            own.deliver(() -> {
                job = null;
                outcome.run();
            });
        });
    }

    /** Has something done at the next {@link #collect}. */
    public void later(Runnable action) {
        deliveries.add(action);
    }

    /** Runs what has been delivered; false if there was nothing. */
    public boolean collect() {
        boolean any = !deliveries.isEmpty();
        for (Runnable next = deliveries.poll(); next != null; next = deliveries.poll()) {
            next.run();
        }
        return any;
    }

    public Optional<Job> current() {
        return Optional.ofNullable(job);
    }

    public void cancel() {
        current().ifPresent(running -> running.cancelled = true);
        job = null;
    }

    /** Gives a cancelled export the time to remove its unfinished files. */
    @Override
    public void close() {
        cancel();
        synchronized (this) {
            thread.shutdown();
        }
        try {
            thread.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    /** A fault of the user's is told by its message, and a defect by its type too. */
    public static String describe(RuntimeException fault) {
        return fault instanceof BadInputException
                        || fault instanceof UncheckedIOException
                        || fault instanceof InvalidPathException
                ? String.valueOf(fault.getMessage())
                : fault.toString();
    }

    private static <T> Runnable attempt(Supplier<T> work, Consumer<T> onResult, Consumer<String> onFault) {
        try {
            T result = work.get();
            return () -> onResult.accept(result);
        } catch (OutOfMemoryError full) {
            return () ->
                    onFault.accept("Out of memory; lower the size, or give Java more with PCG_JAVA_OPTIONS=-Xmx8g");
        } catch (RuntimeException fault) {
            return () -> onFault.accept(describe(fault));
        }
    }
}
