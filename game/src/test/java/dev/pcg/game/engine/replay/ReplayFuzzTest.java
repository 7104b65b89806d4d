package dev.pcg.game.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.fuzz.Mutator;
import dev.pcg.game.Faults;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.random.Rng;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The damage is done inside the chunks, with good checksums, so that it gets past them. The time limit only stops a hang. */
@Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayFuzzTest {
    @ParameterizedTest
    @MethodSource("dev.pcg.game.engine.sim.Mode#all")
    void aReplayPlaysOrIsRefusedWhateverItHolds(Mode mode) {
        assertTrue(Runtime.getRuntime().maxMemory() <= 256 << 20, "the heap must be 256 MB");
        byte[] whole = Runs.record(new Simulation(new Setup(mode, Seed.of(1), 0)), 130);
        List<ReplayChunk> chunks = new ArrayList<>();
        for (ChunkReader file = new ChunkReader(ByteBuffer.wrap(whole).position(Replay.SIGNATURE.length()), true);
                file.hasMore(); ) {
            chunks.add(file.next().orElseThrow());
        }
        assertEquals(130, play(damaged(chunks, -1, 0)));
        Faults faults = new Faults();
        for (int seed = 0; seed < Faults.ROUNDS; seed++) {
            int round = seed;
            faults.attempt(mode + " " + seed, () -> play(damaged(chunks, round % chunks.size(), round)));
        }
        faults.requireNone();
    }

    private static int play(byte[] file) {
        Playback playback = new Playback(Runs.replay(file));
        Snapshot view = new Snapshot();
        Runs.finish(playback, 1000);
        playback.seek(1);
        Runs.finish(playback, 1000);
        playback.show(view);
        return view.tick;
    }

    private static byte[] damaged(List<ReplayChunk> chunks, int which, long seed) {
        Rng rng = Seed.of(seed).rng();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Replay.SIGNATURE.getBytes(UTF_8));
        for (int i = 0; i < chunks.size(); i++) {
            ReplayChunk chunk = chunks.get(i);
            byte[] contents = chunk.unpack();
            if (i == which && chunk.kind().compareTo(ReplayChunk.Kind.STAGE) <= 0) {
                contents = Mutator.mutate(contents, seed);
            } else if (i == which) {
                for (int left = rng.between(1, 6); left > 0; left--) {
                    int at = rng.below(contents.length);
                    Arrays.fill(contents, at, Math.min(contents.length, at + rng.pick(List.of(1, 1, 4, 9))), (byte)
                            rng.below(256));
                }
            }
            Deflater deflater = new Deflater();
            deflater.setInput(contents);
            deflater.finish();
            byte[] packed = new byte[2 * contents.length + 64];
            int length = deflater.deflate(packed);
            deflater.end();
            file.writeBytes(ByteBuffer.allocate(ReplayChunk.HEAD_BYTES)
                    .put((byte) chunk.kind().ordinal())
                    .putInt(chunk.endTick())
                    .putInt(length)
                    .array());
            file.write(packed, 0, length);
        }
        return file.toByteArray();
    }
}
