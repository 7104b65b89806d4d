package dev.pcg.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL43C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_BGRA;
import static org.lwjgl.opengl.GL43C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_FLOAT;
import static org.lwjgl.opengl.GL43C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL43C.GL_LINES;
import static org.lwjgl.opengl.GL43C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL43C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL43C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL43C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindVertexArray;
import static org.lwjgl.opengl.GL43C.glBufferData;
import static org.lwjgl.opengl.GL43C.glDeleteBuffers;
import static org.lwjgl.opengl.GL43C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL43C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL43C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL43C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGenVertexArrays;
import static org.lwjgl.opengl.GL43C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL43C.glVertexAttribPointer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;

/** Named vertex attributes, and named lists of indices, in the driver's memory. */
public final class GpuMesh implements AutoCloseable {
    private record Attribute(int buffer, int components, boolean isColour) {}

    private record Indices(int buffer, int count) {}

    private final int vertexArray = glGenVertexArrays();
    private final Map<String, Attribute> attributes = new TreeMap<>();
    private final Map<String, Indices> indices = new HashMap<>();
    private final List<Integer> buffers = new ArrayList<>();

    public GpuMesh attribute(String name, int components, float[] values) {
        attributes.put(name, new Attribute(newBuffer(), components, false));
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        return this;
    }

    /** Adds a {@code vec4} attribute from colours written as {@code 0xAARRGGBB}. */
    public GpuMesh colours(String name, int[] values) {
        attributes.put(name, new Attribute(newBuffer(), 4, true));
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        return this;
    }

    public GpuMesh indices(String name, int[] values) {
        indices.put(name, new Indices(newBuffer(), values.length));
        glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        return this;
    }

    public void drawTriangles(Shader shader, String list) {
        drawTriangles(shader, list, 1);
    }

    public void drawTriangles(Shader shader, String list, int instances) {
        draw(shader, list, GL_TRIANGLES, instances);
    }

    /** Draws parts of a list in one call: so many indices from each first one. */
    public void drawTriangles(Shader shader, String list, int[] firsts, int[] counts) {
        bind(shader, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, Objects.requireNonNull(indices.get(list), list).buffer);
        PointerBuffer offsets = MemoryUtil.memAllocPointer(firsts.length);
        for (int first : firsts) {
            offsets.put((long) Integer.BYTES * first);
        }
        glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets.flip());
        MemoryUtil.memFree(offsets);
    }

    public void drawLines(Shader shader, String list) {
        draw(shader, list, GL_LINES, 1);
    }

    /** Draws a quad for each of the first vertices, whose attributes all four corners get. */
    public void drawQuads(Shader shader, int count) {
        bind(shader, 1);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }

    @Override
    public void close() {
        buffers.forEach(buffer -> glDeleteBuffers(buffer));
        glDeleteVertexArrays(vertexArray);
    }

    private void draw(Shader shader, String list, int mode, int instances) {
        Indices found = Objects.requireNonNull(indices.get(list), list);
        bind(shader, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, found.buffer);
        glDrawElementsInstanced(mode, found.count, GL_UNSIGNED_INT, 0, instances);
    }

    private void bind(Shader shader, int divisor) {
        shader.use();
        glBindVertexArray(vertexArray);
        shader.attributes().forEach((name, wanted) -> {
            Attribute given = attributes.get(name);
            if (given == null
                    || wanted.type() != (given.components == 1 ? GL_FLOAT : GL_FLOAT_VEC2 + given.components - 2)) {
                throw new IllegalArgumentException("the shader " + shader.name() + " needs "
                        + Shader.typeName(wanted.type()) + " " + name + ", but the mesh has "
                        + (given == null
                                ? "only " + String.join(", ", attributes.keySet())
                                : given.components + " numbers for it"));
            }
            glBindBuffer(GL_ARRAY_BUFFER, given.buffer);
            glVertexAttribPointer(
                    wanted.location(),
                    given.isColour ? GL_BGRA : given.components,
                    given.isColour ? GL_UNSIGNED_BYTE : GL_FLOAT,
                    given.isColour,
                    0,
                    0);
            glVertexAttribDivisor(wanted.location(), divisor);
            glEnableVertexAttribArray(wanted.location());
        });
    }

    private int newBuffer() {
        int buffer = glGenBuffers();
        buffers.add(buffer);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        return buffer;
    }
}
