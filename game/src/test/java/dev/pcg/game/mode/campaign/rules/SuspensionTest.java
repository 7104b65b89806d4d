package dev.pcg.game.mode.campaign.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Recorder;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.replay.Timeline;
import dev.pcg.game.engine.replay.Track;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreOrder;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import dev.pcg.random.Rng;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves, replays and time warp, none of which may change what happens. */
class SuspensionTest {
    private static final Path FROZEN_SAVE = Path.of("src/test/resources/campaign-1.save.json");
    private static final Setup SETUP = new Setup(Modes.CAMPAIGN, Seed.of(42), 0);
    private static final Simulation PLAYED = new Simulation(SETUP);
    /** Through the first raid, and out again. */
    private static final byte[] RECORDED = recordThroughARaid();

    @ParameterizedTest
    @ValueSource(ints = {1, 32})
    void aReplayHoldsAcrossARaidAtAnyWarpAndTheWarpStopsAtEvents(int warp) {
        assertTrue(PLAYED.levelsCleared() > 0 && !PLAYED.stage().isLevel());
        Playback playback = new Playback(Runs.replay(RECORDED));
        Timeline timeline = new Timeline(playback);
        int stops = 0;
        while (!playback.isOver()) {
            playback.load(Listener.NONE);
            timeline.advance(warp / 30.0);
            if (Timeline.stopsWarp(timeline.view())) {
                stops++;
                assertTrue(
                        Timeline.stopsWarp(Runs.view(playback.rerun().run().simulation())), "it ran on past the event");
            }
        }
        assertEquals(Optional.empty(), playback.rerun().difference());
        assertEquals(PLAYED.stateHash(), playback.rerun().run().simulation().stateHash());
        assertTrue(stops >= PLAYED.count(CampaignEvent.ROCK_COLLECTED) && stops > 3);
    }

    @Test
    void theTrackHasTheOrbitsAndTheBaseAfterARaid() {
        Track track = new Track(Runs.replay(RECORDED));
        track.seek(PLAYED.tick());
        track.load(Listener.NONE);
        Snapshot shown = new Snapshot();
        track.show(shown);
        Snapshot live = Runs.view(PLAYED);
        assertEquals(Outfit.of(live).slots(), Outfit.of(shown).slots());
        assertEquals(
                Conic.of(live.find(Ids.pathOf(Ids.BASE))).apoapsis(),
                Conic.of(shown.find(Ids.pathOf(Ids.BASE))).apoapsis(),
                0.02);
    }

    @Test
    void aRunThatIsSavedAndResumedAgainAndAgainEqualsAnUnbrokenOne() {
        Simulation[] resumed = {new Simulation(SETUP)};
        Set<BurnPlan.Phase> phases = EnumSet.noneOf(BurnPlan.Phase.class);
        Simulation original = new Simulation(SETUP);
        Runs.finish(
                Runs.byBot(original, (run, command) -> {
                    resumed[0].step(command);
                    assertEquals(run.stateHash(), resumed[0].stateHash(), () -> "tick " + run.tick());
                    if (run.tick() % 307 == 0 || command.order() == CampaignOrder.COMMIT_PLAN || run.tick() == 100) {
                        resumed[0].suspend().ifPresent(setup -> {
                            phases.add(((Voyage) setup.resumed().state()).plan.phase());
                            resumed[0] = new Simulation(read(text(setup)));
                        });
                    }
                }),
                PLAYED.tick());
        assertEquals(List.of(PLAYED.stateHash(), 1), List.of(resumed[0].stateHash(), resumed[0].levelsCleared()));
        assertTrue(phases.size() >= 3, phases.toString());
    }

    @Test
    void anyOrdersAtAllLeaveAStateThatCanBeSaved() {
        List<Order> orders = Modes.CAMPAIGN.protocol().orders().stream()
                .filter(order -> order != CampaignOrder.FLY_IN)
                .toList();
        for (int seed = 0; seed < Sweep.cases(4, 100); seed++) {
            Rng rng = Seed.of(seed).rng();
            Sandbox box = new Sandbox(seed, true);
            for (int turn = 0; turn < 600 && !box.simulation.isOver(); turn++) {
                int value = rng.below(rng.pick(List.of(4, 100, 1_000_000)));
                int most = rng.pick(List.of(150, 20_000));
                box.step(new Command()
                        .order(rng.pick(orders), value)
                        .set(Channel.PROGRADE, rng.between(-most, most))
                        .set(Channel.RADIAL, rng.between(-most, most)));
                box.run(rng.uniform(0, 1)).view();
                if (turn % 25 == 0) {
                    box.simulation
                            .suspend()
                            .map(SuspensionTest::text)
                            .ifPresent(saved -> assertEquals(saved, text(read(saved))));
                }
            }
        }
    }

