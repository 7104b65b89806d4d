package dev.pcg.game.engine.replay;

import java.nio.ByteBuffer;
import java.util.Optional;

/** Takes a file's chunks in turn, and tells a file that was cut short, as by a crash, from one that is damaged. */
final class ChunkReader {
    private final ByteBuffer file;
    private final boolean checks;
    private boolean isAtHeader = true;
    /** The first release wrote no CRCs. The header decides for the whole file. */
    private int crcBytes;

    /** Starts at the buffer's position. Unless it checks, it takes the chunks after the header on trust. */
    ChunkReader(ByteBuffer file, boolean checks) {
        this.checks = checks;
        this.file = file;
    }

    boolean hasMore() {
        return file.hasRemaining();
    }

    /** Empty where the file is cut short; damage is thrown as bad input. */
    Optional<ReplayChunk> next() {
        if (file.remaining() < ReplayChunk.HEAD_BYTES) {
            return Optional.empty();
        }
        int start = file.position();
        int kind = file.get() & 0xFF;
        int endTick = file.getInt();
        int length = file.getInt();
        require(kind < ReplayChunk.Kind.values().length && length >= 0);
        boolean isAllThere = length <= file.remaining();
        if (isAllThere && !checks && !isAtHeader && length >= crcBytes) {
            return Optional.of(take(kind, endTick, length));
        }
        // A stream marks its own end, so a wrong length shows even if it reaches past the end of the file.
        ByteBuffer body = file.slice(file.position(), Math.min(length, file.remaining()));
        if (ReplayChunk.inflate(body).isEmpty()) {
            require(!isAllThere);
            return Optional.empty();
        }
        int streamBytes = body.position();
        if (isAtHeader) {
            crcBytes = length == streamBytes ? 0 : ReplayChunk.CRC_BYTES;
            isAtHeader = false;
        }
        require(length == streamBytes + crcBytes);
        if (!isAllThere) {
            return Optional.empty();
        }
        require(crcBytes == 0
                || body.getInt() == ReplayChunk.crc(file.slice(start, ReplayChunk.HEAD_BYTES + streamBytes)));
        return Optional.of(take(kind, endTick, length));
    }

    private ReplayChunk take(int kind, int endTick, int length) {
        ReplayChunk chunk = new ReplayChunk(
                ReplayChunk.Kind.values()[kind], endTick, file.slice(file.position(), length - crcBytes));
        file.position(file.position() + length);
        return chunk;
    }

    static void require(boolean isSound) {
        if (!isSound) {
            throw Replay.damaged();
        }
    }
}
