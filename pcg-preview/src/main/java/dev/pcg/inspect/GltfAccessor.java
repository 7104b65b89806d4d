package dev.pcg.inspect;

import dev.pcg.io.gltf.Gltf;
import dev.pcg.io.gltf.GltfResource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Vector3f;

/** The numbers of one attribute of a glTF primitive, or its indices. */
record GltfAccessor(ByteBuffer data, int count, int stride, int component, int width) {
    private static final int UNSIGNED_BYTE = 5121;

    static GltfAccessor of(GltfResource resource) {
        GltfFields fields = GltfFields.of(resource);
        ByteBuffer data = fields.resource("bufferView").orElseThrow().bytes().order(ByteOrder.LITTLE_ENDIAN);
        int count = (int) fields.number("count", 0);
        String type = fields.text("type", "");
        return new GltfAccessor(
                data,
                count,
                data.remaining() / count,
                (int) fields.number("componentType", 0),
                type.startsWith("VEC") ? type.charAt(3) - '0' : 1);
    }

    int index(int at) {
        return whole(at, 0);
    }

    /** Whole numbers are taken as shares of their range. A place that it lacks, or that holds no number, is 0. */
    float value(int at, int place) {
        if (place >= width) {
            return 0;
        }
        float value = component == Gltf.FLOAT
                ? data.getFloat(at * stride + Float.BYTES * place)
                : whole(at, place) / (component == UNSIGNED_BYTE ? 255f : 65535f);
        return Float.isFinite(value) ? value : 0;
    }

    Vector3f vector(int at) {
        return new Vector3f(value(at, 0), value(at, 1), value(at, 2));
    }

    private int whole(int at, int place) {
        return switch (component) {
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at * stride + place));
            case Gltf.UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at * stride + Short.BYTES * place));
            default -> data.getInt(at * stride + Integer.BYTES * place);
        };
    }
}
