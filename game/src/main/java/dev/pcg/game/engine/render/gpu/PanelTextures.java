package dev.pcg.game.engine.render.gpu;

import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL43C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL43C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL43C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL43C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL43C.GL_RGBA;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL43C.glBindFramebuffer;
import static org.lwjgl.opengl.GL43C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL43C.glDeleteTextures;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL43C.glGenFramebuffers;
import static org.lwjgl.opengl.GL43C.glGenTextures;
import static org.lwjgl.opengl.GL43C.glGenerateMipmap;
import static org.lwjgl.opengl.GL43C.glTexImage3D;
import static org.lwjgl.opengl.GL43C.glTexParameterf;
import static org.lwjgl.opengl.GL43C.glTexParameteri;
import static org.lwjgl.opengl.GL43C.glViewport;

import dev.pcg.gl.Shader;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;

/** Every kind of panel, baked by a shader into one texture array. */
public final class PanelTextures implements AutoCloseable {
    private static final int SIZE = 512;

    private final int texture = glGenTextures();
    private boolean isBaked;

    /** Does nothing the second time. It is put off until there are walls, as it takes a second in software. */
    public void bake(Passes passes) {
        if (isBaked) {
            return;
        }
        isBaked = true;
        // It may be called in the middle of a frame.
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        Sampler.PANELS.bind(GL_TEXTURE_2D_ARRAY, texture);
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, SIZE, SIZE, Panel.values().length, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        int framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, SIZE, SIZE);
        Shader baker = passes.filter("panel");
        for (Panel panel : Panel.values()) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0, panel.ordinal());
            baker.integer("kind").accept(panel.ordinal());
            baker.number("variation").accept(7f * panel.ordinal());
            passes.cover(baker);
        }
        glDeleteFramebuffers(framebuffer);
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    }

    /** A software renderer pays dearly for fine filtering. */
    public void read(Quality quality, boolean software) {
        Sampler.PANELS.bind(GL_TEXTURE_2D_ARRAY, texture);
        glTexParameteri(
                GL_TEXTURE_2D_ARRAY,
                GL_TEXTURE_MIN_FILTER,
                quality == Quality.LOW ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        if (!software && GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
            glTexParameterf(
                    GL_TEXTURE_2D_ARRAY,
                    EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    quality == Quality.LOW ? 1 : 8);
        }
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
