package dev.pcg.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes PNG files with eight bits a channel, without AWT. It takes the cheapest filter and the fastest level: on our
 * textures, Paeth's filter saves up to 8%, and level 4 another 9% for 70% more time.
 */
public final class Png {
    public static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** A chunk's length, type and CRC. The IEND chunk has no more. */
    public static final int CHUNK_FRAME = 12;

    private static final int HEADER_BYTES = 13;
    private static final byte RGB = 2;
    private static final byte RGBA = 6;
    /** The filter that stores each byte's difference from the one above it. */
    private static final byte UP = 2;

    private static final int BLOCK = 1 << 16;

    private Png() {}

    /** The file has no alpha if every pixel, a {@code 0xAARRGGBB} in rows from the top, is opaque. */
    public static byte[] encode(int width, int height, int[] pixels) {
        if (pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + " by " + height);
        }
        int common = -1;
        for (int pixel : pixels) {
            common &= pixel;
        }
        boolean hasAlpha = common >>> 24 != 255;
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putInt(width).putInt(height);
        byte[] start = chunk(
                "IHDR", header.put((byte) Byte.SIZE).put(hasAlpha ? RGBA : RGB).array());
        byte[] rows = chunk("IDAT", deflate(filter(width, height, pixels, hasAlpha)));
        return ByteBuffer.allocate(Long.BYTES + start.length + rows.length + CHUNK_FRAME)
                .putLong(SIGNATURE)
                .put(start)
                .put(rows)
                .put(chunk("IEND", new byte[0]))
                .array();
    }

    public static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_FRAME + data.length);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        return chunk.putInt((int) crc.getValue()).array();
    }

    private static byte[] filter(int width, int height, int[] pixels, boolean hasAlpha) {
        byte[] rows = new byte[Math.multiplyExact(height, 1 + width * (hasAlpha ? 4 : 3))];
        for (int y = 0, at = 0; y < height; y++) {
            rows[at++] = UP;
            for (int i = y * width; i < (y + 1) * width; i++) {
                int pixel = pixels[i];
                int above = y == 0 ? 0 : pixels[i - width];
                rows[at++] = (byte) ((pixel >> 16) - (above >> 16));
                rows[at++] = (byte) ((pixel >> 8) - (above >> 8));
                rows[at++] = (byte) (pixel - above);
                if (hasAlpha) {
                    rows[at++] = (byte) ((pixel >> 24) - (above >> 24));
                }
            }
        }
        return rows;
    }

    private static byte[] deflate(byte[] rows) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(rows);
            deflater.finish();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            byte[] block = new byte[BLOCK];
            while (!deflater.finished()) {
                packed.write(block, 0, deflater.deflate(block));
            }
            return packed.toByteArray();
        } finally {
            deflater.end();
        }
    }
}
