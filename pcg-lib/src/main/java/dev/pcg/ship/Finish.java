package dev.pcg.ship;

/** How a ship's surface is coloured. It changes neither its triangles nor its hash. */
public enum Finish {
    /** A few plain materials, and no textures. */
    FLAT,
    /** One material, with baked textures on a UV layout in which no two faces overlap. */
    PAINTED
}
