package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL43C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL43C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL43C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBufferData;
import static org.lwjgl.opengl.GL43C.glDeleteBuffers;
import static org.lwjgl.opengl.GL43C.glDeleteTextures;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGenTextures;
import static org.lwjgl.opengl.GL43C.glTexBuffer;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** A buffer that shaders read by index. */
public final class BufferTexture implements AutoCloseable {
    public final int buffer = glGenBuffers();

    private final int texture = glGenTextures();
    private final Sampler sampler;

    public BufferTexture(Sampler sampler, int format, int bytes) {
        this.sampler = sampler;
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, BufferUtils.createByteBuffer(bytes), GL_DYNAMIC_DRAW);
        read();
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    }

    public void read() {
        sampler.bind(GL_TEXTURE_BUFFER, texture);
    }

    /** Replaces its contents with a buffer's, from the start to the position, and makes it the one that is read. */
    public void upload(ByteBuffer contents) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, contents.flip(), GL_STREAM_DRAW);
        contents.clear();
        read();
    }

    public void upload(float[] contents) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, contents, GL_STATIC_DRAW);
        read();
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
