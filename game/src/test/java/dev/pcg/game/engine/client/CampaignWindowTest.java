package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.Saves;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.campaign.rules.CampaignRules;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Verdict;
import dev.pcg.gl.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class CampaignWindowTest {
    @TempDir
    Path folder;

    @Test
    void aPlayerPlansABurnCollectsBuildsSavesAndContinues() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Raid"::equals);
            desktop.xdotool("mousemove 900 100 key Up Up Up Up Return 4 2 Return Up Up Return");
            desktop.click("body " + Ids.FIRST_BODY);
            desktop.await("objective", String.valueOf(Ids.FIRST_BODY)::equals);
            desktop.click("plan");
            desktop.await("verdict", String.valueOf(Verdict.COLLECTS.ordinal())::equals);

            String planned = desktop.get("prograde");
            desktop.xdotool("key w w");
            desktop.await("prograde", String.valueOf(Integer.parseInt(planned) + 20)::equals);
            desktop.xdotool(desktop.over("handle", 0.5) + " mousedown 1 mousemove_relative 60 0 sleep 0.3 mouseup 1");
            desktop.await("plan-mass", cost -> Integer.parseInt(cost) > 200);
            desktop.xdotool("key p");
            desktop.await("prograde", planned::equals);
            desktop.click("commit");
            desktop.await("burn", "1"::equals);

            desktop.click("warp 4");
            desktop.await("rock-collected", "1"::equals);
            desktop.await("warp", "1"::equals);
            desktop.click("view");
            desktop.click("tab 3");
            desktop.click("build research");
            desktop.await("module-built", "1"::equals);
            desktop.await("research-flow", flow -> Integer.parseInt(flow) > 0);

            desktop.xdotool("key comma Left Left Left BackSpace BackSpace");
            desktop.await("module-demolished", "1"::equals);

            String mass = desktop.get("mass");
            desktop.xdotool("mousemove 900 20 key Escape Down Down Return");
            desktop.await("menu", "/Continue"::equals);
            desktop.xdotool("key Return Return");
            desktop.await("screen", "RunScreen"::equals);
            desktop.await("warp", "0"::equals);
            assertEquals(List.of(mass, "1"), List.of(desktop.get("mass"), desktop.get("module-built")));
        }
    }

    @Test
    void anEventHoldsTimeUntilItIsAnswered() throws IOException {
        Simulation waiting = new Simulation(new Setup(Modes.CAMPAIGN, Seed.of(42), 0));
        while (!waiting.rules(CampaignRules.class).awaitsChoice()) {
            waiting.step(new Command());
        }
        Saves saves = new Saves(new UserFolder(folder), Assertions::fail);
        saves.write(saves.newFile(), new Save(waiting.suspend().orElseThrow()));
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Continue"::equals);
            desktop.xdotool("mousemove 900 20 key Return Return");
            desktop.await("omen-open", "1"::equals);
            desktop.xdotool("key Return period");
            int tick = Integer.parseInt(desktop.get("tick"));
            desktop.await("tick", now -> Integer.parseInt(now) > tick + 30);
            assertEquals(List.of("1", "200.0"), List.of(desktop.get("omen-open"), desktop.get("clock")));
            desktop.click("choice 1");
            desktop.await("omen-choice", "1"::equals);
        }
    }

    @Test
    void aCampaignThatIsOnlyLookedAtLeavesNoSaveAndNoScore() throws IOException {
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Raid"::equals);
            desktop.xdotool("mousemove 900 100 key Up Up Up Up Return 4 2 Return Up Up Return");
            desktop.click("body " + Ids.FIRST_BODY);
            desktop.await("objective", String.valueOf(Ids.FIRST_BODY)::equals);
            desktop.xdotool("mousemove 900 20 key Escape Up Return");
            assertEquals(0, desktop.awaitExit());
            assertFalse(Files.exists(folder.resolve("saves")) || Files.exists(folder.resolve("scores.json")));
        }
    }

    @Test
    void aPlayerFliesIntoARaidAndBackAndLaterEscapesToTheNextUniverse() throws IOException {
        // The frozen save is moored to a site. Here it also has all that is needed to leave.
        Files.writeString(
                Files.createDirectory(folder.resolve("saves")).resolve("a.json"),
                Files.readString(Path.of("src/test/resources/campaign-1.save.json"))
                        .replaceFirst("\"research\": [\\d.]+", "\"research\": 200")
                        .replaceFirst("\"mass\": [\\d.]+", "\"mass\": 15")
                        .replaceFirst("\"energy\": [\\d.]+", "\"energy\": 8")
                        .replaceFirst("\"generator\",", "\"jump-device\","));
        try (Desktop desktop = new Desktop(folder, TracedGame.class)) {
            desktop.await("menu", "/Continue"::equals);
            desktop.xdotool("mousemove 900 20 key Return Return");
            desktop.click("fly in");
            desktop.await("menu", menu -> menu.contains("/Launch"));
            desktop.xdotool("key Up Return");
            desktop.await("raid-left", "2"::equals);
            desktop.xdotool("key z");
            desktop.await("objective", String.valueOf(Ids.HOLE)::equals);
            desktop.xdotool("key p Return period period");
            desktop.await("menu", "A new universe/Next universe"::equals);
            assertEquals(0, folder.resolve("saves").toFile().list().length);
            desktop.xdotool("key Return");
            desktop.await("seconds-left", "2000"::equals);
        }
    }
}
