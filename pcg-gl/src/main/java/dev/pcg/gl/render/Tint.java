package dev.pcg.gl.render;

import dev.pcg.mesh.Colours;
import java.nio.ByteBuffer;
import org.joml.Vector3f;

/** An amount of light in each channel. */
public record Tint(float red, float green, float blue) {
    public static final Tint BLACK = new Tint(0, 0, 0);
    public static final Tint WHITE = new Tint(1, 1, 1);

    /** From sRGB, as {@code 0xRRGGBB}. */
    public static Tint of(int rgb) {
        return new Tint(Colours.linear(rgb >> 16 & 255), Colours.linear(rgb >> 8 & 255), Colours.linear(rgb & 255));
    }

    public Tint times(float factor) {
        return new Tint(red * factor, green * factor, blue * factor);
    }

    public Tint times(Tint filter) {
        return new Tint(red * filter.red, green * filter.green, blue * filter.blue);
    }

    public Vector3f vector() {
        return new Vector3f(red, green, blue);
    }

    /** Writes it as a {@code vec4}. */
    public void put(ByteBuffer out, float strength, float fourth) {
        out.putFloat(red * strength)
                .putFloat(green * strength)
                .putFloat(blue * strength)
                .putFloat(fourth);
    }
}
