package dev.pcg.game.engine.render.scene;

import static org.lwjgl.opengl.GL43C.GL_R32I;
import static org.lwjgl.opengl.GL43C.GL_RGBA32F;

import dev.pcg.gl.render.BufferTexture;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;

/** The point lights of one frame. */
public final class Lights implements AutoCloseable {
    static final int MOST = 8192;

    private final ByteBuffer data = BufferUtils.createByteBuffer(2 * Vec4.BYTES * MOST);
    private final BufferTexture table = new BufferTexture(Sampler.LIGHTS, GL_RGBA32F, Vec4.BYTES);
    private final BufferTexture lists = new BufferTexture(Sampler.LIGHT_LISTS, GL_R32I, Vec4.BYTES);
    private final LightGrid grid = new LightGrid();
    private final Camera camera;
    private int count;

    Lights(Camera camera) {
        this.camera = camera;
    }

    /**
     * Adds a light, if any of what it lights may be in view.
     *
     * @param radius it lights nothing further away
     * @param cutoff the share of its strength that an inverse square would have left there, below 1; less makes it a tighter pool
     */
    public void add(Vector3dc position, Tint colour, float strength, float radius, float cutoff) {
        if (count < MOST && camera.sees(position, radius)) {
            Vec4.put(data, position, radius);
            colour.put(data, strength, cutoff);
            grid.add(count++, position, radius, camera);
        }
    }

    /** The same, for a light that has a slot of {@link LampShadows}. The slot goes in the whole part of the cutoff. */
    public void addShadowed(Vector3dc position, Tint colour, float strength, float radius, float cutoff, int slot) {
        add(position, colour, strength, radius, cutoff + slot + 1);
    }

    /** Sends them to the driver, starts afresh, and returns how many there were. */
    public int upload() {
        int sent = count;
        count = 0;
        table.upload(data);
        lists.upload(grid.finish());
        return sent;
    }

    @Override
    public void close() {
        table.close();
        lists.close();
    }
}
