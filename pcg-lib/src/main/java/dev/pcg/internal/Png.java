package dev.pcg.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes PNG files with eight bits a channel, without AWT. */
public final class Png {
    public static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** A chunk's length, type and CRC. The IEND chunk has no more. */
    public static final int CHUNK_FRAME = 12;

    private static final int HEADER_BYTES = 13;
    private static final byte RGB = 2;
    private static final byte RGBA = 6;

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
        byte[] rows = chunk("IDAT", PixelDeflater.compress(width, height, pixels, hasAlpha));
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
}
