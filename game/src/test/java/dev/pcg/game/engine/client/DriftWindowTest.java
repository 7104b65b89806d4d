package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.gl.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class DriftWindowTest {
    @TempDir
    Path folder;

    @Test
    void aPlayerTethersSlowsTimeReadsTheLogAndKeepsAScore() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Raid"::equals);
            desktop.xdotool("mousemove 900 100 key Up Up Up Up Return 1 Return Up Up Up");
            desktop.await("menu", "/Drift"::equals);
            desktop.xdotool("key Return");
            desktop.await("tick", tick -> !tick.isEmpty());
            desktop.xdotool("key grave a i m Tab 2 0 Return grave");
            desktop.await("aimed", id -> id.length() > 1);
            desktop.xdotool("keydown v");
            desktop.await("speed", "0.25"::equals);
            desktop.xdotool("mousedown 1");
            desktop.await("attached", "1"::equals);
            desktop.xdotool("mouseup 1");
            desktop.await("tether", "0"::equals);
            desktop.xdotool("keyup v key i");
            desktop.await("menu", "Discovery log/Page"::equals);
            desktop.xdotool("key i Tab");
            desktop.await("camera", "map"::equals);
            desktop.xdotool("key Tab Escape Up Up Return Down Return");
            desktop.await("screen", "TitleScreen"::equals);

            Playback playback = new Playback(Replay.open(
                    folder.resolve("replays").toFile().listFiles()[0].toPath()));
            Runs.finish(playback, Integer.MAX_VALUE);
            Simulation again = playback.rerun().run().simulation();
            assertEquals(Optional.empty(), playback.rerun().difference());
            assertEquals(1, again.count(DriftEvent.TETHER_ATTACHED));
            assertEquals(
                    again.rules().points(),
                    new Scores(new UserFolder(folder), Assertions::fail)
                            .best("drift-normal")
                            .get(0)
                            .points());
        }
    }
}
