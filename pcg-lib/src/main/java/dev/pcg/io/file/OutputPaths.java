package dev.pcg.io.file;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.internal.Unicode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Refuses outputs that would land on one file. Links are followed, and names that differ only in case or in how their
 * accents are composed count as one everywhere, so that a command does the same on every file system.
 */
public final class OutputPaths {
    private OutputPaths() {}

    /** A file to be written, and the words for what asks for it, such as {@code -o map.tmx}. */
    public record Output(Path file, String origin) {}

    public static void requireDistinct(List<Output> outputs) {
        requireDistinct(outputs.size(), outputs::get);
    }

    /** The same for outputs by index. It keeps eight bytes of each, so there may be millions. */
    public static void requireDistinct(int count, IntFunction<Output> outputs) {
        if (count < 2) {
            return;
        }
        long[] digests = new long[count];
        Arrays.setAll(digests, index -> digest(identity(outputs.apply(index).file)));
        Arrays.sort(digests);
        for (int i = 1; i < count; i++) {
            if (digests[i] == digests[i - 1]) {
                compareThoseWith(digests[i], count, outputs);
            }
        }
    }

    /** Text that is equal for two paths to one file, which need not exist yet. */
    public static String identity(Path file) {
        return Unicode.nfc(resolved(file.toAbsolutePath()).toString()).toLowerCase(Locale.ROOT);
    }

    private static void compareThoseWith(long digest, int count, IntFunction<Output> outputs) {
        Map<String, Output> seen = new HashMap<>();
        for (int index = 0; index < count; index++) {
            Output output = outputs.apply(index);
            String identity = identity(output.file);
            Output earlier = digest(identity) == digest ? seen.put(identity, output) : null;
            if (earlier != null) {
                throw new BadInputException(output.file + " is named twice: by " + earlier.origin + " and by "
                        + output.origin + explanation(earlier.file, output.file) + "; choose another name for one");
            }
        }
    }

    private static String explanation(Path first, Path second) {
        if (first.toString().equals(second.toString())) {
            return "";
        }
        String firstReal = resolved(first.toAbsolutePath()).toString();
        return firstReal.equals(resolved(second.toAbsolutePath()).toString())
                ? ", as " + first + " is the same file"
                : ", as " + first + " is the same file on Windows or macOS";
    }

    private static Path resolved(Path absolute) {
        Path folder = absolute.getParent();
        if (folder == null) {
            return absolute;
        }
        if (Files.exists(absolute)) {
            return real(absolute);
        }
        // What is missing is no link, but a ".." after it may lead back to one.
        Path plain = resolved(folder).resolve(absolute.getFileName()).normalize();
        return !plain.equals(absolute) && Files.exists(plain) ? real(plain) : plain;
    }

    private static Path real(Path existing) {
        try {
            return existing.toRealPath();
        } catch (IOException unresolved) {
            // Writing there will report the cause.
            return existing.normalize();
        }
    }

    private static long digest(String identity) {
        return Seed.of(0).child(identity).bits();
    }
}
