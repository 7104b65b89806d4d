package dev.pcg.game.engine.render.scene;

import static org.lwjgl.opengl.GL43C.GL_RG32I;
import static org.lwjgl.opengl.GL43C.GL_RGBA32F;

import dev.pcg.gl.render.BufferTexture;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.BufferUtils;

/** The point lights of one frame. */
public final class Lights implements AutoCloseable {
    static final int MOST = 8192;

    private static final int LIGHT_BYTES = 2 * Vec4.BYTES;

    private final ByteBuffer data = BufferUtils.createByteBuffer(LIGHT_BYTES * MOST);
    private final BufferTexture table = new BufferTexture(Sampler.LIGHTS, GL_RGBA32F, Vec4.BYTES);
    private final BufferTexture lists = new BufferTexture(Sampler.LIGHT_LISTS, GL_RG32I, Vec4.BYTES);
    private final LightGrid grid = new LightGrid();
    private final Camera camera;
    private final Vector4f shadowShares = new Vector4f();
    /** The first few numbers are kept for the lights that have the slots of shadows, and the next for a black one. */
    private int count = LightGrid.NO_LIGHT + 1;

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
            put(count++, position, colour, strength, radius, cutoff);
        }
    }

    /**
     * The same, for a light that has a slot of {@link LampShadows}.
     *
     * @param shadow how much of it a shadow takes away, from 0 to 1
     */
    public void addShadowed(
            Vector3dc position, Tint colour, float strength, float radius, float cutoff, int slot, float shadow) {
        if (camera.sees(position, radius)) {
            put(slot, position, colour, strength, radius, cutoff);
            shadowShares.setComponent(slot, shadow);
        }
    }

    /** For each slot. */
    public Vector4fc shadowShares() {
        return shadowShares;
    }

    /** Sends them to the driver, and starts afresh. Unless they are culled, every pixel tries every one. */
    public void upload(boolean culled) {
        table.upload(data.position(LIGHT_BYTES * count));
        lists.upload(grid.finish(culled));
        count = LightGrid.NO_LIGHT + 1;
    }

    @Override
    public void close() {
        table.close();
        lists.close();
    }

    /** As lighting.glsl reads it. */
    private void put(int light, Vector3dc position, Tint colour, float strength, float radius, float cutoff) {
        Vec4.put(data.position(LIGHT_BYTES * light), position, 1 / (radius * radius));
        colour.put(data, strength, 1 / cutoff - 1);
        grid.add(light, position, radius, camera);
    }
}
