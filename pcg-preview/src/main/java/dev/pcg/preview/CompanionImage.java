package dev.pcg.preview;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pcg.io.Companion;
import dev.pcg.io.StagedFiles;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A PNG that goes with another file. A text chunk before its end holds a checksum of all that comes before that. */
final class CompanionImage {
    /** More than the largest strip of faces takes. */
    static final int MOST_BYTES = 1 << 30;

    /** A chunk's length, type and CRC. The IEND chunk has no more. */
    private static final int CHUNK_FRAME = 12;

    private CompanionImage() {}

    static void write(BufferedImage image, Companion companion, StagedFiles files) throws IOException {
        byte[] png = Picture.png(image);
        int end = png.length - CHUNK_FRAME;
        OutputStream out = files.create(companion.file());
        out.write(png, 0, end);
        out.write(checksumChunk(png, end));
        out.write(png, end, CHUNK_FRAME);
    }

    /** Whether {@link #write} wrote just these bytes. */
    static boolean isUnedited(byte[] png) {
        int end = png.length - CHUNK_FRAME;
        int start = end - checksumChunk(png, 0).length;
        return start > 0 && Arrays.equals(Arrays.copyOfRange(png, start, end), checksumChunk(png, start));
    }

    /** The image, unless it is no PNG or has another size, which is seen before it is decoded. */
    static Optional<BufferedImage> decode(byte[] png, int width, int height) {
        return decode(png, (foundWidth, foundHeight) -> foundWidth == width && foundHeight == height);
    }

    static Optional<BufferedImage> decode(byte[] png, BiPredicate<Integer, Integer> hasSize) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(in, true, true);
            return hasSize.test(reader.getWidth(0), reader.getHeight(0))
                    ? Optional.of(reader.read(0))
                    : Optional.empty();
        } catch (IOException damaged) {
            return Optional.empty();
        } finally {
            reader.dispose();
        }
    }

    /** Compares the stored samples, since colours would drop the low byte of a height. */
    static boolean haveSamePixels(BufferedImage first, BufferedImage second) {
        Raster a = first.getRaster();
        Raster b = second.getRaster();
        int width = a.getWidth();
        return width == b.getWidth()
                && a.getHeight() == b.getHeight()
                && IntStream.range(0, a.getHeight())
                        .allMatch(y -> Arrays.equals(
                                a.getPixels(0, y, width, 1, (int[]) null), b.getPixels(0, y, width, 1, (int[]) null)));
    }

    private static byte[] checksumChunk(byte[] png, int length) {
        byte[] typeAndText =
                ("tEXtpcg checksum\0" + Companion.checksum(ByteBuffer.wrap(png, 0, length))).getBytes(US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(typeAndText);
        int textLength = typeAndText.length - "tEXt".length();
        return ByteBuffer.allocate(CHUNK_FRAME + textLength)
                .putInt(textLength)
                .put(typeAndText)
                .putInt((int) crc.getValue())
                .array();
    }
}
