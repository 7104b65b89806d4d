package dev.pcg.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Runs one job for each seed of a range. Memory does not grow with the range, and the thread count changes nothing. */
public final class Batch {
    /** Quick jobs are handed out in runs that take about this long, so that handing them out costs little. */
    private static final long RUN_NANOS = 4_000_000;

    private static final int LONGEST_RUN = 1024;
    private static final int RUNS_AHEAD_PER_THREAD = 3;

    private record Run<R>(List<R> results, long nanos) {}

    private Batch() {}

    /**
     * Returns when all is done, and throws what the first failing seed threw. No job is still running by then.
     *
     * @param job called on any thread; parallel streams within it keep to the number given
     * @param receiver called on the caller's thread, in seed order; returns false to stop early
     */
    public static <R> void run(SeedRange seeds, int threads, LongFunction<R> job, Predicate<? super R> receiver) {
        // The common pool and the caller already have as many threads as that, and a new pool is slow to start.
        if (seeds.count() == 1 && threads == Runtime.getRuntime().availableProcessors()) {
            boolean unused = receiver.test(job.apply(seeds.first()));
        } else {
            runOnWorkers(seeds, threads, job, receiver);
        }
    }

    private static <R> void runOnWorkers(
            SeedRange seeds, int threads, LongFunction<R> job, Predicate<? super R> receiver) {
        ExecutorService workers =
                new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
        AtomicBoolean stopped = new AtomicBoolean();
        Deque<CompletableFuture<Run<R>>> pending = new ArrayDeque<>();
        try {
            long handedOut = 0;
            int length = 1;
            while (handedOut < seeds.count() || !pending.isEmpty()) {
                while (handedOut < seeds.count() && pending.size() < threads * RUNS_AHEAD_PER_THREAD) {
                    long first = seeds.first() + handedOut;
                    int count = (int) Math.min(length, seeds.count() - handedOut);
                    pending.add(CompletableFuture.supplyAsync(() -> work(first, count, job, stopped), workers));
                    handedOut += count;
                }
                Run<R> run = await(pending.remove());
                for (R result : run.results) {
                    if (!receiver.test(result)) {
                        return;
                    }
                }
                long fitting = RUN_NANOS * run.results.size() / (run.nanos + 1);
                length = (int) Math.max(1, Math.min(fitting, Math.min(2 * length, LONGEST_RUN)));
            }
        } finally {
            stopped.set(true);
            pending.forEach(run ->
                    run.exceptionally(laterFault -> new Run<>(List.of(), 0)).join());
            workers.shutdown();
        }
    }

    private static <R> Run<R> work(long first, int count, LongFunction<R> job, AtomicBoolean stopped) {
        long start = System.nanoTime();
        List<R> results = new ArrayList<>(count);
        for (int i = 0; i < count && !stopped.get(); i++) {
            results.add(job.apply(first + i));
        }
        return new Run<>(results, System.nanoTime() - start);
    }

    private static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException fault ? fault : wrapped;
        }
    }
}
