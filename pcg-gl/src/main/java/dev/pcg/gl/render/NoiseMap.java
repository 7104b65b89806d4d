package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.pcg.random.Rng;
import java.util.Arrays;

/** The random numbers of noiseMap.glsl. A texel's second number is the first of one further on, which is the next slice. */
final class NoiseMap implements AutoCloseable {
    private static final int CELLS = 256;
    private static final int SLICE_COLUMNS = 37;
    private static final int SLICE_ROWS = 17;

    private final int texture = glGenTextures();

    NoiseMap() {
        int[] texels = new int[CELLS * CELLS];
        Arrays.setAll(
                texels,
                at -> number(at % CELLS, at / CELLS)
                        | number(at % CELLS + SLICE_COLUMNS, at / CELLS + SLICE_ROWS) << 8);
        read();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, CELLS, CELLS, 0, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, texels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }

    void read() {
        Sampler.NOISE.bind(GL_TEXTURE_2D, texture);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }

    private static int number(int column, int row) {
        int cell = row % CELLS * CELLS + column % CELLS;
        return (int) (Rng.mix(1L + cell) >>> 56);
    }
}
