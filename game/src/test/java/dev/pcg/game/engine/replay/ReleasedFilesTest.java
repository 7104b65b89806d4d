package dev.pcg.game.engine.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pcg.Listener;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Symbol;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.io.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as releases stored them. Format 1 has gauges, events and looks by their positions in lists that all modes shared. */
class ReleasedFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources");

    /** The counts are those that the release printed for this run. */
    @Test
    void aRaidIsShownWithAllItsEventsInAThemedLevel() {
        Playback playback = new Playback(Replay.open(FOLDER.resolve("raid-1.replay")));
        Snapshot view = new Snapshot();
        List<String> events = eventsOf(playback, view);
        assertEquals(
                List.of(9, 44, 9, 1),
                Stream.of("enemy-destroyed", "enemy-hit", "door-opened", "key-taken")
                        .map(id -> Collections.frequency(events, id))
                        .toList());
        assertEquals(List.of(3000, 1), List.of(view.tick, view.get(CoreGauge.LEVEL)));
        assertFalse(playback.stage().level().isWall(view.player().pose.position.get(new Vector3f())));
        assertFalse(playback.stage().level().lights().isEmpty());
        assertEquals(
                Optional.of("the replay was made with revision 1 of the rules"),
                playback.rerun().difference());
    }

    /** The track is all that a release with other rules can show. The counts are those that each run printed. */
    @ParameterizedTest
    @CsvSource({"raid, 900, enemy-hit, 7", "drift, 300, body-absorbed, 1", "campaign, 300, rocks-collided, 3"})
    void aReplayOfFormat2IsShownFromItsTrack(String mode, int ticks, String event, int count) {
        Playback playback = new Playback(Replay.open(FOLDER.resolve(mode + "-2.replay")));
        playback.seek(0);
        Snapshot view = new Snapshot();
        assertEquals(count, Collections.frequency(eventsOf(playback, view), event));
        assertEquals(ticks, view.tick);
    }

    @Test
    void itsCommandsPlayOutUnderItsRules() {
        Playback playback = new Playback(Replay.open(FOLDER.resolve("drift-2.replay")));
        Runs.finish(playback, Integer.MAX_VALUE);
        assertEquals(Mode.RULES_REVISION == 2, playback.rerun().difference().isEmpty());
    }

    @Test
    void everyNameOfTheFirstFormatStillBelongsToAMode() {
        for (String kind : List.of("gauges", "events", "looks")) {
            List<String> lost = new ArrayList<>(Protocol.firstFormat(kind));
            for (Mode mode : Mode.all()) {
                Protocol protocol = mode.protocol();
                List<? extends Symbol> known = kind.equals("gauges")
                        ? protocol.gauges()
                        : kind.equals("events") ? protocol.events() : protocol.looks();
                known.forEach(symbol -> lost.remove(symbol.id()));
            }
            assertEquals(List.of(), lost, kind);
        }
    }

    @Test
    void aSaveKeepsItsCountsOfEvents() {
        Simulation resumed = new Simulation(Setup.read(DataFiles.readJson(FOLDER.resolve("campaign-1.save.json"))));
        assertEquals(
                List.of(17, 29, 11),
                Stream.<EventKind>of(CoreEvent.ENEMY_DESTROYED, CampaignEvent.BURN, CampaignEvent.MODULE_BUILT)
                        .map(resumed::count)
                        .toList());
    }

    private static List<String> eventsOf(Playback playback, Snapshot view) {
        playback.load(Listener.NONE);
        List<String> events = new ArrayList<>();
        while (!playback.isOver()) {
            playback.step();
            playback.show(view);
            Runs.list(view.events).forEach(event -> events.add(event.kind.id()));
        }
        return events;
    }
}
