package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.replay.SaveLog;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.store.Saves;
import dev.pcg.game.engine.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveSlotTest {
    private record OpenGame(Simulation simulation, SaveSlot slot) {
        void playAndSave(int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                simulation.step(new Command());
            }
            assertTrue(slot.save());
        }
    }

    private final List<String> remarks = new ArrayList<>();
    private Saves saves;
    private Path file;
    private Save saved;

    @BeforeEach
    void copyTheFrozenSave(@TempDir Path folder) throws IOException {
        saves = new Saves(new UserFolder(folder), remarks::add);
        file = Files.createDirectory(folder.resolve("saves")).resolve("2020.json");
        Files.copy(Path.of("src/test/resources/campaign-1.save.json"), file);
        saved = saves.open(file).orElseThrow();
    }

    @Test
    void aRunKeepsToOneFileUntilItEnds() {
        OpenGame game = resume();
        game.playAndSave(5);
        game.playAndSave(5);
        assertEquals(List.of(10), ticksPlayed());
        game.slot.discard();
        assertEquals(List.of(List.of(), List.of()), List.of(ticksPlayed(), remarks));
    }

    @Test
    void twoGamesFromOneSaveNeitherReplaceNorDeleteEachOthersProgress() {
        OpenGame first = resume();
        OpenGame second = resume();
        OpenGame third = resume();
        first.playAndSave(50);
        second.playAndSave(1);
        second.playAndSave(1);
        third.slot.discard();
        assertEquals(List.of(2, 50), ticksPlayed().stream().sorted().toList());
        assertEquals(1, remarks.size());
    }

    @Test
    void theRunThatWasPlayedLastIsListedFirstHoweverLongAgoItBegan() throws IOException {
        Path later = Files.copy(file, file.resolveSibling("2021.json"));
        Files.setLastModifiedTime(later, FileTime.fromMillis(1_000_000));
        resume().playAndSave(1);
        assertEquals(List.of(file, later), List.copyOf(saves.list().keySet()));
    }

    private OpenGame resume() {
        Simulation simulation = new Simulation(saved.checkpoint());
        return new OpenGame(simulation, new SaveSlot(new SaveLog(simulation), saves, file));
    }

    private List<Integer> ticksPlayed() {
        return saves.list().values().stream()
                .map(save -> save.ticks() - saved.ticks())
                .toList();
    }
}
