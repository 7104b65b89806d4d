package dev.pcg.preview.format;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG that goes with another file, to tell whether it may be replaced. */
final class CompanionImage {
    /** More than the largest strip of faces takes. */
    static final int MOST_BYTES = 1 << 30;

    private CompanionImage() {}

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
}
