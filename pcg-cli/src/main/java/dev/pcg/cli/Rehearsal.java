package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.cli.console.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs small jobs of every kind, so that the launcher learns which of the JDK's classes and which lambdas to archive. Then
 * it loads the rest of our own classes, so that whatever flags are given, they too come from the archive.
 */
public final class Rehearsal {
    /** In these, {@code ~} is a folder to write in. They are run at every build, so they are as small as they can be. */
    private static final String JOBS = """
            tunnels --seed 1 --rooms 5 --loops 1 --keys 1 -o ~/a.json -o ~/a.obj -o ~/a.png -o ~/a.svg
            tunnels --recipe ~/a.json --seed again --rooms 4 --theme mine --target godot -o ~/a.glb
            grid --seed 1 --width 12 --height 12 --layers 2 --rooms 4 --keys 1 -o ~/b.tmx -o ~/b.txt -o ~/b.png -o ~/b.glb -o -
            grid --preset classic --seeds 1..2 --nth 0..1 --width 4 --height 4 --sheet ~/b.png -o ~/{seed}/{nth}.obj -o ~/b.jsonl
            dungeon --seed 1 --rooms 8 --floors 2 --keys 1 -o ~/c.json -o ~/c.tmx -o ~/c.txt -o ~/c.png -o ~/c.svg -o ~/c.plan.json
            dungeon --seed 1 --plan ~/c.plan.json --preset caverns --populate
            dungeon --seed 1 --rooms 3 --preset zelda --keys 0 --loops 0 --format obj --zip
            dungeon --seed 1 --map ~/c.txt
            dungeon --seed 1 --map ~/c.tmx
            cave --seed 1 --rooms 2 --voxel 1 --chamber-size 10 --theme plain -o ~/d.json -o ~/d.glb -o ~/d.png
            ship --seed 1 -o ~/e.json -o ~/e.obj -o ~/e.glb
            ship --preset classic
            crystal --seed 1 -o ~/f.json -o ~/f.glb -o ~/f.png
            planet --seed 1 --resolution 8 --texture-size 16 --map-size 16 -o ~/g.json -o ~/g.glb -o ~/g.colour.png
            asteroid --seed 1 --resolution 8 --texture-size 16 -o ~/h.json -o ~/h.glb
            galaxy --seed 1 --systems 10
            system --seed 1 --asteroids 10
            item --seed 1 -o ~/i.json -o ~/i.csv -o ~/i.png --card
            loot odds --json
            loot drop --seed 1
            loot convert space -o ~/sheets/
            loot lint --table ~/sheets
            search tunnels --seeds 1..3 --where rooms=2.. --show routeLength
            inspect ~/a.obj
            inspect ~/e.json --json
            populate ~/a.json
            stream
            schema item --export
            dungeon --help
            """;

    private static final String REQUEST = "{\"generator\": \"crystal\", \"files\": [\"a.glb\"]}";

    private Rehearsal() {}

    /** With no folder it runs no jobs, which is enough for the viewer and the game. */
    public static void main(String[] args) throws IOException {
        Main.setProperties();
        for (String folder : args) {
            failuresIn(folder).forEach(System.err::println);
        }
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            loadOwnClasses(entry);
        }
        Main.main(new String[] {"--version"});
    }

    /** Runs the jobs, and returns what those that failed said. */
    static List<String> failuresIn(String folder) {
        List<String> failures = new ArrayList<>();
        for (String job : JOBS.lines().toList()) {
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            Terminal terminal = new Terminal(
                    new ByteArrayInputStream(REQUEST.getBytes(UTF_8)),
                    OutputStream.nullOutputStream(),
                    new PrintStream(said, true, UTF_8),
                    false,
                    false,
                    new AtomicBoolean());
            if (new Pcg(terminal)
                            .run(Stream.of(job.split(" "))
                                    .map(word -> word.replace("~", folder))
                                    .toList())
                    != 0) {
                failures.add(job + ": " + said.toString(UTF_8));
            }
        }
        return failures;
    }

    private static void loadOwnClasses(String jar) throws IOException {
        try (ZipFile entries = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(entries.entries())) {
                String name = entry.getName();
                if (name.startsWith("dev/pcg/") && name.endsWith(".class")) {
                    load(name.substring(0, name.length() - ".class".length()).replace('/', '.'));
                }
            }
        }
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError fault) {
            System.err.println(name + ": " + fault);
        }
    }
}
