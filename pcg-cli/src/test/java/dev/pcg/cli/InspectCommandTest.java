package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    /** A pyramid 0.6 across and 0.4 high, in a surveyor's coordinates. */
    private static final String CORNERS = """
            v 431000.2 80 6200000.1
            v 431000.8 80 6200000.1
            v 431000.8 80 6200000.7
            v 431000.2 80 6200000.7
            v 431000.5 80.4 6200000.4
            """;

    private static final String PYRAMID = CORNERS + "f 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";

    @TempDir
    Path folder;

    @Test
    void aDistantModelIsReportedWithAllItsDigits() throws IOException {
        assertHas(
                inspect(PYRAMID, ""),
                "area 0.96",
                "volume 0.048",
                "min 431000.2, 80, 6200000.1",
                "max 431000.8, 80.4, 6200000.7");
        assertHas(
                inspect(PYRAMID, " --json"),
                "\"area\": 0.96,",
                "\"volume\": 0.048,",
                "\"min\": [431000.2, 80, 6200000.1],");
    }

    @Test
    void aFlippedFaceLeavesNoEdgeOpen() throws IOException {
        assertHas(inspect(PYRAMID.replace("f 2 1 5", "f 1 2 5"), ""), "closed no", "open edges 0", "flipped edges 3");
    }

    @Test
    void pointsAndLinesAreCounted() throws IOException {
        assertHas(inspect(CORNERS, ""), "triangles 0", "closed no", "points 5", "max 431000.8, 80.4, 6200000.7");
        assertHas(inspect(CORNERS + "l 1 2 3 4 1", " --json"), "\"points\": 0,", "\"lines\": 4,", "\"volume\": null,");
    }

    @Test
    void aBadNormalIsAWarning() throws IOException {
        Run run = inspect("vn nan nan nan\n" + PYRAMID.replace("f 2 1 5", "f 2//1 1//1 5//1"), "");
        assertHas(run, "triangles 6", "closed yes");
        assertTrue(run.err().contains("line 1: the normal"), run.err());
    }

    @Test
    void utf16IsBadInput() throws IOException {
        Files.writeString(folder.resolve("a.obj"), PYRAMID, UTF_16);
        Run run = Run.of(folder, "inspect ~/a.obj");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("save it as UTF-8"), run.err());
    }

    private Run inspect(String obj, String flags) throws IOException {
        Files.writeString(folder.resolve("a.obj"), obj);
        return Run.of(folder, "inspect ~/a.obj" + flags);
    }

    private static void assertHas(Run run, String... wanted) {
        List<String> lines = run.result()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
        assertTrue(lines.containsAll(List.of(wanted)), run.out());
    }
}
