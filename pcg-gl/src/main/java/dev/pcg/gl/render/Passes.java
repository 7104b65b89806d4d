package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_POINTS;
import static org.lwjgl.opengl.GL43C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL43C.GL_TRANSFORM_FEEDBACK_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL43C.glBeginTransformFeedback;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glBindVertexArray;
import static org.lwjgl.opengl.GL43C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glDrawArrays;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glEndTransformFeedback;
import static org.lwjgl.opengl.GL43C.glGenVertexArrays;

import dev.pcg.gl.Shader;
import dev.pcg.gl.Shaders;

/** Shaders, and the draws that need no vertex data. */
public final class Passes implements AutoCloseable {
    public final Shaders shaders = new Shaders();

    private final int noVertices = glGenVertexArrays();

    public Shader shader(String vertex, String fragment) {
        return Sampler.connect(shaders.get(vertex, fragment));
    }

    /** A shader for {@link #cover}. */
    public Shader filter(String fragment) {
        return shader("cover", fragment);
    }

    public void cover(Shader filter) {
        draw(filter, 3);
    }

    public void quads(Shader shader, int count) {
        draw(shader, 6 * count);
    }

    private void draw(Shader shader, int vertices) {
        shader.use();
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, vertices);
    }

    /** Runs a vertex shader so many times, only for its captured outputs. */
    public void feedBack(Shader shader, int count, int buffer) {
        shader.use();
        glBindVertexArray(noVertices);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
        glEnable(GL_RASTERIZER_DISCARD);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, count);
        glEndTransformFeedback();
        glDisable(GL_RASTERIZER_DISCARD);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    }

    @Override
    public void close() {
        shaders.close();
        glDeleteVertexArrays(noVertices);
    }
}
