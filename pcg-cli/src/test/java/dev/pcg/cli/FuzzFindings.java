package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What a run of the fuzzer has found. Whatever is read, the end must be a result or a message about the input. */
final class FuzzFindings implements AfterEachCallback {
    static final int ROUNDS = Integer.getInteger("sweep.seeds", 40);

    private static final int ENOUGH_FOR_BOTH_ENDS = 100;
    private static final Pattern LEAK = Pattern.compile("Exception|\\tat |java\\.|: null$|\\p{Cc}(?<!\\n)");
    private static final Pattern NOT_A_NUMBER = Pattern.compile("\\b(NaN|Infinity)\\b");

    private final Map<String, String> faults = new TreeMap<>();

    private final boolean mayNeedMoreMemory;

    /** Flags and recipes may ask for content that is too large for the heap. A small damaged file of art may not. */
    FuzzFindings(boolean mayNeedMoreMemory) {
        this.mayNeedMoreMemory = mayNeedMoreMemory;
        assertTrue(Runtime.getRuntime().maxMemory() <= 256 << 20, "the heap must be 256 MB");
    }

    /** Fails the test if it found anything. */
    @Override
    public void afterEach(ExtensionContext test) {
        assertEquals("", String.join("\n", faults.values()));
    }

    /** Runs a command that works on a file in the folder, and then on so many damaged copies of it. */
    void damage(Path folder, String name, String command, int rounds, BiFunction<byte[], Long, byte[]> mutator)
            throws IOException {
        byte[] sample = Files.readAllBytes(folder.resolve(name));
        Run sound = Run.of(folder, command);
        sound.result();
        int noticed = 0;
        int accepted = 0;
        for (int round = 0; round < rounds; round++) {
            long seed = Seed.of(command).child(round).bits();
            Files.write(folder.resolve(name), mutator.apply(sample, seed));
            Run run = Run.of(folder, command);
            judge(name + " with the seed " + seed, run);
            noticed += run.equals(sound) ? 0 : 1;
            accepted += run.status() == 0 ? 1 : 0;
        }
        // Damage that is never noticed, or that never gets past the parser, tests little.
        assertTrue(
                rounds < ENOUGH_FOR_BOTH_ENDS || (noticed > 0 && accepted > 0),
                name + ": " + noticed + " noticed, " + accepted + " accepted");
        Files.write(folder.resolve(name), sample);
    }

    /** Keeps one case of each kind of fault, so that a run reports them all. */
    void judge(String what, Run run) {
        boolean explained = (run.status() == 2 && !run.err().isBlank())
                || (mayNeedMoreMemory && run.status() == 1 && run.err().contains("out of memory"));
        if ((run.status() != 0 && !explained)
                || LEAK.matcher(run.err().strip()).find()
                || run.err().lines().anyMatch(line -> line.length() > 1000)) {
            String start = run.err()
                    .lines()
                    .limit(3)
                    .map(line -> line.substring(0, Math.min(200, line.length())))
                    .collect(Collectors.joining(" / "));
            faults.putIfAbsent(start.replaceAll("'[^']*'|[0-9]+", ""), what + " gave " + run.status() + ": " + start);
        }
        // A seed or a name may be any text, and so may the cell or the words that a message quotes.
        NOT_A_NUMBER
                .matcher(run.out()
                        .replaceAll(
                                "\"(seed|faction|name)\": ?\".*?\"|(found|the normal|the UV) '.*?'|(?m)^seed .*", ""))
                .results()
                .findFirst()
                .ifPresent(found -> faults.putIfAbsent("number", what + " printed " + found.group()));
    }
}
