package dev.pcg.game.engine.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.Runs;
import dev.pcg.game.engine.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFileTest {
    private static final byte[] OLD = Runs.record(Runs.loaded(1, 0), 10);

    private final Simulation simulation = Runs.loaded(2, 0);
    private final List<String> remarks = new ArrayList<>();
    private Path file;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheOldReplay() throws IOException {
        file = Files.write(folder.resolve("a.replay"), OLD);
    }

    @Test
    void aReplayIsReplacedOnlyOnceTheNewOneIsWhole() throws IOException {
        try (ReplayFile replay = record(file, 250)) {
            assertArrayEquals(OLD, Files.readAllBytes(file));
            assertEquals(240, ticksIn(replay.place()), "what a crash would leave");
            replay.commit();
        }
        assertEquals(List.of(250, List.of("a.replay"), List.of()), List.of(ticksIn(file), names(), remarks));
    }

    @Test
    void aRunThatFailsLeavesBoth() throws IOException {
        record(file, 250).close();
        assertArrayEquals(OLD, Files.readAllBytes(file));
        assertEquals(250, ticksIn(folder.resolve("a.replay.new")));
        assertTrue(remarks.get(0).endsWith("is in a.replay.new"), remarks.get(0));
    }

    @Test
    void aRunOfNoTicksReplacesNothingAndLeavesNothing() throws IOException {
        for (Path target : List.of(file, folder.resolve("b.replay"))) {
            try (ReplayFile replay = record(target, 0)) {
                replay.commit();
            }
        }
        assertArrayEquals(OLD, Files.readAllBytes(file));
        assertEquals(List.of("a.replay"), names());
    }

    private ReplayFile record(Path target, int ticks) throws IOException {
        ReplayFile replay = ReplayFile.start(target, simulation.setup(), remarks::add);
        Runs.finish(Runs.byBot(simulation, replay), ticks);
        return replay;
    }

    private static int ticksIn(Path replay) throws IOException {
        return Runs.replay(Files.readAllBytes(replay)).ticks();
    }

    private List<String> names() {
        return List.of(folder.toFile().list());
    }
}
