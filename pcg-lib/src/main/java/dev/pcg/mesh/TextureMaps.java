package dev.pcg.mesh;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The textures of a material, each of which may be missing. A map is used in place of the material's own value, which
 * stays as its average for programs that draw no textures.
 *
 * @param colour sRGB, with opacity in its alpha; vertex colours multiply it
 * @param normal in tangent space, as in glTF: red points along u, and green up the image
 * @param roughness linear, packed as in glTF: ambient occlusion in red, roughness in green and metalness in blue
 * @param emission sRGB
 */
public record TextureMaps(
        @Nullable Texture colour,
        @Nullable Texture normal,
        @Nullable Texture roughness,
        @Nullable Texture emission) {
    public static final TextureMaps NONE = new TextureMaps(null, null, null, null);

    /** Those that are not missing. */
    public List<Texture> all() {
        return Stream.of(colour, normal, roughness, emission)
                .filter(Objects::nonNull)
                .collect(toReadOnlyList());
    }
}
