package dev.pcg.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Seed;
import dev.pcg.cli.Main;
import dev.pcg.crystal.Crystals;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Window;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.tiled.TiledMaps;
import dev.pcg.space.Galaxies;
import dev.pcg.space.Galaxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the real window with a real mouse and keyboard. */
@Tag("window")
class WindowTest {
    @TempDir
    Path folder;

    @Test
    void whatIsTunedAndExportedIsWhatTheCommandLineGives() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "tunnels", "seed=1")) {
            desktop.type("seed", "cave7");
            desktop.await("set seed", "cave7"::equals);
            desktop.xdotool(desktop.over("rooms slider", 0.3) + " mousedown 1 " + desktop.over("rooms slider", 0.36)
                    + " sleep 0.3 " + desktop.over("rooms slider", 0.42) + " mouseup 1");
            desktop.awaitRest();
            String rooms = desktop.get("set rooms");
            assertTrue(Integer.parseInt(rooms) > 20 && rooms.equals(desktop.get("rooms")), rooms);
            for (String extension : List.of("json", "glb")) {
                desktop.click("export");
                desktop.click("export=" + extension);
                desktop.await("message", message -> message.endsWith("tunnels-cave7." + extension));
                desktop.java(Main.class, "tunnels", "--seed", "cave7", "--rooms", rooms, "-o", "cli." + extension)
                        .start()
                        .onExit()
                        .join();
                assertArrayEquals(
                        Files.readAllBytes(folder.resolve("cli." + extension)),
                        Files.readAllBytes(folder.resolve("tunnels-cave7." + extension)));
            }
            desktop.click("export");
            desktop.click("export=json");
            desktop.await("message", message -> message.contains("exists"));

            desktop.type("keys", "99");
            desktop.await("message", message -> message.startsWith("keys: expected"));
            assertEquals(rooms, desktop.get("rooms"));
            desktop.xdotool("key ctrl+z key ctrl+z");
            desktop.await("set rooms", String::isEmpty);
            desktop.xdotool("key ctrl+y key ctrl+c");
            desktop.await("set rooms", rooms::equals);
            desktop.click("Copy command");
            desktop.await("message", message -> message.endsWith("pcg tunnels --seed=cave7 --rooms=" + rooms));
            desktop.xdotool("key ctrl+q");
            assertEquals(0, desktop.awaitExit());
        }
    }

    @Test
    void aDungeonFollowsItsPlanAndShowsOneFloor() throws IOException {
        String plan = """
                {"rooms": [{"id": "cellar", "role": "entrance", "floor": 0, "size": 15, "shape": "rectangle"},
                           {"id": "attic", "role": "exit", "floor": 1, "size": 3}],
                 "links": [{"from": "cellar", "to": "attic"}]}""";
        Files.writeString(folder.resolve("plan.json"), plan);
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "dungeon", "seed=1", "plan=plan.json")) {
            desktop.await("floors", "2"::equals);
            desktop.click("preset");
            desktop.click("preset=ruin");
            desktop.await("set preset", "ruin"::equals);
            assertEquals("plan.json", desktop.get("set plan"));
            desktop.click("floor");
            desktop.click("floor=floor 0");
            desktop.xdotool("key y");
            desktop.awaitRest();
            desktop.xdotool("mousemove 693 360 click 1");
            desktop.await("selected", "cellar"::equals);
            desktop.click("floor");
            desktop.click("floor=floor 1");
            desktop.awaitRest();
            desktop.xdotool("mousemove 693 360 click 1");
            desktop.await("selected", title -> !title.equals("cellar"));

            Files.writeString(folder.resolve("plan.json"), plan.replace("\"floor\": 1", "\"floor\": 0"));
            desktop.await("floors", "1"::equals);
            desktop.click("export");
            desktop.click("export=tmx");
            desktop.await("message", message -> message.endsWith("dungeon-1.tmx"));
            assertEquals(
                    "attic",
                    TiledMaps.read(folder.resolve("dungeon-1.tmx")).exit().name());
        }
    }

    @Test
    void theCameraStepsGalleryAndPickingAnswer() throws IOException {
        try (Desktop desktop = new Desktop(
                folder,
                TracedViewer.class,
                "grid",
                "seed=1",
                "width=9",
                "height=9",
                "rooms=3",
                "pins=hall:5x5",
                "entrance=0,0",
                "exit=8,0",
                "room-size=1",
                "keys=0",
                "loops=0")) {
            desktop.await("rooms", "3"::equals);
            for (String gesture : List.of(
                    "mousemove 700 400 mousedown 1 mousemove 760 420 mouseup 1",
                    "mousedown 3 mousemove 700 400 mouseup 3",
                    "click 4",
                    "key Tab keydown w sleep 0.5 keyup w key Tab",
                    "key y")) {
                desktop.awaitRest();
                String eye = desktop.get("eye");
                desktop.xdotool(gesture);
                desktop.await("eye", moved -> !moved.equals(eye));
            }
            desktop.xdotool("mousemove 693 375 click 1");
            desktop.await("selected", "hall 2"::equals);
            desktop.click("Steps");
            desktop.await("step", step -> Integer.parseInt(step) > 3);
            desktop.xdotool(desktop.over("step", 0.001) + " click 1");
            desktop.await("step", "0"::equals);
            desktop.xdotool("key period");
            desktop.await("step", "1"::equals);
            desktop.xdotool("key t key g");
            desktop.awaitRest();
            desktop.click("tile 6");
            desktop.await("set seed", "7"::equals);
            desktop.xdotool("search --name ^pcg windowsize 900 600");
            desktop.await("width", "900"::equals);
        }
    }

    /** The numbers are X's codes for places: 25 is a US keyboard's W, and 52 its Z. */
    @ParameterizedTest
    @CsvSource({"fr, Z Q S D R F, 25, 58, shift+59", "us dvorak, Comma A O E P U, 61, 25, 26"})
    void flightGoesByPlaceAndShortcutsByWhatTheKeysSay(
            String layout, String names, String z, String comma, String fullStop) throws IOException {
        try (Desktop desktop = new Desktop(folder, layout, TracedViewer.class, "tunnels", "seed=1", "rooms=3")) {
            desktop.await("rooms", "3"::equals);
            assertTrue(desktop.get("flight keys").contains(names), desktop.get("flight keys"));
            desktop.awaitRest();
            String heading = desktop.get("heading");
            String eye = desktop.get("eye");
            desktop.xdotool("mousemove 700 400 key Tab keydown 25");
            desktop.await("eye", moved -> !moved.equals(eye));
            desktop.xdotool("keyup 25 key Tab");
            desktop.awaitRest();
            assertEquals(heading, desktop.get("heading"), "flying forward must not look along an axis");
            desktop.xdotool("key " + z);
            desktop.await("heading", turned -> !turned.equals(heading));

            desktop.click("Steps");
            desktop.await("step", step -> Integer.parseInt(step) > 0);
            desktop.xdotool(desktop.over("step", 0.001) + " click 1");
            desktop.await("step", "0"::equals);
            desktop.xdotool("key " + fullStop + " " + fullStop);
            desktop.await("step", "2"::equals);
            desktop.xdotool("key " + comma);
            desktop.await("step", "1"::equals);
        }
    }

    @Test
    void textThatNoQuotesProtectIsCopiedAsARecipeFile() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "crystal", "seed=$5 at 100%")) {
            desktop.await("set seed", seed -> !seed.isEmpty());
            desktop.xdotool("mousemove 700 400 key ctrl+c");
            desktop.await("message", message -> message.endsWith("pcg crystal --recipe=crystal-copied-1.recipe.json"));
            assertEquals(
                    Crystals.recipe(0)
                            .withSeed(Seed.of("$5 at 100%"))
                            .generate()
                            .hash(),
                    RecipeFile.read(folder.resolve("crystal-copied-1.recipe.json"), Catalog.load())
                            .recipe()
                            .generate()
                            .hash());
        }
    }

    @Test
    void aWindowIsNoLargerThanItsScreen() throws IOException {
        try (Desktop desktop = new Desktop(folder, Oversized.class)) {
            assertEquals("1280x600", desktop.await("pixels", pixels -> !pixels.isEmpty()));
        }
    }

    static final class Oversized {
        private Oversized() {}

        public static void main(String[] args) {
            try (Window window = Window.open("oversized", 3000, 600, true)) {
                Desktop.publish(Map.of("pixels", window.pixels().x + "x" + window.pixels().y));
                while (!window.isClosing()) {
                    window.awaitEvents(1);
                }
            }
        }
    }

    @Test
    void itAnswersWhileItGeneratesAndSleepsWhenIdle() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "planet", "seed=1", "resolution=8")) {
            desktop.awaitRest();
            String frames = desktop.get("frames");
            Desktop.pause(1500);
            assertEquals(frames, desktop.get("frames"));
            desktop.type("resolution", "1024");
            desktop.click("cancel 0");
            desktop.await("message", "Cancelled"::equals);
            assertEquals("768", desktop.get("triangles"));
        }
    }

    @Test
    void theWheelGoesFromAGalaxyToAPlanetAndBack() throws IOException {
        Galaxy galaxy = Galaxies.recipe(4).with(Galaxies.SYSTEMS, 5).generate();
        String star = galaxy.star(0).name();
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "galaxy", "seed=4", "systems=5")) {
            desktop.xdotool(desktop.over(star, 0) + " click --repeat 13 --delay 5 4");
            desktop.await("focus", star::equals);
            desktop.await("time", time -> Long.parseLong(time) > 0);
            desktop.xdotool(desktop.over("time", 0.5) + " click 1");
            desktop.await("time", time -> Math.abs(Long.parseLong(time) - 6 * 3600) < 100);
            desktop.awaitRest();

            desktop.xdotool(desktop.over(star + " III", 0) + " click --repeat 19 --delay 5 4");
            desktop.await("focus", (star + " III")::equals);
            desktop.await("radius", points -> Integer.parseInt(points) > 100);
            desktop.await("meshed", "true"::equals);

            desktop.xdotool("click --repeat 45 --delay 5 5");
            desktop.await("focus", galaxy.name()::equals);
            desktop.click("star " + star);
            desktop.await("focus", star::equals);
            desktop.xdotool("key BackSpace");
            desktop.await("focus", galaxy.name()::equals);
        }
    }

    @Test
    void aFileIsReadAgainWhenItChanges() throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\n");
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "a.obj")) {
            desktop.await("triangles", "1"::equals);
            Files.writeString(file, "f 1 2 9\n", StandardOpenOption.APPEND);
            desktop.await("message", message -> message.contains("line 6"));
            assertEquals("1", desktop.get("triangles"));
            Files.writeString(file, Files.readString(file).replace("f 1 2 9", "f 2 4 3 "));
            desktop.await("triangles", "2"::equals);
        }
    }
}
