package dev.pcg.io.gltf;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps what a buffered writer gives it. One growing array would need three times the memory. */
public final class ChunkedBytes extends OutputStream {
    private final List<byte[]> chunks = new ArrayList<>();
    private long size;

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        chunks.add(Arrays.copyOfRange(bytes, offset, offset + length));
        size += length;
    }

    long size() {
        return size;
    }

    List<byte[]> chunks() {
        return chunks;
    }
}
