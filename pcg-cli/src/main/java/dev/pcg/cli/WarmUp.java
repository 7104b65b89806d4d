package dev.pcg.cli;

import dev.pcg.ContentHash;
import dev.pcg.io.Documents;
import dev.pcg.io.JsonWriter;
import dev.pcg.level.Level;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import java.io.OutputStream;

/** Sets up, on another core, what nearly every command needs once its arguments are parsed. */
final class WarmUp extends Thread {
    private final String command;

    WarmUp(String command) {
        this.command = command;
        setDaemon(true);
    }

    @Override
    public void run() {
        exercise(command);
    }

    /** JOML's options, SHA-256 and Jackson each take 5 to 10 ms the first time, and a level's classes 15. */
    static void exercise(String command) {
        String hash = ContentHash.of(out -> out.value(org.joml.Math.abs(1f)));
        JsonWriter.write(OutputStream.nullOutputStream(), JsonWriter.Layout.INDENTED, out -> out.value(hash));
        Level tiny = switch (command) {
            case "tunnels" -> Tunnels.recipe(0).with(Tunnels.ROOMS, 3).generate();
            case "grid" ->
                Grid.recipe(0).with(Grid.WIDTH, 8).with(Grid.HEIGHT, 8).generate();
            default -> null;
        };
        if (tiny != null) {
            JsonWriter.write(
                    OutputStream.nullOutputStream(), JsonWriter.Layout.INDENTED, out -> Documents.write(tiny, out));
            tiny.mesh();
        }
    }
}
