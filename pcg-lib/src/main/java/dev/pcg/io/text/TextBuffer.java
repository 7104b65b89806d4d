package dev.pcg.io.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Text on its way to a stream. A writer reserves room, puts its pieces one after another, and says where they end. With
 * no call to the stream among the pieces, a loop over them compiles to a few instructions for each.
 */
public final class TextBuffer {
    private static final int LEAST_CAPACITY = 1 << 10;
    /** File systems take whole blocks of this size a third faster than odd lengths. */
    private static final int BLOCK = 1 << 16;
    /** A block, and room for the largest piece that a writer usually reserves. */
    private static final int FULL_CAPACITY = BLOCK + BLOCK / 4;

    private static final int GROWTH = 9;

    private final OutputStream stream;
    private byte[] bytes;
    private ByteBuffer words;
    private int size;

    /** It starts with room for about so many bytes, and grows until each write is large enough to be cheap. */
    public TextBuffer(OutputStream stream, long expected) {
        this.stream = stream;
        bytes = new byte[(int) Math.min(FULL_CAPACITY, LEAST_CAPACITY + expected)];
        words = wordsOf(bytes);
    }

    /** Makes room for so many bytes, and returns where they start. */
    public int reserve(int count) throws IOException {
        // The last word is put whole, however short it is.
        int needed = count + Long.BYTES;
        if (needed > bytes.length - size) {
            makeRoom(needed);
        }
        return size;
    }

    /** Puts up to eight letters, of which the first is the lowest byte, and returns their end. */
    public int putWord(long word, int at) {
        words.putLong(at, word);
        return at + Long.BYTES - (Long.numberOfLeadingZeros(word) >> 3);
    }

    public int putLetter(char ascii, int at) {
        bytes[at] = (byte) ascii;
        return at + 1;
    }

    public int putAscii(String text, int at) {
        for (int i = 0; i < text.length(); i++) {
            bytes[at + i] = (byte) text.charAt(i);
        }
        return at + text.length();
    }

    /** The word of what was put from one place on, up to another. */
    public long wordAt(int start, int end) {
        int length = Math.min(Long.BYTES, end - start);
        return length <= 0 ? 0 : words.getLong(start) & -1L >>> (Long.SIZE - Byte.SIZE * length);
    }

    /** Keeps what was put before this place. */
    public void endAt(int end) {
        size = end;
    }

    public void append(byte[] text) throws IOException {
        int at = reserve(text.length);
        System.arraycopy(text, 0, bytes, at, text.length);
        size += text.length;
    }

    /** Hands the text so far to the stream. */
    public void drain() throws IOException {
        stream.write(bytes, 0, size);
        size = 0;
    }

    private void makeRoom(int needed) throws IOException {
        int blocks = size - size % BLOCK;
        if (blocks > 0) {
            stream.write(bytes, 0, blocks);
            size -= blocks;
            System.arraycopy(bytes, blocks, bytes, 0, size);
        }
        if (needed > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(size + needed, (int)
                    Math.min(FULL_CAPACITY, (long) GROWTH * bytes.length)));
            words = wordsOf(bytes);
        }
    }

    private static ByteBuffer wordsOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
