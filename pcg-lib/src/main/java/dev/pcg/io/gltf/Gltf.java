package dev.pcg.io.gltf;

import dev.pcg.mesh.Colours;
import java.util.List;

/** Numbers and names that glTF fixes. */
public final class Gltf {
    public static final int MAGIC = 0x46546C67;
    public static final int UNSIGNED_SHORT = 5123;
    public static final int UNSIGNED_INT = 5125;
    public static final int FLOAT = 5126;
    public static final int VERTEX_TARGET = 34962;
    public static final int INDEX_TARGET = 34963;
    public static final String LIGHTS = "KHR_lights_punctual";

    private Gltf() {}

    /** An sRGB colour as glTF's factors have it, in linear light. */
    static List<Float> factors(int rgb) {
        return List.of(Colours.linear(rgb >> 16 & 255), Colours.linear(rgb >> 8 & 255), Colours.linear(rgb & 255));
    }
}
