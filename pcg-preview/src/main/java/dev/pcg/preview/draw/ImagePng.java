package dev.pcg.preview.draw;

import dev.pcg.mesh.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes an image as PNG. */
public final class ImagePng {
    private static final int OPAQUE = 0xFF000000;

    private ImagePng() {}

    public static byte[] of(BufferedImage image) {
        if (image.getType() != BufferedImage.TYPE_INT_RGB) {
            return ofAnyType(image);
        }
        int[] pixels = (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
        return of(image.getWidth(), image.getHeight(), pixels);
    }

    /** Makes the pixels opaque, and hands them to the library's encoder, which is far quicker than Java's. */
    public static byte[] of(int width, int height, int[] pixels) {
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] |= OPAQUE;
        }
        return new Texture("picture", width, height, Texture.Wrap.CLAMP, () -> pixels).png();
    }

    private static byte[] ofAnyType(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }
}
