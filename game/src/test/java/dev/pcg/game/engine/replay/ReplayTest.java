package dev.pcg.game.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.cli.Main;
import dev.pcg.data.BadInputException;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final Simulation PLAYED = Runs.loaded(2, 0);
    private static final byte[] RECORDED = Runs.record(PLAYED, 4000);
    private static final Simulation RAIDED = new Simulation(new Setup(Modes.RAID, Seed.of(3), 2));
    private static final byte[] RAID = Runs.record(RAIDED, Integer.MAX_VALUE);
    private static final int FROZEN_TICKS = 4000;
    private static final Path FROZEN = Path.of("src/test/resources/format-1.replay");

    @ParameterizedTest
    @ValueSource(doubles = {4, 30, 59.94, 500})
    void endsOnTheSameHashAtAnyFrameRate(double framesPerSecond) {
        Playback playback = new Playback(Runs.replay(RECORDED));
        Timeline timeline = new Timeline(playback);
        int kills = 0;
        while (!playback.isOver()) {
            if (playback.needsLoading()) {
                playback.load(Listener.NONE);
                timeline.cut();
            }
            timeline.advance(1 / framesPerSecond);
            kills += (int) Runs.list(timeline.view().events).stream()
                    .filter(event -> event.kind == CoreEvent.ENEMY_DESTROYED)
                    .count();
        }
        assertEquals(2, PLAYED.stage().number());
        assertEquals(PLAYED.stateHash(), playback.rerun().run().simulation().stateHash());
        assertEquals(PLAYED.count(CoreEvent.ENEMY_DESTROYED), kills);
    }

    /** PCG_OTHER_JAVAS adds commands that start other JVMs, with semicolons between. */
    static Stream<String> javas() {
        return Stream.concat(
                Stream.of("-XX:TieredStopAtLevel=1 -Duser.language=tr"),
                Stream.of(System.getenv().getOrDefault("PCG_OTHER_JAVAS", "").split(";"))
                        .filter(command -> !command.isBlank()));
    }

    @ParameterizedTest
    @MethodSource("javas")
    @Tag("slow")
    void endsOnTheSameHashInAnotherJvm(String java, @TempDir Path folder) throws IOException {
        assertSameHash(java, folder, PLAYED, RECORDED);
        assertSameHash(java, folder, RAIDED, RAID);
        for (Mode mode : List.of(Modes.DRIFT, Modes.CAMPAIGN)) {
            Simulation played = new Simulation(new Setup(mode, Seed.of(1), 0));
            assertSameHash(java, folder, played, Runs.record(played, 1200));
        }
    }

    private static void assertSameHash(String java, Path folder, Simulation played, byte[] recorded)
            throws IOException {
        // Bare options are for this JVM's own java, whose path may hold spaces.
        Path own = Path.of(System.getProperty("java.home"), "bin", "java");
        List<String> command = new ArrayList<>(java.startsWith("-") ? List.of(own.toString()) : List.of());
        command.addAll(List.of(java.strip().split(" +")));
        // With no native code to be had, as on a processor that LWJGL does not serve.
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> !jar.contains("-natives-"))
                .collect(Collectors.joining(File.pathSeparator));
        Collections.addAll(command, "-cp", classPath, Main.class.getName(), "play", "--headless", "--replay");
        command.add(Files.write(folder.resolve("a.replay"), recorded).toString());
        String said = new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
        assertTrue(said.contains(HexFormat.of().toHexDigits(played.stateHash())), said);
    }

    /** It was recorded on ARM64. When the rules change, raise their revision; its track must still play. */
    @Test
    void theFrozenFileStillPlays() {
        Playback playback = new Playback(Replay.open(FROZEN));
        Runs.finish(playback, Integer.MAX_VALUE);
        assertEquals(Mode.RULES_REVISION == 1, playback.rerun().difference().isEmpty());
        playback.seek(playback.replay().ticks());
        playback.load(Listener.NONE);
        Snapshot last = new Snapshot();
        playback.show(last);
        assertEquals(
                List.of(FROZEN_TICKS, 2, 1), List.of(last.tick, last.get(CoreGauge.LEVEL), last.get(CoreGauge.SCORE)));
    }

    @Test
    void theFrozenDriftStillPlays() {
        Playback playback = new Playback(Replay.open(Path.of("src/test/resources/drift-1.replay")));
        Runs.finish(playback, Integer.MAX_VALUE);
        assertEquals(Mode.RULES_REVISION == 1, playback.rerun().difference().isEmpty());
        playback.seek(660);
        playback.load(Listener.NONE);
        Snapshot view = new Snapshot();
        playback.show(view);
        assertEquals(11, view.clock, 1e-3);
        assertTrue(view.player().appearance.scale > 8 && view.figures.size() > 1, "it has grown, and left gaps");
    }

    @Test
    void everyPrefixPlaysOrSaysWhyNot() {
        byte[] whole = Runs.record(Runs.loaded(1, 0), 250);
        Set<Integer> lengths = new TreeSet<>();
        for (int size = 0; size <= whole.length; size++) {
            try {
                Replay replay = Runs.replay(Arrays.copyOf(whole, size));
                replay.requireUndamaged();
                if (lengths.add(replay.ticks()) || size % (Sweep.isOn() ? 97 : 997) == 0) {
                    Playback playback = new Playback(replay);
                    Runs.finish(playback, 1000);
                    assertEquals(
                            replay.ticks(), playback.rerun().run().simulation().tick());
                    assertEquals(Optional.empty(), playback.rerun().difference());
                } else {
                    assertTrue(replay.notice().orElseThrow().contains("cut short"));
                }
            } catch (BadInputException refused) {
                assertTrue(lengths.isEmpty() && refused.getMessage().contains("cut short"), refused.getMessage());
            }
        }
        assertEquals(Set.of(120, 240, 250), lengths);
    }

    @Test
    void aChangeToAnyByteIsFound() {
        Simulation played = new Simulation(new Setup(Modes.CLASSIC, Seed.of(1), 0));
        byte[] whole = Runs.record(played, 125);
        assertTrue(isAccepted(whole));
        forEachDamage(whole, (bytes, where) -> assertFalse(isAccepted(bytes), where));
    }

    /** It has only zlib's checksums, which miss a change that unpacks to the same bytes, and very rarely another. */
    @Test
    void aChangeToWhatAReplayWithNoCrcsHoldsIsMissedLessThanOnceInTenThousand() throws IOException {
        byte[] all = Files.readAllBytes(Path.of("src/test/resources/drift-1.replay"));
        ByteBuffer file = ByteBuffer.wrap(all).position(Replay.SIGNATURE.length());
        ChunkReader chunks = new ChunkReader(file, true);
        // The header, the stage and two blocks.
        IntStream.range(0, 6).forEach(chunk -> assertTrue(chunks.next().isPresent()));
        byte[] whole = Arrays.copyOf(all, file.position());
        List<Object> sound = contentsOf(whole);
        assertTrue(isAccepted(whole));
        List<String> missed = new ArrayList<>();
        int tried = forEachDamage(whole, (bytes, where) -> {
            if (isAccepted(bytes) && !sound.equals(contentsOf(bytes))) {
                missed.add(where);
            }
        });
        assertTrue(10_000 * missed.size() < tried, missed + " of " + tried);
    }

    /** Changes each byte in turn; in the sweep, to every other value. Returns the number of changes. */
    private static int forEachDamage(byte[] whole, BiConsumer<byte[], String> check) {
        int tried = 0;
        for (int at = 0; at < whole.length; at++) {
            int[] flips = Sweep.isOn() ? IntStream.range(1, 256).toArray() : new int[] {1 << at % 8};
            for (int flip : flips) {
                byte[] bytes = whole.clone();
                bytes[at] ^= (byte) flip;
                check.accept(bytes, "byte " + at + " ^ " + flip);
                tried++;
            }
        }
        return tried;
    }

    private static boolean isAccepted(byte[] bytes) {
        try {
            Runs.replay(bytes).requireUndamaged();
            return true;
        } catch (BadInputException refused) {
            assertTrue(refused.getMessage().startsWith("test.replay"), refused.getMessage());
            return false;
        }
    }

    private static List<Object> contentsOf(byte[] bytes) {
        List<Object> contents = new ArrayList<>();
        ChunkReader chunks = new ChunkReader(ByteBuffer.wrap(bytes).position(Replay.SIGNATURE.length()), true);
        while (chunks.hasMore()) {
            ReplayChunk chunk = chunks.next().orElseThrow();
            Collections.addAll(contents, chunk.kind(), chunk.endTick(), ByteBuffer.wrap(chunk.unpack()));
        }
        return contents;
    }

    @Test
    void namesTheFirstTickThatDiffersAndPlaysOnFromTheTrack() {
        Playback playback = new Playback(Runs.replay(RECORDED));
        Runs.finish(playback, 776);
        World world = playback.rerun().run().simulation().world();
        world.position(world.player).x += 1e-9;
        Runs.finish(playback, Integer.MAX_VALUE);
        assertEquals(
                "the replay first differs from its recording at tick 777",
                playback.rerun().difference().orElseThrow());
        assertSameView(PLAYED, playback, 0.01);
    }

    @Test
    void theTrackShowsWhatHappenedFromAnyTick() {
        Replay replay = Runs.replay(RECORDED);
        Track running = new Track(replay);
        Track seeking = new Track(replay);
        Run run = new Rerun(replay).run();
        Snapshot view = new Snapshot();
        int events = 0;
        for (int tick = 1; tick <= replay.ticks(); tick++) {
            run.step();
            if (tick > 1) {
                running.step();
            }
            running.show(view);
            events += view.events.size() - run.simulation().world().events.size();
            assertEquals(
                    0,
                    view.player()
                            .pose
                            .position
                            .distance(Runs.view(run.simulation()).player().pose.position),
                    0.2);
            if (tick % 333 == 0) {
                seeking.seek(tick);
                seeking.load(Listener.NONE);
                assertEquals(run.stage().level().hash(), seeking.stage().level().hash());
                assertSameView(run.simulation(), seeking, 0.2);
            }
        }
        assertEquals(0, events);
    }

    @Test
    void seekingToALevelsLastTickStaysOnItAndItsMapIsMadeFromThatLevelAlone() {
        Replay replay = Runs.replay(RECORDED);
        int last = replay.blocks.stream()
                .filter(block -> block.stage().endTick() == 0)
                .mapToInt(Replay.Block::endTick)
                .max()
                .orElseThrow();
        Track track = new Track(replay);
        Snapshot view = new Snapshot();
        for (int tick : List.of(last + 1, last, last, last + 1)) {
            track.seek(tick);
            track.load(Listener.NONE);
            track.show(view);
            assertEquals(
                    List.of(tick, tick == last ? 1 : 2),
                    List.of(view.tick, track.stage().number()));
        }
        List<Integer> reviewed = new ArrayList<>();
        track.review(last + 4, 1, seen -> reviewed.add(seen.tick - last));
        assertEquals(List.of(1, 2, 3), reviewed);
    }

    @Test
    void cheatsAreRepeated() {
        Simulation simulation = Runs.loaded(5, 0);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Recorder recorder = new Recorder(bytes, simulation.setup())) {
            Runs.finish(
                    new Run(
                            simulation,
                            command -> command.cheat(simulation.tick() % 50 == 9 ? Cheat.SET_LEVEL : Cheat.NONE, 7),
                            recorder),
                    150);
        }
        Playback playback = new Playback(Runs.replay(bytes.toByteArray()));
        Runs.finish(playback, 1000);
        assertEquals(simulation.stateHash(), playback.rerun().run().simulation().stateHash());
        assertEquals(7, playback.stage().number());
        assertTrue(playback.rerun().run().simulation().hasCheated());
    }

    /** Pools grow now and then, so it is the share of ticks that counts: any steady allocation would be in all. */
    @ParameterizedTest
    @ValueSource(strings = {"classic", "raid"})
    @EnabledForJreRange(max = JRE.JAVA_20, disabledReason = "later JDKs allocate in StrictMath.sin and cos")
    void aRecordedAndShownTickAllocatesNothing(Mode mode) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Rerun commands = new Rerun(Runs.replay(mode == Modes.RAID ? RAID : RECORDED));
        Simulation simulation = commands.run().simulation();
        Snapshot view = new Snapshot();
        Command command = new Command();
        int allocating = 0;
        try (Recorder recorder = new Recorder(OutputStream.nullOutputStream(), simulation.setup())) {
            while (!commands.isOver()) {
                simulation.load(Listener.NONE);
                commands.steer(command);
                long before = threads.getCurrentThreadAllocatedBytes();
                simulation.step(command);
                simulation.show(view);
                recorder.saw(simulation, command);
                allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
                commands.saw(simulation, command);
            }
        }
        assertTrue(allocating < simulation.tick() / 50, allocating + " of " + simulation.tick() + " ticks allocated");
    }

    private static void assertSameView(Simulation simulation, Feed feed, double metres) {
        Snapshot shown = new Snapshot();
        feed.show(shown);
        assertEquals(simulation.tick(), shown.tick);
        for (Figure figure : Runs.figures(simulation, CombatLook.CRYSTAL)) {
            assertEquals(figure.appearance.model, shown.find(figure.id).appearance.model);
        }
        Transform player = Runs.view(simulation).player().pose;
        assertEquals(0, player.position.distance(shown.player().pose.position), metres);
        assertEquals(1, Math.abs(player.rotation.dot(shown.player().pose.rotation)), 1e-3);
    }
}
