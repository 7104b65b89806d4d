package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_POINTS;
import static org.lwjgl.opengl.GL43C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL43C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL43C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL43C.GL_TRANSFORM_FEEDBACK_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL43C.glBeginTransformFeedback;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glBindVertexArray;
import static org.lwjgl.opengl.GL43C.glBufferData;
import static org.lwjgl.opengl.GL43C.glDeleteBuffers;
import static org.lwjgl.opengl.GL43C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glDrawArrays;
import static org.lwjgl.opengl.GL43C.glDrawElements;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glEndTransformFeedback;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGenVertexArrays;

import dev.pcg.gl.Shader;
import dev.pcg.gl.Shaders;
import java.util.Arrays;
import java.util.function.Consumer;

/** Shaders, and the draws that need no vertex data. */
public final class Passes implements AutoCloseable {
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    public final Shaders shaders = new Shaders();

    private final int noVertices = glGenVertexArrays();
    private final int quadIndices = glGenBuffers();
    private int quadsIndexed;

    public Shader shader(String vertex, String fragment) {
        return Sampler.connect(shaders.get(vertex, fragment));
    }

    /** A shader for {@link #cover}. */
    public Shader filter(String fragment) {
        return shader("cover", fragment);
    }

    public void cover(Shader filter) {
        use(filter);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    /** Stretches a picture over whatever is being drawn into. */
    public void stretch(RenderTarget picture) {
        picture.read(Sampler.SOURCE);
        cover(shaders.get("cover", "copy"));
    }

    public void quads(Shader shader, int count) {
        use(shader);
        if (count > quadsIndexed) {
            quadsIndexed = 2 * count;
            int[] indices = new int[QUAD.length * quadsIndexed];
            Arrays.setAll(indices, at -> at / QUAD.length * 4 + QUAD[at % QUAD.length]);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quadIndices);
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        }
        if (count > 0) {
            glDrawElements(GL_TRIANGLES, QUAD.length * count, GL_UNSIGNED_INT, 0);
        }
    }

    /** Squares of a few pixels, whose size the shader sets. */
    public void points(Shader shader, int count) {
        use(shader);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDrawArrays(GL_POINTS, 0, count);
    }

    /** Draws a quad for each record. */
    public DrawQueue.Drawable quadEach(String vertex, String fragment) {
        Shader shader = shader(vertex, fragment);
        Consumer<Integer> firstRecord = shader.integer("first");
        return (first, count) -> {
            firstRecord.accept(first);
            quads(shader, count);
        };
    }

    /** Runs a vertex shader so many times, only for its captured outputs. */
    public void feedBack(Shader shader, int count, int buffer) {
        use(shader);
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
        glDeleteBuffers(quadIndices);
    }

    private void use(Shader shader) {
        shader.use();
        glBindVertexArray(noVertices);
    }
}
