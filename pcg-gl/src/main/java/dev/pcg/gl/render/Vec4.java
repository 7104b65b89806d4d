package dev.pcg.gl.render;

import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/** Writes a shader's {@code vec4}. */
public final class Vec4 {
    public static final int BYTES = 16;

    private Vec4() {}

    public static void put(ByteBuffer out, Vector3dc xyz, double w) {
        put(out, xyz.x(), xyz.y(), xyz.z(), w);
    }

    public static void put(ByteBuffer out, double x, double y, double z, double w) {
        out.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }
}
