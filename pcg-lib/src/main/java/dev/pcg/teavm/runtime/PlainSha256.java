package dev.pcg.teavm.runtime;

import dev.pcg.internal.Sha256;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** SHA-256 as FIPS 180-4 gives it. A browser's own can only be asked by a promise. */
public final class PlainSha256 implements Sha256 {
    private static final int BLOCK = 64;
    private static final int[] START = rootsOfPrimes(8, 2);
    private static final int[] ROUNDS = rootsOfPrimes(64, 3);

    private final int[] state = START.clone();
    private final int[] words = new int[ROUNDS.length];
    private int filled;
    private long blocks;

    private PlainSha256() {}

    public static Sha256 start() {
        return new PlainSha256();
    }

    @Override
    public void update(ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            add(bytes.get());
        }
    }

    @Override
    public byte[] digest() {
        long bits = Byte.SIZE * (BLOCK * blocks + filled);
        add(0x80);
        while (filled != BLOCK - Long.BYTES) {
            add(0);
        }
        update(ByteBuffer.allocate(Long.BYTES).putLong(0, bits));
        ByteBuffer digest = ByteBuffer.allocate(Integer.BYTES * state.length);
        for (int word : state) {
            digest.putInt(word);
        }
        return digest.array();
    }

    private void add(int unit) {
        words[filled >> 2] = (words[filled >> 2] << Byte.SIZE) | (unit & 0xFF);
        if (++filled == BLOCK) {
            compress();
            filled = 0;
            blocks++;
        }
    }

    private void compress() {
        for (int i = 16; i < words.length; i++) {
            int early = words[i - 15];
            int late = words[i - 2];
            words[i] = words[i - 16]
                    + (rotated(early, 7, 18) ^ (early >>> 3))
                    + words[i - 7]
                    + (rotated(late, 17, 19) ^ (late >>> 10));
        }
        int[] v = state.clone();
        for (int i = 0; i < words.length; i++) {
            int choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
            int majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
            int first = v[7] + (rotated(v[4], 6, 11) ^ Integer.rotateRight(v[4], 25)) + choice + ROUNDS[i] + words[i];
            int second = (rotated(v[0], 2, 13) ^ Integer.rotateRight(v[0], 22)) + majority;
            for (int k = v.length - 1; k > 0; k--) {
                v[k] = v[k - 1];
            }
            v[4] += first;
            v[0] = first + second;
        }
        for (int k = 0; k < v.length; k++) {
            state[k] += v[k];
        }
    }

    private static int rotated(int word, int first, int second) {
        return Integer.rotateRight(word, first) ^ Integer.rotateRight(word, second);
    }

    /** The first 32 bits after the point of each. */
    private static int[] rootsOfPrimes(int count, int degree) {
        return IntStream.iterate(2, number -> number + 1)
                .filter(number -> IntStream.range(2, number).allMatch(divisor -> number % divisor != 0))
                .limit(count)
                .map(prime -> (int) (long) (Powers.pow(prime, 1.0 / degree) * 0x1p32))
                .toArray();
    }
}
