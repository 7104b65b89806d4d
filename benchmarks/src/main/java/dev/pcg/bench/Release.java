package dev.pcg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The first release, which today's figures are set against. */
final class Release {
    private static final String COMMIT = "0cf778d";
    private static final String VARIABLE = "PCG_RELEASE";

    private Release() {}

    /** A tree of its commit in which the game and the command line are built: the one that is given, or else our own. */
    static Path folder() throws IOException {
        String given = System.getenv().getOrDefault(VARIABLE, "");
        Path tree = Programs.CHECKOUT.resolve(given.isEmpty() ? "benchmarks/target/release" : given);
        if (Files.exists(tree.resolve("game/target/quick/game.jar"))) {
            return tree;
        }
        if (!given.isEmpty()) {
            throw new IOException(VARIABLE + " names no built tree; run \"./pcg play --help\" in " + tree);
        }
        Files.createDirectories(tree);
        Programs.output(new ProcessBuilder(
                "sh",
                "-ec",
                "git archive -o \"$1/tree.tar\" " + COMMIT + "; cd \"$1\"; tar -xf tree.tar; ./pcg play --help",
                "sh",
                tree.toString()));
        return tree;
    }
}