    @Test
    void theFrozenSaveStillOpensAndPlays() {
        Simulation resumed = new Simulation(Setup.read(DataFiles.readJson(FROZEN_SAVE)));
        Runs.finish(Runs.byBot(resumed, Run.Observer.NONE), 600);
        assertTrue(resumed.stage().isLevel(), "it was saved moored, and the bot flies in");
        assertEquals(List.of(2, 1), List.of(resumed.stage().number(), resumed.levelsCleared()));
    }

    @Test
    void theFrozenReplayStillPlays() {
        Playback playback = new Playback(Replay.open(Path.of("src/test/resources/campaign-1.replay")));
        Runs.finish(playback, Integer.MAX_VALUE);
        Snapshot end = new Snapshot();
        playback.show(end);
        assertEquals(Mode.RULES_REVISION == 1, playback.rerun().difference().isEmpty());
        assertEquals(List.of(1500, 1), List.of(end.tick, Outfit.of(end).count(BaseModule.RESEARCH)));
    }

    @ParameterizedTest
    @CsvSource({
        "mass, 99",
        "energy, -1",
        "research, 201",
        "parts, 4",
        "tick, 120000",
        "target, 63",
        "moored, 3",
        "lastId, 16000",
        "vx, 1e300",
        "kind, \"comet\"",
        "phase, \"soon\"",
        "raiderHull, 11",
        "enginesReady, 999999",
        "id, 1",
        "story, 7"
    })
    void aDamagedSaveIsRefusedByTheNameOfItsField(String field, String value) throws IOException {
        String damaged = Files.readString(FROZEN_SAVE)
                .replaceFirst("\"" + field + "\": [^,}\n]+", "\"" + field + "\": " + value);
        String message =
                assertThrows(BadInputException.class, () -> read(damaged)).getMessage();
        assertTrue(message.contains(", " + field + ": "), message);
    }

    @Test
    void aSaveWithAnyNumberOfTheOrbitsChangedIsRefusedOrPlays() throws IOException {
        String whole = Files.readString(FROZEN_SAVE);
        int start = whole.indexOf("\"state\"");
        Matcher number =
                Pattern.compile("(?<=: )-?\\d[\\d.E-]*").matcher(whole).region(start, whole.indexOf("\"ship\""));
        int played = 0;
        for (int found = 0; found < 40 && number.find(); found++) {
            for (String value : List.of("0", "-1", "9999", "1e-9")) {
                Setup setup;
                try {
                    setup = read(whole.substring(0, number.start()) + value + whole.substring(number.end()));
                } catch (BadInputException refused) {
                    continue;
                }
                Simulation simulation = new Simulation(setup);
                for (int tick = 0; tick < 40 && !simulation.isOver(); tick++) {
                    simulation.step(new Command()
                            .order(
                                    tick == 1
                                            ? CampaignOrder.PLAN_INTERCEPT
                                            : tick == 2 ? CampaignOrder.COMMIT_PLAN : CoreOrder.NONE,
                                    0));
                    assertTrue(
                            Runs.view(simulation).find(Ids.BASE).pose.position.isFinite());
                }
                played++;
            }
        }
        assertTrue(played > 40);
    }

    private static byte[] recordThroughARaid() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Recorder recorder = new Recorder(bytes, SETUP)) {
            Run run = Runs.byBot(PLAYED, recorder);
            while (PLAYED.levelsCleared() == 0) {
                run.step();
            }
            Runs.finish(run, 1000);
        }
        return bytes.toByteArray();
    }

    private static String text(Setup setup) {
        return new String(
                JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> {
                    setup.writeFields(out.beginObject());
                    out.endObject();
                }),
                UTF_8);
    }

    private static Setup read(String text) {
        return Setup.read(DataFiles.readJson(new ByteArrayInputStream(text.getBytes(UTF_8)), "save.json"));
    }
}
