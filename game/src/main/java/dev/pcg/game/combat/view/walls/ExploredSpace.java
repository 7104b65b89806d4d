package dev.pcg.game.combat.view.walls;

import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Sampler;
import dev.pcg.mesh.Bounds;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;

/** The cells of a level that the player has looked through, for the map's shader. */
public final class ExploredSpace implements AutoCloseable {
    private static final float NARROWEST_CELL = 2;
    private static final int MOST_CELLS = 1 << 22;
    /** The least that OpenGL allows along an edge. */
    private static final int LONGEST_EDGE = 250;
    /** Cells on each side, for what a theme builds outside the level's bounds. */
    private static final int BORDER = 2;

    private final int texture = glGenTextures();
    private final float width;
    private final Vector3f corner;
    private final Vector3i counts;
    private final ByteBuffer cells;
    private final Vector3f point = new Vector3f();
    private final Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f greatest = new Vector3f(Float.NEGATIVE_INFINITY);
    private boolean hasChanged = true;

    public ExploredSpace(Bounds level) {
        Vector3fc size = level.size();
        float longest = size.get(size.maxComponent()) / (LONGEST_EDGE - 2 * BORDER);
        width = Math.max(
                Math.max(NARROWEST_CELL, longest), (float) Math.cbrt(size.x() * size.y() * size.z() / MOST_CELLS));
        corner = new Vector3f(-BORDER * width).add(level.min());
        counts = new Vector3i((int) (size.x() / width), (int) (size.y() / width), (int) (size.z() / width))
                .add(new Vector3i(2 * BORDER + 1));
        // Rows are padded to OpenGL's usual alignment.
        counts.x = (counts.x + 3) & ~3;
        cells = BufferUtils.createByteBuffer(counts.x * counts.y * counts.z);
    }

    /** Marks a line of sight, which stops short of its end so as not to reach through a thin wall. */
    public void mark(Vector3dc from, Vector3dc direction, double length) {
        for (double along = Math.max(0, length - 0.6 * width); along >= 0; along -= width) {
            point.set(direction).mul((float) along).add((float) from.x(), (float) from.y(), (float) from.z());
            int x = (int) Math.floor((point.x - corner.x) / width);
            int y = (int) Math.floor((point.y - corner.y) / width);
            int z = (int) Math.floor((point.z - corner.z) / width);
            int cell = (z * counts.y + y) * counts.x + x;
            if (Math.min(x, Math.min(y, z)) >= 0
                    && x < counts.x
                    && y < counts.y
                    && z < counts.z
                    && cells.get(cell) == 0) {
                cells.put(cell, (byte) 255);
                least.min(point);
                greatest.max(point);
                hasChanged = true;
            }
        }
    }

    public void clear() {
        BufferUtils.zeroBuffer(cells);
        least.set(Float.POSITIVE_INFINITY);
        greatest.set(Float.NEGATIVE_INFINITY);
        hasChanged = true;
    }

    /** Empty until something has been seen. */
    public Optional<Bounds> bounds() {
        return least.x > greatest.x
                ? Optional.empty()
                : Optional.of(new Bounds(new Vector3f(least), new Vector3f(greatest)));
    }

    public void giveTo(Shader map) {
        Sampler.EXPLORED.bind(GL_TEXTURE_3D, texture);
        if (hasChanged) {
            hasChanged = false;
            glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, counts.x, counts.y, counts.z, 0, GL_RED, GL_UNSIGNED_BYTE, cells);
            glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        }
        map.vector4("corner").accept(new Vector4f(corner, width));
        map.vector3("size").accept(new Vector3f(counts).mul(width));
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
