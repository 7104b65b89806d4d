package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.Saves;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.raid.rules.RaidSave;
import dev.pcg.gl.Desktop;
import dev.pcg.io.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("window")
class WindowTest {
    @TempDir
    Path folder;

    @Test
    void aPlayerStartsFliesShootsPausesAndQuits() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            start(desktop);
            double height = Double.parseDouble(desktop.get("height"));
            desktop.xdotool("keydown space");
            desktop.await("height", now -> Double.parseDouble(now) > height + 1);
            desktop.xdotool("keyup space mousemove_relative 0 -10 sleep 0.3 mousemove_relative 0 -150");
            desktop.await("climb", now -> Double.parseDouble(now) > 0.2);
            desktop.xdotool("click 1");
            desktop.await("shots", shots -> !shots.equals("0"));

            desktop.xdotool("key Tab");
            desktop.await("camera", "map"::equals);
            desktop.xdotool("key Tab key Escape");
            desktop.await("menu", "Paused/Resume"::equals);
            String tick = desktop.get("tick");
            int frames = Integer.parseInt(desktop.get("frames"));
            desktop.await("frames", now -> Integer.parseInt(now) > frames + 10);
            assertEquals(tick, desktop.get("tick"));
            desktop.xdotool("key Up Return");
            assertEquals(0, desktop.awaitExit());
            assertEquals(
                    tick,
                    ""
                            + new Saves(new UserFolder(folder), Assertions::fail)
                                    .list()
                                    .values()
                                    .iterator()
                                    .next()
                                    .ticks());
            Playback playback = new Playback(Replay.open(
                    folder.resolve("replays").toFile().listFiles()[0].toPath()));
            Runs.finish(playback, Integer.MAX_VALUE);
            Simulation again = playback.rerun().run().simulation();
            assertEquals(Optional.empty(), playback.rerun().difference());
            assertEquals(
                    List.of("42", tick, desktop.get("shots")),
                    List.of(
                            again.setup().seed().toString(),
                            "" + again.tick(),
                            "" + again.count(CombatEvent.SHOT_FIRED)));
        }
    }

    @Test
    void theConsoleCheatsAndTheOptionsAreKept() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            start(desktop);
            desktop.xdotool("key grave l e v Tab 3 Return c o l l Tab o n Return t i m Tab o n Return grave");
            desktop.await("level", "3"::equals);
            assertEquals(
                    List.of("true", "on", "timings is on"),
                    List.of(desktop.get("cheated"), desktop.get("colliders"), desktop.get("message")));

            desktop.xdotool("key Escape Down Return");
            desktop.await("menu", "Options/Picture"::equals);
            desktop.xdotool("mousemove 300 290 sleep 0.3 mousemove 300 300 click 1");
            desktop.await("menu", "Controls/Flying"::equals);
            desktop.xdotool("key Return Return i");
            desktop.await("menu", "I is in use/Swap them"::equals);
            desktop.xdotool("key Return Escape Down Return Right Return");
            desktop.await("menu", "prompt"::equals);
            desktop.xdotool("click 4");
            desktop.await("menu", "Wheel up is in use/Swap them"::equals);
            desktop.xdotool("key Down Return Escape Escape Up Up Return Left Escape");
            desktop.await("master-volume", "0.75"::equals);
            desktop.await("menu", "Options/Sound"::equals);
            String stored = Files.readString(folder.resolve("settings.json"));
            assertTrue(stored.contains("0.75"), stored);
            assertTrue(
                    Stream.of(
                                    "forward:[key:i,pad:left-y-]",
                                    "inventory:[key:w,pad:b]",
                                    "fire:[mouse:left,wheel:up,pad:right-trigger]",
                                    "previous-weapon:[key:z,pad:dpad-left]")
                            .allMatch(stored.replaceAll("[\\s\"]", "")::contains),
                    stored);
        }
    }

    @Test
    void aReplayCanBePausedSeekedAndFlownThrough() throws IOException {
        Files.write(
                Files.createDirectory(folder.resolve("replays")).resolve("a.replay"),
                Runs.record(Runs.loaded(42, 0), 4000));
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Raid"::equals);
            desktop.xdotool("mousemove 900 100 key Up Up Up Return Return");
            desktop.await("tick", tick -> tick.length() > 1);
            desktop.xdotool("key Return c c");
            desktop.await("camera", "free"::equals);
            int paused = Integer.parseInt(desktop.get("tick"));
            desktop.xdotool("key Right Right Right Right Right Left");
            desktop.await("tick", ("" + (paused + 2400))::equals);
            desktop.xdotool("key Up Up Up Return");
            desktop.await("tick", "4000"::equals);
            desktop.xdotool("key Escape");
            desktop.await("screen", "TitleScreen"::equals);
        }
    }

    @Test
    void aRaidIsContinuedRefittedLaunchedAndSuspended() throws IOException {
        Path save = suspendedRaid();
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            resume(desktop);
            int scrap = Integer.parseInt(desktop.get("scrap"));
            desktop.xdotool("key Up Up Return Down Return");
            desktop.await("scrap", now -> Integer.parseInt(now) < scrap);
            desktop.xdotool("key Escape Up Return Right Return Return");
            desktop.await("equipped", "1"::equals);
            String left = desktop.get("scrap");
            desktop.xdotool("key Escape Down Down Down Return");
            desktop.await("menu", "none"::equals);
            desktop.await("tick", tick -> !tick.isEmpty() && Integer.parseInt(tick) > 30);
            desktop.xdotool("key 4");
            desktop.await("weapon", "RAM"::equals);
            desktop.xdotool("key i");
            desktop.await("menu", menu -> menu.startsWith("Inventory"));
            desktop.xdotool("key i Escape Up Return");
            assertEquals(0, desktop.awaitExit());
            assertEquals(
                    left,
                    ""
                            + ((RaidSave) Setup.read(DataFiles.readJson(save))
                                            .resumed()
                                            .state())
                                    .career()
                                    .scrap);
            assertFalse(Files.exists(folder.resolve("scores.json")));
        }
    }

    @Test
    void aRunThatIsLeftInFlightGoesOnFromThatTickOrElseFromItsLevelsStart() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            start(desktop);
            desktop.xdotool("click 1");
            desktop.await("shots", "1"::equals);
            desktop.xdotool("key Escape");
            desktop.await("menu", "Paused/Resume"::equals);
            String hash = desktop.get("hash");
            for (String shots : List.of("1", "")) {
                desktop.xdotool("key Down Down Return");
                desktop.await("menu", "/Continue"::equals);
                if (shots.isEmpty()) {
                    Path save = UserFolder.newestFirst(folder.resolve("saves"), ".json")
                            .get(0);
                    Files.writeString(save, Files.readString(save).replace("\"seed\": \"42\"", "\"seed\": \"43\""));
                }
                desktop.xdotool("key Return Return");
                desktop.await("menu", "Paused/Resume"::equals);
                assertEquals(
                        List.of(shots, shots.isEmpty() ? "" : hash),
                        List.of(desktop.get("shots"), desktop.get("hash")));
            }
            assertTrue(desktop.get("log").contains("no longer plays as it did"), desktop.get("log"));
        }
    }

    @Test
    void endingARunAsksFirstThenKeepsItsScoreAndRemovesItsSave() throws IOException {
        Path save = suspendedRaid();
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            resume(desktop);
            desktop.xdotool("key Return Escape Up Up Return");
            desktop.await("menu", "End the run?/No, keep it"::equals);
            desktop.xdotool("key Return");
            desktop.await("menu", "Paused/End the run"::equals);
            assertTrue(Files.exists(save));
            desktop.xdotool("key Return Down Return");
            desktop.await("menu", "/Raid"::equals);
            assertFalse(Files.exists(save));
            assertEquals(
                    2,
                    new Scores(new UserFolder(folder), Assertions::fail)
                            .best("raid-normal")
                            .get(0)
                            .levels());
        }
    }

    @Test
    void theOldestOfManySavesAndReplaysCanBeReached() throws IOException {
        Path oldest = suspendedRaid();
        Path replays = Files.createDirectory(folder.resolve("replays"));
        for (int i = 10; i < 50; i++) {
            Files.copy(Path.of("src/test/resources/campaign-1.save.json"), oldest.resolveSibling(i + ".json"));
            Files.setLastModifiedTime(Files.createFile(replays.resolve(i + ".replay")), FileTime.fromMillis(1000L * i));
        }
        Files.setLastModifiedTime(oldest, FileTime.fromMillis(1000));
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Continue"::equals);
            desktop.xdotool("mousemove 900 20 key Up Up Up Return Right");
            desktop.await("menu", "Replays/33.replay"::equals);
            desktop.xdotool("click --repeat 12 --delay 5 5");
            desktop.await("menu", "Replays/Back"::equals);
            desktop.xdotool("mousemove 300 591");
            desktop.await("menu", "Replays/10.replay"::equals);
            desktop.xdotool("mousemove 900 20 key Escape Down Down Down Return Up Up Return");
            desktop.await("menu", menu -> menu.startsWith("Before level 3/Launch"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"fr|Z, Q, Semicolon, Space", "ru|W, A, Comma, Space"})
    void keysAreNamedAsTheKeyboardHasThem(String layout, String names) throws IOException {
        try (Desktop desktop = new Desktop(folder, layout, TracedGame.class)) {
            assertEquals(names, desktop.await("keys", keys -> !keys.isEmpty()));
        }
    }

    @Test
    void leavingTheFullScreenGivesBackTheWindowsSize() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Raid"::equals);
            desktop.xdotool("mousemove 900 100 key Up Up Return Return Down Return");
            desktop.await("pixels", "1280x800"::equals);
            desktop.xdotool("key Return");
            desktop.await("pixels", "1280x720"::equals);
        }
    }

    private Path suspendedRaid() throws IOException {
        Path save = Files.createDirectory(folder.resolve("saves")).resolve("a.json");
        Files.copy(Path.of("src/test/resources/format-1.save.json"), save);
        return save;
    }

    private static void resume(Desktop desktop) throws IOException {
        desktop.await("menu", "/Continue"::equals);
        desktop.xdotool("mousemove 900 20 key Return Return");
        desktop.await("menu", menu -> menu.startsWith("Before level 3/Launch"));
    }

    private static void start(Desktop desktop) throws IOException {
        desktop.await("menu", "/Raid"::equals);
        desktop.xdotool("mousemove 900 100 key Up Up Up Up Return 4 2 Return Down Down Down Down Down Return");
        desktop.await("tick", tick -> !tick.isEmpty());
    }
}
