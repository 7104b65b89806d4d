package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Seed;
import dev.pcg.fuzz.Mutator;
import dev.pcg.game.Faults;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.replay.Save;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.store.Saves;
import dev.pcg.game.engine.store.Scores;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Graphics;
import dev.pcg.gl.Window;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The time limit only stops a hang. */
@Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClientFuzzTest {
    private static final List<Integer> WHOLE =
            List.of(0, 1, 2, 7, 31, 255, 70_000, 1 << 26, Integer.MAX_VALUE, -1, -70_000, Integer.MIN_VALUE);
    private static final List<Double> REAL = List.of(0.0, -1.0, 0.001, 3.0, 1e4, 4e15, -4e15);
    private static final Vector2ic PIXELS = new Vector2i(32, 18);

    private final Faults faults = new Faults();

    @TempDir
    Path folder;

    @AfterEach
    void requireNoFaults() {
        faults.requireNone();
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.save.json", "campaign-1.save.json"})
    void aSavePlaysOrIsSetAside(String name) throws IOException {
        damage(name, "saves/a.json", ClientFuzzTest::playSaves);
    }

    @Test
    @Tag("slow")
    void aDriftsSavePlaysOrIsSetAside() throws IOException {
        Path file = folder.resolve("drift.json").toAbsolutePath();
        saveADrift(file);
        aSavePlaysOrIsSetAside(file.toString());
    }

    @Test
    @Tag("slow")
    void aDriftWhoseObjectiveIsInNoSystemPlays() throws IOException {
        Path file = Files.createDirectories(folder.resolve("saves")).resolve("a.json");
        saveADrift(file);
        Files.writeString(file, Files.readString(file).replaceFirst("\"objective\": [0-9]+", "\"objective\": 17"));
        assertEquals(1, playSaves(new UserFolder(folder)));
    }

    @Test
    void aSaveWithAnItemOfNoKnownRarityIsSetAside() throws IOException {
        Path file = Files.createDirectories(folder.resolve("saves")).resolve("a.json");
        String good = Files.readString(Path.of("src/test/resources/format-1.save.json"));
        Files.writeString(file, good.replaceFirst("\"common\"", "\"mythic\""));
        assertEquals(0, playSaves(new UserFolder(folder)));
    }

    private void saveADrift(Path file) {
        Simulation drift = new Simulation(new Setup(Modes.DRIFT, Seed.of(1), 0));
        Runs.finish(Runs.byBot(drift, Run.Observer.NONE), 400);
        new Saves(new UserFolder(folder), Assertions::fail)
                .write(file, new Save(drift.suspend().orElseThrow()));
    }

    /** Returns how many opened. */
    private static int playSaves(UserFolder user) {
        Collection<Save> saves = new Saves(user, remark -> {}).list().values();
        for (Save save : saves) {
            Simulation resumed = new Simulation(save.checkpoint());
            Runs.finish(Runs.byBot(resumed, Run.Observer.NONE), 90);
            Runs.view(resumed);
        }
        return saves.size();
    }

    @Test
    void settingsAndScoresAreTakenOrSetAside() throws IOException {
        damage("format-1.settings.json", "settings.json", user -> new Settings().keepIn(user, remark -> {}));
        damage(
                "format-1.scores.json",
                "scores.json",
                user -> new Scores(user, remark -> {}).add(new Scores.Score("classic", "1", 0, 1, 2, 3, "2027-01-01")));
    }

    @Test
    void theFrozenSettingsAndScoresOpenWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/format-1.settings.json"), folder.resolve("settings.json"));
        Files.copy(Path.of("src/test/resources/format-1.scores.json"), folder.resolve("scores.json"));
        Settings settings = new Settings();
        settings.keepIn(new UserFolder(folder), Assertions::fail);
        assertEquals(
                List.of(Difficulty.HARD, 12.0, "J"),
                List.of(
                        settings.difficulty.get(),
                        settings.handling.aimAssist.get(),
                        settings.bindings.label(Action.FIRE)));
        assertEquals(
                List.of(new Scores.Score("drift-normal", "42", 51_200, 1, 14, 27_000, "2027-01-01")),
                new Scores(new UserFolder(folder), Assertions::fail).best("drift-normal"));
    }

    /** A replay's track can hold any numbers that its codec lets through. */
    @Test
    void anySnapshotCanBeDrawn() {
        Settings settings = new Settings();
        settings.quality.set(Quality.LOW);
        try (Window window = Graphics.headless(PIXELS.x(), PIXELS.y());
                Client client = new Client(window, settings, Audio.SILENT, new UserFolder(folder), Assertions::fail)) {
            for (Mode mode : Mode.all()) {
                drawScrambled(client, mode);
                assertEquals(List.of(), window.takeErrors(), mode.id());
            }
        }
    }

    private void drawScrambled(Client client, Mode mode) {
        Simulation simulation = new Simulation(new Setup(mode, Seed.of(1), 0));
        Runs.finish(Runs.byBot(simulation, Run.Observer.NONE), 200);
        try (Framebuffer target = new Framebuffer(0);
                Scenery scenery = ClientMode.of(mode).scenery(client, simulation.stage(), "1")) {
            for (int seed = 0; seed < Sweep.cases(10, 1000); seed++) {
                Rng rng = Seed.of(seed).rng();
                Snapshot view = scrambled(Runs.view(simulation), mode.protocol(), rng);
                Viewpoint viewpoint = rng.pick(List.of(Viewpoint.values()));
                Runnable frame = () -> {
                    scenery.advance(view, 0.02, viewpoint);
                    scenery.draw(view, viewpoint, true);
                };
                faults.attempt(mode + " " + seed, () -> client.drawInto(target, PIXELS, 0.02, frame));
            }
        }
    }

    private static Snapshot scrambled(Snapshot view, Protocol protocol, Rng rng) {
        double share = rng.pick(List.of(0.03, 0.3));
        protocol.gauges().stream()
                .filter(gauge -> rng.chance(share))
                .forEach(gauge -> view.set(gauge, rng.pick(WHOLE)));
        view.clock = rng.chance(share) ? rng.pick(REAL) : view.clock;
        for (Figure figure : Runs.list(view.figures)) {
            Appearance look = figure.appearance;
            look.look = rng.chance(share) ? rng.pick(protocol.looks()) : look.look;
            look.model = rng.chance(share) ? rng.below(256) : look.model;
            look.variant = rng.chance(share) ? rng.pick(WHOLE) & (Integer.MAX_VALUE - 1) : look.variant;
            look.scale = rng.chance(share) ? rng.pick(REAL) : look.scale;
            figure.pose.position.x = rng.chance(share) ? rng.pick(REAL) : figure.pose.position.x;
        }
        for (int i = 0; i < 12; i++) {
            view.events
                    .add()
                    .set(rng.pick(protocol.events()), new Vector3d(rng.pick(REAL)), rng.pick(WHOLE))
                    .direction
                    .set(rng.pick(REAL));
        }
        return view;
    }

    private void damage(String sample, String name, Consumer<UserFolder> reader) throws IOException {
        byte[] good = Files.readAllBytes(Path.of("src/test/resources").resolve(sample));
        for (int seed = 0; seed < 2 * Faults.ROUNDS; seed++) {
            Path home = folder.resolve(Path.of(sample).getFileName().toString() + seed);
            Files.createDirectories(home.resolve(name).getParent());
            Files.write(home.resolve(name), Mutator.mutate(good, seed));
            // No message is an excuse here: what opened must play.
            faults.attempt(sample + " " + seed, () -> assertDoesNotThrow(() -> reader.accept(new UserFolder(home))));
        }
    }
}
