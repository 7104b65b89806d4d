package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL43C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL43C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_STENCIL;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.GL_LINEAR;
import static org.lwjgl.opengl.GL43C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL43C.GL_RGBA;
import static org.lwjgl.opengl.GL43C.GL_RGBA16F;
import static org.lwjgl.opengl.GL43C.GL_RGBA32F;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_INT_24_8;
import static org.lwjgl.opengl.GL43C.glBindFramebuffer;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glClearColor;
import static org.lwjgl.opengl.GL43C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL43C.glDeleteTextures;
import static org.lwjgl.opengl.GL43C.glFramebufferTexture;
import static org.lwjgl.opengl.GL43C.glGenFramebuffers;
import static org.lwjgl.opengl.GL43C.glGenTextures;
import static org.lwjgl.opengl.GL43C.glTexImage2D;
import static org.lwjgl.opengl.GL43C.glTexParameteri;
import static org.lwjgl.opengl.GL43C.glViewport;

import dev.pcg.gl.Driver;
import org.jspecify.annotations.Nullable;

/** A texture to draw into and then read from. */
public final class RenderTarget implements AutoCloseable {
    private final int framebuffer = glGenFramebuffers();
    private final int texture = glGenTextures();
    private final int format;
    private int width;
    private int height;

    /** With the format {@code GL_DEPTH24_STENCIL8}, it serves as another's depth. */
    public RenderTarget(int format) {
        this.format = format;
    }

    /** For amounts of light, with no alpha. A software renderer is quickest with plain floats, and a GPU with few bits. */
    public static RenderTarget ofLight() {
        return new RenderTarget(Driver.isSoftware() ? GL_RGBA32F : GL_R11F_G11F_B10F);
    }

    public static RenderTarget ofLightAndAlpha() {
        return new RenderTarget(Driver.isSoftware() ? GL_RGBA32F : GL_RGBA16F);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public RenderTarget resize(int newWidth, int newHeight) {
        if (Math.max(1, newWidth) != width || Math.max(1, newHeight) != height) {
            width = Math.max(1, newWidth);
            height = Math.max(1, newHeight);
            boolean isDepth = format == GL_DEPTH24_STENCIL8;
            read(Sampler.SOURCE);
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    format,
                    width,
                    height,
                    0,
                    isDepth ? GL_DEPTH_STENCIL : GL_RGBA,
                    isDepth ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE,
                    0L);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            if (!isDepth) {
                glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
                glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0);
            }
        }
        return this;
    }

    /** Makes it the place to draw, with or without depth and stencil. */
    public void begin(@Nullable RenderTarget depth) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, depth == null ? 0 : depth.texture, 0);
        glViewport(0, 0, width, height);
    }

    /** Makes it the place to draw, black and transparent. */
    public void beginBlank() {
        begin(null);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    public void read(Sampler sampler) {
        sampler.bind(GL_TEXTURE_2D, texture);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }
}
