package dev.pcg.manual;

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

/**
 * Runs a page's commands in this process.
 *
 * @param draws whether to run those that need OpenGL, which take most of the time
 */
record Shell(boolean draws) {
    void run(String script) throws IOException {
        for (CommandLine command : CommandLine.parseAll(script)) {
            if (!command.isPcg()) {
                // The one other command that a page may show is the one that runs this test.
                assertEquals(List.of("mvn", "verify", "-Dquick"), command.words());
            } else if (!needsGraphics(command)) {
                run(command);
            } else if (draws) {
                Graphics.headless(400, 400).close();
                run(command);
            }
        }
    }

    static boolean needsGraphics(CommandLine command) {
        return command.isPcg() && brief(command.arguments()).contains("--screenshot");
    }

    private static void run(CommandLine command) throws IOException {
        byte[] printed = InProcess.run(brief(command.arguments()));
        if (command.redirect() != null) {
            Files.write(Path.of(command.redirect()), printed);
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
        boolean photographs = words.contains("--screenshot");
        if (words.get(0).equals("view") && !photographs) {
            words.addAll(List.of("--screenshot", "window.png", "--window", "600x400"));
        } else if (words.get(0).equals("play") && !photographs && !words.contains("--headless")) {
            words.addAll(words.contains("--ticks") ? List.of("--headless") : List.of("--headless", "--ticks", "60"));
        }
        return words;
    }
}
