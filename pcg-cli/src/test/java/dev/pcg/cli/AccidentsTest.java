package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stops the real process part of the way through writing. None of it may leave a file, or harm the one that was there. */
@EnabledOnOs(OS.LINUX)
class AccidentsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void saveAnOldFile() throws IOException {
        Files.writeString(folder.resolve("old.jsonl"), "old");
    }

    @AfterEach
    void requireOnlyTheOldFile() throws IOException {
        assertEquals(List.of("old.jsonl"), Run.filesIn(folder));
        assertEquals("old", Files.readString(folder.resolve("old.jsonl")));
    }

    /** A limit on the size of files fails a write just as a full disk does. */
    @Test
    void aFullDisk() throws Exception {
        Process pcg = start("ulimit -f 100; exec \"$@\" planet --seed 1 --resolution 32 -o old.jsonl -o new.obj");
        assertTrue(complaint(pcg).startsWith("pcg: cannot write new.obj: "));
    }

    @Test
    void aFullDiskBehindStandardOutput() throws Exception {
        assertEquals("pcg: No space left on device\n", complaint(start("exec \"$@\" grid --seed 1 >/dev/full")));
    }

    @Test
    void aClosedPipe() throws Exception {
        Process pcg = start("exec \"$@\" item --seeds 1..999999999 --card -o old.jsonl -o new.csv");
        assertTrue(pcg.getInputStream().read() >= 0);
        pcg.getInputStream().close();
        assertEquals("", complaint(pcg));
    }

    @Test
    @Tag("slow")
    void aPipeClosedInTheMiddleOfAMesh() throws Exception {
        Process pcg = start("exec \"$@\" planet --seed 1 --resolution 32 --format obj");
        assertTrue(pcg.getInputStream().read() >= 0);
        pcg.getInputStream().close();
        assertEquals("", complaint(pcg));
    }

    /** It would complain of work that did not end, if it waited for a line that never comes. */
    @Test
    @Tag("slow")
    void aSignalToAStreamThatAwaitsALine() throws Exception {
        Process pcg = start("exec \"$@\" stream");
        pcg.getOutputStream().write("{}\n".getBytes(UTF_8));
        pcg.getOutputStream().flush();
        assertTrue(pcg.inputReader(UTF_8).readLine().startsWith("{\"error\""));
        pcg.toHandle().destroy();
        assertEquals("", new String(pcg.getErrorStream().readAllBytes(), UTF_8));
        assertTrue(pcg.waitFor() > 128);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void aSignal(String signal) throws Exception {
        Process pcg = start("exec env --default-signal \"$@\" tunnels --seeds 1..99999999 -o old.jsonl");
        while (Run.filesIn(folder).size() < 2) {
            assertFalse(pcg.waitFor(20, TimeUnit.MILLISECONDS));
        }
        assertEquals(
                0,
                new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pcg.pid())
                        .start()
                        .waitFor());
        assertTrue(pcg.waitFor() > 128);
    }

    /** What it said, given that it ends with status 1. */
    private static String complaint(Process pcg) throws Exception {
        String said = new String(pcg.getErrorStream().readAllBytes(), UTF_8);
        assertEquals(1, pcg.waitFor(), said);
        return said;
    }

    /** In the script, the arguments are the words that start pcg. */
    private Process start(String script) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder shell = new ProcessBuilder(
                "sh",
                "-c",
                script,
                "sh",
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        shell.environment().put("LC_ALL", "C");
        shell.environment().remove("JAVA_TOOL_OPTIONS");
        return shell.directory(folder.toFile()).start();
    }
}
