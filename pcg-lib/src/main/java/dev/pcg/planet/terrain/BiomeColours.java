package dev.pcg.planet.terrain;

import dev.pcg.data.Names;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.planet.Biome;

/** One body's colour for each biome. Filled in once, before it is shared. */
public final class BiomeColours {
    private final int[] colours = new int[Biome.ALL.size()];
    private float metallic;

    BiomeColours with(Biome biome, int colour) {
        colours[biome.ordinal()] = colour;
        return this;
    }

    BiomeColours with(Biome biome, double hue, double saturation, double value) {
        return with(biome, Colours.hsv(hue, saturation, value));
    }

    BiomeColours metallic(float share) {
        metallic = share;
        return this;
    }

    public int of(Biome biome) {
        return colours[biome.ordinal()];
    }

    public Material material(Biome biome) {
        float roughness = switch (biome) {
            case OCEAN, SHALLOWS, RIVER, LAKE -> 0.35f;
            case ICE, SEA_ICE -> 0.5f;
            default -> 0.95f - metallic / 2;
        };
        return new Material(Names.of(biome), of(biome), biome == Biome.LAVA ? of(biome) : 0, roughness, metallic);
    }
}
