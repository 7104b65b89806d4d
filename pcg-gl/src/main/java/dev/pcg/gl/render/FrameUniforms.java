package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBufferBase;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;

import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;

/** What every pass knows about the frame, as in frame.glsl. */
public final class FrameUniforms implements AutoCloseable {
    /** The distance of the near plane. There is no far one. */
    public static final float NEAR = 0.1f;

    public final Matrix4f viewProjection = new Matrix4f();
    public final Vector3d eye = new Vector3d();
    public final Vector3d forward = new Vector3d();
    public Tint haze = Tint.BLACK;
    public float hazePerMetre;
    public Tint ambient = Tint.BLACK;
    public final Vector4f shadowShares = new Vector4f();

    private final int buffer = glGenBuffers();
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(10 * Vec4.BYTES);

    void upload(int width, int height) {
        viewProjection.get(bytes.clear()).position(4 * Vec4.BYTES);
        Vec4.put(bytes, eye, 0);
        Vec4.put(bytes, forward, NEAR);
        Vec4.put(bytes, width, height, 0, 0);
        haze.put(bytes, 1, hazePerMetre);
        ambient.put(bytes, 1, 0);
        Vec4.put(bytes, shadowShares.x, shadowShares.y, shadowShares.z, shadowShares.w);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
        glBufferData(GL_UNIFORM_BUFFER, bytes.flip(), GL_STREAM_DRAW);
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
    }
}
