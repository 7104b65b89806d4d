package dev.pcg.planet;

import java.util.List;

/** What covers a place. Each is one material of the mesh. */
public enum Biome {
    OCEAN,
    SHALLOWS,
    SEA_ICE,
    BEACH,
    DESERT,
    SALT_FLAT,
    BADLANDS,
    GRASSLAND,
    FOREST,
    TUNDRA,
    LOWLAND,
    HIGHLAND,
    ROCK,
    SNOW,
    ICE,
    LAVA,
    /** A dark band of a gas giant. */
    BELT,
    /** A pale band of a gas giant. */
    ZONE,
    STORM,
    /** Only a planet with plates has this and those that follow. */
    RIVER,
    LAKE,
    STEPPE,
    RAINFOREST,
    TAIGA;

    public static final List<Biome> ALL = List.of(values());
}
