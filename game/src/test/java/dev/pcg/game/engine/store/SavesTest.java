package dev.pcg.game.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.mode.raid.rules.RaidSave;
import dev.pcg.gl.Jvm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavesTest {
    private final List<String> remarks = new ArrayList<>();

    @TempDir
    Path folder;

    /** Saves for ever, with a different amount of scrap each time. */
    public static void main(String[] args) {
        Simulation simulation = new Simulation(new Setup(Modes.RAID, Seed.of(1), 0));
        simulation.step(new Command().cheat(Cheat.SET_LEVEL, 2));
        Saves saves = new Saves(new UserFolder(Path.of(args[0])), remark -> {});
        Path file = saves.newFile();
        for (int scrap = 1; ; scrap++) {
            simulation.step(new Command().cheat(Cheat.SET_EXPERIENCE, scrap));
            saves.write(file, new Save(simulation.suspend().orElseThrow()));
            System.out.println(scrap);
        }
    }

    static IntStream seeds() {
        return IntStream.of(3, 2).limit(Sweep.cases(1, 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aResumedRunEqualsAnUnbrokenOneAndSoDoesItsReplay(int seed) {
        Simulation unbroken = new Simulation(new Setup(Modes.RAID, Seed.of(seed), 3));
        Run first = Runs.byBot(unbroken, Run.Observer.NONE);
        while (unbroken.levelsCleared() < 2) {

            first.step();
        }
        unbroken.load(Listener.NONE);
        Saves saves = saves(folder);
        Path file = saves.newFile();
        assertTrue(saves.write(file, new Save(unbroken.suspend().orElseThrow())));
        Simulation resumed = new Simulation(saves.list().get(file).checkpoint());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Recorder recorder = new Recorder(bytes, resumed.setup())) {
            Runs.finish(
                    Runs.byBot(unbroken, (run, command) -> {
                        resumed.step(command);
                        recorder.saw(resumed, command);
                        assertEquals(unbroken.stateHash(), resumed.stateHash());
                    }),
                    Integer.MAX_VALUE);
        }
        assertEquals(
                List.of(Outcome.CLEARED, unbroken.tick(), unbroken.count(CoreEvent.ENEMY_DESTROYED)),
                List.of(resumed.outcome(), resumed.totalTicks(), resumed.count(CoreEvent.ENEMY_DESTROYED)));
        Playback playback = new Playback(Runs.replay(bytes.toByteArray()));
        Runs.finish(playback, Integer.MAX_VALUE);
        assertEquals(unbroken.stateHash(), playback.rerun().run().simulation().stateHash());
    }

    @Test
    @Tag("slow")
    void killingTheProcessDuringASaveLosesNothing() throws IOException {
        for (int kill = 0; kill < Sweep.cases(5, 20); kill++) {
            Path home = folder.resolve("home" + kill);
            Process saver = new ProcessBuilder(Jvm.command(SavesTest.class, home.toString())).start();
            int finished = Integer.parseInt(
                    saver.inputReader(UTF_8).lines().skip(7L * kill).findFirst().orElseThrow());
            saver.destroyForcibly().onExit().join();
            List<Save> found = List.copyOf(saves(home).list().values());
            assertEquals(List.of(), remarks);
            assertEquals(1, found.size());
            assertTrue(((RaidSave) found.get(0).checkpoint().resumed().state()).career().scrap >= finished);
        }
    }

    @Test
    void theFrozenSaveStillOpensAndPlays() throws IOException {
        Files.copy(
                Path.of("src/test/resources/format-1.save.json"),
                Files.createDirectory(folder.resolve("saves")).resolve("a.json"));
        Simulation resumed =
                new Simulation(saves(folder).list().values().iterator().next().checkpoint());
        Runs.finish(Runs.byBot(resumed, Run.Observer.NONE), 600);
        assertEquals(List.of(3, 2, 600), List.of(resumed.stage().number(), resumed.levelsCleared(), resumed.tick()));
    }

    private Saves saves(Path home) {
        return new Saves(new UserFolder(home), remarks::add);
    }
}
