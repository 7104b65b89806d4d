package dev.pcg.cli;

import java.io.InputStream;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.console.Terminal;
import dev.pcg.io.Formats;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs every generator into every format, in a folder that it is given, so that the launcher learns which classes to archive. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        Pcg pcg = new Pcg(new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, false, false, new AtomicBoolean()));
        for (Generator<?> generator : Catalog.load().generators()) {
            List<String> words = new ArrayList<>(List.of(generator.id(), "--seeds", "1..2"));
            for (String extension : Formats.load().extensionsFor(generator)) {
                // The default ship is not painted, and so has no UV layout.
                if (!extension.equals("uv.png")) {
                    words.addAll(List.of("-o", args[0] + "/{seed}." + extension));
                }
            }
            pcg.run(words);
            WarmUp.exercise(generator.id());
            pcg.run(List.of(generator.id(), "--recipe", args[0] + "/1.json", "--seed", "rehearsal"));
        }
        Main.main(new String[] {"list"});
    }
}
