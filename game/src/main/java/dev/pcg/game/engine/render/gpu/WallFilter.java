package dev.pcg.game.engine.render.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.gl.render.Sampler;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;

/** How finely the textures of walls are read. A software renderer pays dearly for fine filtering. */
public final class WallFilter implements AutoCloseable {
    private static final float ANISOTROPY = 8;

    private final int sampler = glGenSamplers();

    public void apply(Quality quality, boolean software) {
        boolean isCoarse = software || quality == Quality.LOW;
        glSamplerParameteri(
                sampler, GL_TEXTURE_MIN_FILTER, isCoarse ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
            glSamplerParameterf(
                    sampler, EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, isCoarse ? 1 : ANISOTROPY);
        }
        glBindSampler(Sampler.ALBEDOS.ordinal(), sampler);
        glBindSampler(Sampler.SLOPES.ordinal(), sampler);
        glBindSampler(Sampler.EMISSIONS.ordinal(), sampler);
    }

    @Override
    public void close() {
        glDeleteSamplers(sampler);
    }
}
