package dev.pcg.mesh.solid;

import dev.pcg.mesh.Material;
import org.jspecify.annotations.Nullable;

/**
 * The look of one face of a {@link Solid}.
 *
 * @param panel the material of a bevelled panel that detail sets into the face, or null for none
 * @param margin the rim around the panel, as a share of the face's shorter side; below a half
 * @param rise how far the panel stands out, or if negative sinks in, in the same measure
 */
public record Skin(Material material, @Nullable Material panel, double margin, double rise) {
    public static Skin of(Material material) {
        return new Skin(material, null, 0, 0);
    }
}
