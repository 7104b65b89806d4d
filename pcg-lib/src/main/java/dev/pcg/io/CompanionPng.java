package dev.pcg.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** A PNG that goes with another file. A text chunk before its end holds a checksum of all that comes before that. */
public final class CompanionPng {
    /** A chunk's length, type and CRC. The IEND chunk has no more. */
    private static final int CHUNK_FRAME = 12;

    private static final byte[] SIGNATURE = "\u0089PNG\r\n\u001A\n".getBytes(ISO_8859_1);
    /** Eight bits each of red, green, blue and alpha; then the only compression and filters, and no interlacing. */
    private static final byte[] RGBA = {8, 6, 0, 0, 0};

    private CompanionPng() {}

    /** Writes a PNG with its checksum added. */
    public static void write(byte[] png, Companion companion, StagedFiles files) throws IOException {
        int end = png.length - CHUNK_FRAME;
        OutputStream out = files.create(companion.file());
        out.write(png, 0, end);
        out.write(checksumChunk(png, end));
        out.write(png, end, CHUNK_FRAME);
    }

    /** Whether {@link #write} wrote just these bytes. */
    public static boolean isUnedited(byte[] png) {
        int end = png.length - CHUNK_FRAME;
        int start = end - checksumChunk(png, 0).length;
        return start > 0 && Arrays.equals(Arrays.copyOfRange(png, start, end), checksumChunk(png, start));
    }

    /** Whether some bytes start as a PNG of the given size does. */
    public static boolean hasSize(byte[] png, int width, int height) {
        int sizeAt = SIGNATURE.length + 2 * Integer.BYTES;
        return png.length > sizeAt + 2 * Integer.BYTES
                && Arrays.equals(Arrays.copyOf(png, SIGNATURE.length), SIGNATURE)
                && ByteBuffer.wrap(png).getInt(sizeAt) == width
                && ByteBuffer.wrap(png).getInt(sizeAt + Integer.BYTES) == height;
    }

    /** A small picture as a PNG, without AWT. Its pixels are {@code 0xAARRGGBB}. */
    public static byte[] encode(int width, int height, IntBinaryOperator pixelAt) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(packed)) {
            for (int y = 0; y < height; y++) {
                ByteBuffer row = ByteBuffer.allocate(1 + Integer.BYTES * width).put((byte) 0);
                for (int x = 0; x < width; x++) {
                    row.putInt(Integer.rotateLeft(pixelAt.applyAsInt(x, y), Byte.SIZE));
                }
                rows.write(row.array());
            }
        }
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + RGBA.length);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(SIGNATURE);
        png.write(chunk("IHDR", header.putInt(width).putInt(height).put(RGBA).array()));
        png.write(chunk("IDAT", packed.toByteArray()));
        png.write(chunk("IEND", new byte[0]));
        return png.toByteArray();
    }

    private static byte[] checksumChunk(byte[] png, int length) {
        return chunk(
                "tEXt", ("pcg checksum\0" + Companion.checksum(ByteBuffer.wrap(png, 0, length))).getBytes(ISO_8859_1));
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_FRAME + data.length);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        return chunk.putInt((int) crc.getValue()).array();
    }
}
