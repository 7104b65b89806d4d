package dev.pcg.game.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import dev.pcg.io.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Appends a run to a stream as it is played, in blocks that each stand alone, so a crash loses only the last. */
public final class Recorder implements Run.Observer, AutoCloseable {
    static final int BLOCK_TICKS = 2 * World.TICKS_PER_SECOND;
    static final int TICKS_PER_FRAME = 3;

    private final OutputStream out;
    private final Deflater deflater = new Deflater();
    private final CRC32 crc = new CRC32();
    private final VarInts commands = new VarInts();
    private final VarInts track = new VarInts();
    private final CommandCodec commandCodec;
    private final TrackCodec codec = new TrackCodec();
    private final Protocol protocol;
    private final Snapshot frame = new Snapshot();
    private final Pool<Event> events = new Pool<>(Event::new);
    private ByteBuffer packed = ByteBuffer.allocate(1 << 16);
    private @Nullable StagePlan plan;
    private @Nullable Simulation latest;
    private int blockStart;
    private int framedTick;
    private boolean failed;
    private boolean isPlayable;

    /** Closes the stream when it is closed itself. Faults are thrown as {@link UncheckedIOException}. */
    public Recorder(OutputStream out, Setup setup) {
        this.out = out;
        protocol = setup.mode().protocol();
        commandCodec = new CommandCodec(setup.mode());
        send(Replay.SIGNATURE.getBytes(UTF_8), Replay.SIGNATURE.length());
        writeJson(ReplayChunk.Kind.HEADER, json -> {
            setup.writeFields(json.beginObject()
                    .name("format")
                    .value(Replay.FORMAT)
                    .name("rules")
                    .value(Mode.RULES_REVISION));
            Legend.writeFields(protocol, json.name("channels").value(Channel.ALL.size()));
            json.endObject();
        });
    }

    /** Whether the stream has had a whole block, without which it cannot be played. */
    public boolean isPlayable() {
        return isPlayable;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Loading the same level again starts a new stage too.
    public void saw(Simulation simulation, Command command) {
        if (failed) {
            return;
        }
        latest = simulation;
        if (simulation.plan() != plan) {
            plan = simulation.plan();
            writeStage(plan);
        }
        commandCodec.write(command, commands);
        commands.put((short) simulation.stateHash());
        Event.copy(simulation.world().events, events);
        int ticks = simulation.tick() - blockStart;
        if (ticks == BLOCK_TICKS || simulation.needsLoading() || simulation.isOver()) {
            endBlock(simulation);
        } else if (ticks == 1 || ticks % TICKS_PER_FRAME == 0) {
            writeFrame(simulation);
        }
    }

    @Override
    public void close() {
        try (out) {
            if (!failed && latest != null && latest.tick() > blockStart) {
                endBlock(latest);
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        } finally {
            deflater.end();
        }
    }

    private void writeStage(StagePlan stage) {
        writeJson(ReplayChunk.Kind.STAGE, json -> {
            stage.setting()
                    .write(json.beginObject()
                            .name("number")
                            .value(stage.number())
                            .name("setting"));
            json.name("models").list(stage.models(), Recipe::write).endObject();
        });
    }

    private void writeFrame(Simulation simulation) {
        simulation.show(frame);
        codec.write(frame, events, protocol, track);
        events.clear();
        framedTick = simulation.tick();
    }

    private void endBlock(Simulation simulation) {
        if (framedTick < simulation.tick()) {
            writeFrame(simulation);
        }
        commands.put(simulation.stateHash());
        blockStart = simulation.tick();
        write(ReplayChunk.Kind.COMMANDS, commands.bytes(), commands.size());
        write(ReplayChunk.Kind.TRACK, track.bytes(), track.size());
        isPlayable = true;
        commands.clear();
        track.clear();
        commandCodec.forget();
        codec.startBlock();
    }

    private void writeJson(ReplayChunk.Kind kind, Consumer<DataWriter> value) {
        byte[] json = JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, value);
        write(kind, json, json.length);
    }

    private void write(ReplayChunk.Kind kind, byte[] contents, int length) {
        // Deflate grows nothing by nearly as much as this.
        if (packed.capacity() < 2 * length + 64) {
            packed = ByteBuffer.allocate(4 * length);
        }
        deflater.reset();
        deflater.setInput(contents, 0, length);
        deflater.finish();
        int size = deflater.deflate(packed.array(), ReplayChunk.HEAD_BYTES, packed.capacity() - ReplayChunk.HEAD_BYTES);
        packed.clear().put((byte) kind.ordinal()).putInt(blockStart).putInt(size + ReplayChunk.CRC_BYTES);
        int end = ReplayChunk.HEAD_BYTES + size;
        crc.reset();
        crc.update(packed.array(), 0, end);
        packed.putInt(end, (int) crc.getValue());
        send(packed.array(), end + ReplayChunk.CRC_BYTES);
    }

    private void send(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException fault) {
            failed = true;
            throw new UncheckedIOException("the replay could not be written: " + fault.getMessage(), fault);
        }
    }
}
