package dev.pcg.ship;

/** What a GLB makes of a ship's {@link Mount}s. */
public enum Mounting {
    /** They are merged with the hull, which saves draw calls. */
    FIXED,
    /** Each is a node with its origin at its pivot. */
    PIVOTED
}
