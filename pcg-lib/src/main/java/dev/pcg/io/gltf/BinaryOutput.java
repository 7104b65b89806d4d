package dev.pcg.io.gltf;

import dev.pcg.mesh.Colours;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Buffered little-endian numbers. Each method takes what remains of its buffer. */
final class BinaryOutput {
    private static final int BLOCK = 1 << 13;

    private final OutputStream stream;
    private final ByteBuffer buffer = ByteBuffer.allocate(Long.BYTES * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] ints = new int[BLOCK];
    private final short[] shorts = new short[BLOCK];
    private long flushed;

    BinaryOutput(OutputStream stream) {
        this.stream = stream;
    }

    void words(int... words) throws IOException {
        indices(IntBuffer.wrap(words), 0, Integer.BYTES);
    }

    void bytes(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            int count = makeRoom(bytes.remaining(), Byte.BYTES);
            bytes.get(buffer.array(), buffer.position(), count);
            advance(count);
        }
    }

    void floats(FloatBuffer numbers) throws IOException {
        while (numbers.hasRemaining()) {
            int count = makeRoom(numbers.remaining(), Float.BYTES);
            buffer.asFloatBuffer().put(numbers.slice().limit(count));
            numbers.position(numbers.position() + count);
            advance(Float.BYTES * count);
        }
    }

    /** As linear light, which needs 16 bits a channel to keep dark colours apart. */
    void colours(IntBuffer colours) throws IOException {
        while (colours.hasRemaining()) {
            for (int left = makeRoom(colours.remaining(), Long.BYTES); left > 0; left--) {
                int rgb = colours.get();
                buffer.putLong(level(rgb >> 16) | level(rgb >> 8) << 16 | level(rgb) << 32 | 0xFFFFL << 48);
            }
        }
    }

    /** Each with a number added to it, in two bytes or four. */
    void indices(IntBuffer indices, int shift, int bytesEach) throws IOException {
        while (indices.hasRemaining()) {
            int count = makeRoom(indices.remaining(), bytesEach);
            if (bytesEach == Integer.BYTES && shift == 0) {
                buffer.asIntBuffer().put(indices.slice().limit(count));
                indices.position(indices.position() + count);
            } else if (bytesEach == Integer.BYTES) {
                indices.get(ints, 0, count);
                for (int i = 0; i < count; i++) {
                    ints[i] += shift;
                }
                buffer.asIntBuffer().put(ints, 0, count);
            } else {
                indices.get(ints, 0, count);
                for (int i = 0; i < count; i++) {
                    shorts[i] = (short) (ints[i] + shift);
                }
                buffer.asShortBuffer().put(shorts, 0, count);
            }
            advance(bytesEach * count);
        }
    }

    /** Fills up to a multiple of four bytes. */
    void pad(char filler) throws IOException {
        makeRoom(1, Integer.BYTES);
        while ((flushed + buffer.position()) % Integer.BYTES != 0) {
            buffer.put((byte) filler);
        }
    }

    static long padded(long bytes) {
        return (bytes + 3) & ~3L;
    }

    void flush() throws IOException {
        stream.write(buffer.array(), 0, buffer.position());
        flushed += buffer.position();
        buffer.clear();
    }

    /** Returns for how many of the items there now is room. */
    private int makeRoom(int items, int bytesEach) throws IOException {
        int count = Math.min(BLOCK, items);
        if (buffer.remaining() < count * bytesEach) {
            flush();
        }
        return count;
    }

    private void advance(int bytes) {
        buffer.position(buffer.position() + bytes);
    }

    private static long level(int channel) {
        return Math.round(0xFFFF * Colours.linear(channel & 255));
    }
}
