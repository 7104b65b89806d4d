package dev.pcg.game.engine.replay;

import java.util.Arrays;

/** A growing run of bytes that holds whole numbers, the small ones in few bytes. */
final class VarInts {
    private byte[] bytes;
    private int size;
    private int read;

    VarInts() {
        bytes = new byte[1 << 12];
    }

    VarInts(byte[] stored) {
        bytes = stored;
        size = stored.length;
    }

    void put(long number) {
        if (size + 10 > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        }
        long rest = number << 1 ^ number >> 63;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    long take() {
        long bits = 0;
        for (int shift = 0; read < size && shift < 64; shift += 7) {
            byte next = bytes[read++];
            bits |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
        throw Replay.damaged();
    }

    int takeBelow(int bound) {
        return below(take(), bound);
    }

    static int below(long number, int bound) {
        if (number < 0 || number >= bound) {
            throw Replay.damaged();
        }
        return (int) number;
    }

    byte[] bytes() {
        return bytes;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }
}
