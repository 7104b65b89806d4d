package dev.pcg.io.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pcg.internal.Png;
import dev.pcg.io.StagedFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A PNG that goes with another file. A text chunk before its end holds a checksum of all that comes before that. */
public final class CompanionPng {
    private CompanionPng() {}

    /** Writes a PNG with its checksum added. */
    public static void write(byte[] png, Companion companion, StagedFiles files) throws IOException {
        int end = png.length - Png.CHUNK_FRAME;
        OutputStream out = files.create(companion.file());
        out.write(png, 0, end);
        out.write(checksumChunk(png, end));
        out.write(png, end, Png.CHUNK_FRAME);
    }

    /** Whether {@link #write} wrote just these bytes. */
    public static boolean isUnedited(byte[] png) {
        int end = png.length - Png.CHUNK_FRAME;
        int start = end - checksumChunk(png, 0).length;
        return start > 0 && Arrays.equals(Arrays.copyOfRange(png, start, end), checksumChunk(png, start));
    }

    /** Whether some bytes start as a PNG of the given size does. */
    public static boolean hasSize(byte[] png, int width, int height) {
        int sizeAt = Long.BYTES + 2 * Integer.BYTES;
        return png.length > sizeAt + 2 * Integer.BYTES
                && ByteBuffer.wrap(png).getLong() == Png.SIGNATURE
                && ByteBuffer.wrap(png).getInt(sizeAt) == width
                && ByteBuffer.wrap(png).getInt(sizeAt + Integer.BYTES) == height;
    }

    /** A small picture as a PNG, without AWT. Its pixels are {@code 0xAARRGGBB}. */
    public static byte[] encode(int width, int height, IntBinaryOperator pixelAt) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, at -> pixelAt.applyAsInt(at % width, at / width));
        return Png.encode(width, height, pixels);
    }

    private static byte[] checksumChunk(byte[] png, int length) {
        return Png.chunk(
                "tEXt", ("pcg checksum\0" + Companion.checksum(ByteBuffer.wrap(png, 0, length))).getBytes(ISO_8859_1));
    }
}
