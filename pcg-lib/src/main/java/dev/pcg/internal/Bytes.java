package dev.pcg.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What Java does with bytes from version 9 on, and Android 8 does not. */
public final class Bytes {
    private static final int BLOCK = 1 << 13;

    private Bytes() {}

    /** Fewer only if the stream ends. */
    public static byte[] readAtMost(InputStream in, int most) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[BLOCK];
        while (all.size() < most) {
            int count = in.read(block, 0, Math.min(BLOCK, most - all.size()));
            if (count < 0) {
                break;
            }
            all.write(block, 0, count);
        }
        return all.toByteArray();
    }

    /** Two digits for each, in lower case. */
    public static String hex(byte... bytes) {
        StringBuilder digits = new StringBuilder();
        for (byte unit : bytes) {
            digits.append(Character.forDigit(unit >> 4 & 15, 16)).append(Character.forDigit(unit & 15, 16));
        }
        return digits.toString();
    }

    /** A little-endian view of some of a buffer's bytes. */
    public static ByteBuffer slice(ByteBuffer bytes, int start, int length) {
        return bytes.duplicate().limit(start + length).position(start).slice().order(ByteOrder.LITTLE_ENDIAN);
    }
}
