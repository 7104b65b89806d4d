package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandTest {
    @TempDir
    Path folder;

    @Test
    void itPrintsTheSeedsWhoseExportsMatch() {
        List<String> exports = run("tunnels --rooms 6 --seeds 1..40").lines().toList();
        String wanted = IntStream.rangeClosed(1, 40)
                .filter(seed -> exports.get(seed - 1).contains("\"loops\":2,"))
                .mapToObj(seed -> seed + "\n")
                .collect(Collectors.joining());
        assertTrue(wanted.lines().count() > 3);
        for (int threads : new int[] {1, 3}) {
            assertEquals(
                    wanted,
                    run("search tunnels --rooms 6 --seeds 1..40 --where loops>1 --where loops<3 --threads " + threads));
        }
        assertEquals(wanted, run("search tunnels --rooms 6 --seeds 1..40 --where loops=2.. --where loops=..2"));
        assertEquals(
                wanted.lines().limit(2).toList(),
                run("search tunnels --rooms 6 --seeds 1..999999999999 --where loops=2 --limit 2")
                        .lines()
                        .toList());
    }

    @Test
    void ranksAreThoseOfTheMetricsShown() {
        List<String> all = run("search grid --seeds 1..60 --show routeLength")
                .lines()
                .sorted(Comparator.comparingDouble(line -> Double.parseDouble(line.split("\t", -1)[1])))
                .toList();
        assertEquals(
                all.subList(0, 10),
                run("search grid --seeds 1..60 --least routeLength --show routeLength")
                        .lines()
                        .toList());
        assertEquals(
                all.get(59).split("\t", -1)[0] + "\n", run("search grid --seeds 1..60 --most routeLength --limit 1"));
    }

    @Test
    void everyGeneratorCanBeCharted() throws IOException {
        for (Generator<?> generator : Catalog.load().generators()) {
            assertTrue(run("search " + generator.id() + " --seeds 1..3 --spread --plot ~/a.png")
                    .contains("%"));
            assertTrue(ImageIO.read(folder.resolve("a.png").toFile()).getWidth() > 400);
        }
    }

    @Test
    void findingNothingIsSaid() {
        Run run = Run.of(folder, "search tunnels --seeds 1..5 --where rooms>99");
        assertEquals("", run.result());
        assertTrue(run.err().contains("no seed in 1..5 matches"), run.err());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tunnels --where loop>2|--where: unknown metric 'loop'; did you mean 'loops'?",
                "tunnels --most size|--most: unknown metric",
                "tunnels --show x|--show: unknown metric",
                "tunnels --limit 0|--limit: expected",
                "tunnels --spread --limit 3|--limit cannot go with a chart",
                "tunnels --most rooms --least rooms|--least cannot go",
                "tunnels --plot ~/a.gif|a chart is a .png or .svg",
                "tunels|did you mean 'tunnels'",
                "--limit 3 tunnels|straight after search"
            })
    void mistakesAreNamed(String line, String message) {
        Run run = Run.of(folder, "search " + line);
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }

    private String run(String line) {
        return Run.of(folder, line).result();
    }
}
