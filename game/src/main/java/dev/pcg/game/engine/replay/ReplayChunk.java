package dev.pcg.game.engine.replay;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * One piece of a replay file.
 *
 * @param endTick the number of ticks that the file holds up to the end of this piece
 * @param packed its contents as a zlib stream
 */
record ReplayChunk(Kind kind, int endTick, ByteBuffer packed) {
    /** A byte for the kind, then the end tick and the length of the rest. */
    static final int HEAD_BYTES = 9;
    /** A CRC-32 of the head and the stream follows them. The stream's own checksum is weak, and leaves out the head. */
    static final int CRC_BYTES = 4;

    private static final int MOST_UNPACKED_BYTES = 16 << 20;

    /** Stored by position. */
    enum Kind {
        HEADER,
        STAGE,
        COMMANDS,
        TRACK
    }

    byte[] unpack() {
        return inflate(packed.duplicate()).orElseThrow(Replay::damaged);
    }

    /** Moves the buffer past one zlib stream. Empty if the buffer ends first. */
    static Optional<byte[]> inflate(ByteBuffer stream) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(stream);
            ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
            byte[] piece = new byte[1 << 13];
            while (!inflater.finished()) {
                int length = inflater.inflate(piece);
                unpacked.write(piece, 0, length);
                if (inflater.needsDictionary() || unpacked.size() > MOST_UNPACKED_BYTES) {
                    throw Replay.damaged();
                }
                if (length == 0 && !inflater.finished() && inflater.needsInput()) {
                    return Optional.empty();
                }
            }
            return Optional.of(unpacked.toByteArray());
        } catch (DataFormatException broken) {
            throw Replay.damaged();
        } finally {
            inflater.end();
        }
    }

    static int crc(ByteBuffer headAndStream) {
        CRC32 crc = new CRC32();
        crc.update(headAndStream);
        return (int) crc.getValue();
    }
}
