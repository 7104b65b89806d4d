package dev.pcg.viewer.session;

import dev.pcg.Generator;
import dev.pcg.param.FileType;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.work.Worker;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells when the files behind a draft have changed. Which files those are is known only once all could be read, so a
 * draft that failed is quietly read again now and then, until the outcome differs.
 */
final class FileWatch {
    /** Reading again takes at most one part in so many of the time. */
    private static final int REST = 10;

    /** The files that were read, or else why not. */
    private record Reading(List<Path> files, String fault, long notBefore) {}

    private final Map<Path, Long> stamps = new LinkedHashMap<>();
    private @Nullable Draft failed;
    private String fault = "";
    private @Nullable CompletableFuture<Reading> reading;
    private long notBefore = System.nanoTime();

    /** Times are taken before the work, so that an edit during it is still noticed. */
    void begin(Draft draft) {
        failed = null;
        reading = null;
        Stream.concat(stamps.keySet().stream(), Stream.ofNullable(draft.file()))
                .toList()
                .forEach(file -> stamps.put(file, stampOf(file)));
    }

    void succeed(List<Path> files) {
        stamps.keySet().retainAll(files);
        files.forEach(file -> stamps.computeIfAbsent(file, FileWatch::stampOf));
    }

    void fail(Draft draft, String message) {
        Generator<?> generator = draft.generator();
        boolean namesFiles = draft.file() != null
                || (generator != null
                        && generator.params().stream()
                                .anyMatch(param -> param.type() instanceof FileType<?> type
                                        && type.namesFile(draft.settings().getOrDefault(param.name(), "none"))));
        failed = generator != null && namesFiles ? draft : null;
        fault = message;
    }

    boolean hasChanged() {
        return stamps.entrySet().stream().anyMatch(file -> stampOf(file.getKey()) != file.getValue())
                || readsOtherwise();
    }

    private boolean readsOtherwise() {
        Draft draft = failed;
        if (draft != null && reading == null && System.nanoTime() - notBefore >= 0) {
            reading = CompletableFuture.supplyAsync(() -> read(draft));
        }
        if (reading == null || !reading.isDone()) {
            return false;
        }
        Reading outcome = reading.join();
        reading = null;
        notBefore = outcome.notBefore;
        if (!outcome.fault.isEmpty()) {
            return !outcome.fault.equals(fault);
        }
        // Its files are sound, and from now on their times tell.
        failed = null;
        boolean hasNewFiles = !stamps.keySet().containsAll(outcome.files);
        outcome.files.forEach(file -> stamps.computeIfAbsent(file, FileWatch::stampOf));
        return hasNewFiles;
    }

    private Reading read(Draft draft) {
        long start = System.nanoTime();
        List<Path> files = List.of();
        String message = "";
        try {
            files = draft.recipe().inputs();
        } catch (RuntimeException unreadable) {
            message = Worker.describe(unreadable);
        }
        return new Reading(files, message, System.nanoTime() + REST * (System.nanoTime() - start));
    }

    private static long stampOf(Path file) {
        return file.toFile().lastModified() + 31 * file.toFile().length();
    }
}
