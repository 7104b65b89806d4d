package dev.pcg.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.cli.Main;
import dev.pcg.gl.Desktop;
import dev.pcg.io.DataFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a level in the real window, with a real mouse and keyboard. {@code -Dwindow.scale=2} runs it at double scale. */
@Tag("window")
class EditorWindowTest {
    private static final int SCALE = Integer.getInteger("window.scale", 1);

    @TempDir
    Path folder;

    @Test
    void aPlanBuiltByHandIsWhatTheCommandLineGives() throws IOException {
        try (Desktop desktop = new Desktop(
                folder,
                "us",
                SCALE,
                TracedViewer.class,
                "dungeon",
                "seed=1",
                "rooms=4",
                "theme=plain",
                "window-height=720")) {
            desktop.await("width", Integer.toString(1280 * SCALE)::equals);
            desktop.click("Edit");
            desktop.click("New plan");
            desktop.await("level rooms", "entrance exit"::equals);
            buildFiveRoomsWithALock(desktop);

            desktop.click("room vault");
            desktop.await("in hand", "vault"::equals);
            desktop.xdotool("key l");
            desktop.await("locked", "vault"::equals);
            String vault = desktop.get("tiles of vault");
            String before = desktop.await("hash", hash -> !hash.isEmpty());
            desktop.click("Reroll rest");
            desktop.await("hash", hash -> !hash.isEmpty() && !hash.equals(before));
            assertEquals(vault, desktop.get("tiles of vault"));
            desktop.xdotool("key r");
            desktop.await("message", message -> message.contains("locked"));
            assertEquals("[]", desktop.get("cut"));
            desktop.xdotool("key ctrl+z");
            desktop.await("hash", before::equals);

            desktop.xdotool("key ctrl+q");
            desktop.click("Go back");
            desktop.await("at Go back", String::isEmpty);
            desktop.type("file name", "five");
            desktop.xdotool("key ctrl+s");
            desktop.await("message", message -> message.endsWith("five.recipe.json"));
            desktop.java(Main.class, "dungeon", "--recipe", "five.recipe.json", "-o", "five.json")
                    .start()
                    .onExit()
                    .join();
            assertEquals(
                    before,
                    DataFiles.readJson(folder.resolve("five.json"))
                            .required("hash")
                            .text());

            // This waits for a second in which the open editor draws no frame.
            desktop.awaitRest();
            desktop.xdotool("key v");
            desktop.await("walked", "0"::equals);
            desktop.xdotool("keydown w");
            desktop.await("walked", metres -> !metres.equals("0"));
            desktop.xdotool("keyup w key ctrl+q");
            assertEquals(0, desktop.awaitExit());
        }
    }

    /** The entrance leads to a hall, which has a dead end with the key, and a locked vault before the exit. */
    private static void buildFiveRoomsWithALock(Desktop desktop) throws IOException {
        desktop.xdotool(desktop.over("link entrance exit", 0.5) + " click --repeat 2 --delay 60 1");
        rename(desktop, "hall");
        desktop.xdotool(desktop.over("port hall", 0.5) + " mousedown 1 sleep 0.1 " + desktop.over("graph", 0.85)
                + " mouseup 1");
        rename(desktop, "crypt");
        desktop.click("link hall exit");
        desktop.click("Split");
        rename(desktop, "vault");
        desktop.click("link hall vault");
        desktop.click("link lock");
        desktop.click("link lock=a new key");

        desktop.click("link key in");
        desktop.click("link key in=vault");
        desktop.await("verdict", verdict -> verdict.startsWith("The room 'vault' cannot be reached"));
        assertEquals("crypt entrance exit hall vault", desktop.get("level rooms"));
        desktop.click("link key in");
        desktop.click("link key in=crypt");
        desktop.await("verdict", "Sound: the checker finds no fault."::equals);
    }

    private static void rename(Desktop desktop, String name) throws IOException {
        desktop.await("in hand", "room"::equals);
        desktop.type("room name", name);
        desktop.await("level rooms", rooms -> rooms.contains(name));
    }
}
