package dev.pcg.gl;

import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.mesh.Texture;
import java.util.Arrays;
import org.lwjgl.opengl.GL;

/** An image, or a table of numbers, in the driver's memory. */
public final class GpuTexture implements AutoCloseable {
    private static final int TABLE_WIDTH = 1024;
    private static final float MOST_ANISOTROPY = 8;

    private final int name = glGenTextures();

    private GpuTexture() {
        glBindTexture(GL_TEXTURE_2D, name);
    }

    /**
     * With mipmaps. Its v grows down the image, as a mesh's does.
     *
     * @param srgb whether it holds colours, which shaders then get as linear light
     */
    public static GpuTexture of(Texture texture, boolean srgb) {
        GpuTexture made = new GpuTexture();
        int[] pixels = new int[texture.width() * texture.height()];
        texture.pixels().get(pixels);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                texture.width(),
                texture.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
        int wrap = texture.wrap() == Texture.Wrap.REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        // Mesa's software renderer can spend minutes on one frame with it, where a triangle's texture is much
        // stretched.
        if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic && !Driver.isSoftware()) {
            float most = Math.min(MOST_ANISOTROPY, glGetFloat(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT));
            glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, most);
        }
        return made;
    }

    /** Four numbers to a pixel, in rows of 1,024, for {@code texelFetch}. */
    public static GpuTexture table(float[] numbers) {
        GpuTexture made = new GpuTexture();
        int rows = numbers.length / (4 * TABLE_WIDTH) + 1;
        float[] whole = Arrays.copyOf(numbers, 4 * TABLE_WIDTH * rows);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, TABLE_WIDTH, rows, 0, GL_RGBA, GL_FLOAT, whole);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        return made;
    }

    /** Gives it to a shader's sampler, through a texture unit. */
    public void bind(Shader shader, String sampler, int unit) {
        shader.sampleFrom(sampler, unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, name);
        glActiveTexture(GL_TEXTURE0);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }
}
