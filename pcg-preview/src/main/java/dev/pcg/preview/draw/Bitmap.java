package dev.pcg.preview.draw;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An opaque image, and its pixels to write directly: each {@code 0xRRGGBB}, in rows from the top. */
public final class Bitmap {
    public final BufferedImage image;
    public final int[] pixels;

    public Bitmap(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
