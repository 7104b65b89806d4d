package dev.pcg.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;

/** A picture to draw into, with depth and stencil. */
public final class Framebuffer implements AutoCloseable {
    private final int framebuffer = glGenFramebuffers();
    private final int colour = glGenRenderbuffers();
    private final int depth = glGenRenderbuffers();
    private final int samples;
    private int width;
    private int height;

    /** Takes so many samples a pixel, or as many as the driver has; 0 for no anti-aliasing. */
    public Framebuffer(int samples) {
        this.samples = Math.min(samples, glGetInteger(GL_MAX_SAMPLES));
    }

    /** Makes it the place to draw, at a size in pixels, and clears it to a colour. */
    public void begin(int newWidth, int newHeight, int rgb) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        }
        glViewport(0, 0, width, height);
        glDepthMask(true);
        glClearColor((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    /** Copies it into another, with its lower left corner at a pixel, and leaves that one as the place to draw. */
    public void copyTo(Framebuffer other, int x, int y) {
        copyTo(other.framebuffer, x, y);
    }

    /** Copies it over the whole of another, which is left as the place to draw. If it has samples, their sizes must match. */
    public void stretchOver(Framebuffer other) {
        blit(other.framebuffer, 0, 0, other.width, other.height);
    }

    void copyTo(int other, int x, int y) {
        blit(other, x, y, width, height);
    }

    private void blit(int other, int x, int y, int across, int up) {
        int filter = across == width && up == height ? GL_NEAREST : GL_LINEAR;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other);
        glBlitFramebuffer(0, 0, width, height, x, y, x + across, y + up, GL_COLOR_BUFFER_BIT, filter);
    }

    /** What has been drawn, on a target with no anti-aliasing. */
    public BufferedImage screenshot() {
        int[] pixels = new int[width * height];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < height; row++) {
            image.setRGB(0, height - 1 - row, width, 1, pixels, row * width, width);
        }
        return image;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(new int[] {colour, depth});
    }

    private void attach(int renderbuffer, int format, int attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }
}
