package dev.pcg.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.batch.SeedRange;
import dev.pcg.cli.InProcess;
import dev.pcg.gl.Graphics;
import dev.pcg.planet.Planets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a page's commands in bash, where {@code pcg} is a function that hands its words to this process. */
final class Shell {
    /** The one Maven command that a page may show is the one that runs this test. */
    private static final String PRELUDE = """
            set -eu
            exec 3>&1 4<&0 >/dev/null </dev/null
            pcg() { (IFS=$'\\t'; echo "$*" >&3); read -r <&4; cat .pcg-output; }
            function ./pcg { pcg "$@"; }
            mvn() { [ "$*" = verify ]; }
            """;

    private Shell() {}

    static void run(String script) throws IOException, InterruptedException {
        Path complaints = Path.of(".pcg-complaints");
        Process bash = new ProcessBuilder("bash", "-c", PRELUDE + script)
                .redirectError(complaints.toFile())
                .start();
        try {
            for (String line = bash.inputReader(UTF_8).readLine();
                    line != null;
                    line = bash.inputReader(UTF_8).readLine()) {
                Files.write(Path.of(".pcg-output"), InProcess.run(brief(List.of(line.split("\t", -1)))));
                bash.getOutputStream().write('\n');
                bash.getOutputStream().flush();
            }
            assertEquals(0, bash.waitFor(), script + Files.readString(complaints));
        } finally {
            bash.destroy();
        }
    }

    /** The same command made to end soon: a range has two seeds, a mesh is coarse, a game is short, and no window opens. */
    private static List<String> brief(List<String> typed) {
        List<String> words = new ArrayList<>(typed);
        for (int i = 1; i < words.size(); i++) {
            if (words.get(i - 1).equals("--seeds")) {
                SeedRange seeds = SeedRange.parse(words.get(i));
                words.set(i, seeds.first() + ".." + Math.min(seeds.last(), seeds.first() + 1));
            } else if (words.get(i - 1).equals("--ticks")) {
                words.set(i, "" + Math.min(300, Integer.parseInt(words.get(i))));
            } else if (words.get(i - 1).equals("--resolution")) {
                words.set(i, "" + Math.min(32, Planets.RESOLUTION.parse(words.get(i))));
            }
        }
        // A mode's scenery can take a quarter of a minute to make, and the game's own tests draw each mode.
        if (words.contains("--mode") && words.contains("--screenshot")) {
            int at = words.indexOf("--screenshot");
            words.subList(at, at + 2).clear();
        }
        boolean draws = words.contains("--screenshot");
        if (words.get(0).equals("view") && !draws) {
            words.addAll(List.of("--screenshot", "window.png", "--window", "600x400"));
        } else if (words.get(0).equals("play") && !draws && !words.contains("--headless")) {
            words.addAll(words.contains("--ticks") ? List.of("--headless") : List.of("--headless", "--ticks", "60"));
        }
        if (words.contains("--screenshot")) {
            Graphics.headless(400, 400).close();
        }
        return words;
    }
}
