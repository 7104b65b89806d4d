package dev.pcg.mesh;

import org.jspecify.annotations.Nullable;

/**
 * How a surface looks.
 *
 * @param colour sRGB, as {@code 0xRRGGBB}; where a mesh has vertex colours, they are used in its place
 * @param emission the light that it gives off, as {@code 0xRRGGBB}; 0 for none
 * @param roughness from 0, a mirror, to 1, chalk
 * @param metallic from 0, paint or stone, to 1, bare metal
 * @param glow how many times brighter than its colour the emission is
 */
public record Material(
        String name,
        int colour,
        int emission,
        float roughness,
        float metallic,
        float glow,
        TextureMaps maps,
        Translucency translucency) {
    /** An opaque material with no textures. */
    public Material(String name, int colour, int emission, float roughness, float metallic) {
        this(name, colour, emission, roughness, metallic, 1, TextureMaps.NONE, Translucency.OPAQUE);
    }

    public static Material matte(String name, int colour) {
        return new Material(name, colour, 0, 0.85f, 0);
    }

    public static Material glowing(String name, int colour) {
        return new Material(name, colour, colour, 0.5f, 0);
    }

    public Material withGlow(float other) {
        return new Material(name, colour, emission, roughness, metallic, other, maps, translucency);
    }

    public Material withMaps(TextureMaps others) {
        return new Material(name, colour, emission, roughness, metallic, glow, others, translucency);
    }

    public Material withTranslucency(Translucency other) {
        return new Material(name, colour, emission, roughness, metallic, glow, maps, other);
    }

    // Written out, as linking a record's own equals and hashCode adds 10 ms to every command.
    @Override
    @SuppressWarnings("ReferenceEquality") // The shared constants are met first, for the same reason.
    public boolean equals(@Nullable Object other) {
        return other instanceof Material that
                && name.equals(that.name)
                && colour == that.colour
                && emission == that.emission
                && Float.compare(roughness, that.roughness) == 0
                && Float.compare(metallic, that.metallic) == 0
                && Float.compare(glow, that.glow) == 0
                && (maps == that.maps || maps.equals(that.maps))
                && (translucency == that.translucency || translucency.equals(that.translucency));
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + colour;
    }
}
