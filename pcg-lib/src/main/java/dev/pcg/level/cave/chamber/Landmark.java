package dev.pcg.level.cave.chamber;

/** The one large thing by which a player knows a chamber again. */
public enum Landmark {
    /** A great stalagmite. */
    SPIRE,
    /** A pillar with a waist. */
    COLUMN,
    /** A cluster of great stalactites. */
    CHANDELIER,
    /** A flat cap on a thin stem. */
    HOODOO,
    /** An upright ring of rock. */
    WINDOW,
    /** Tiers of flowstone. */
    CASCADE,
    /** A chimney in the roof with light coming down it, above a heap of what fell. */
    SKYLIGHT,
    /** A giant crystal, which is a prop on a mound. */
    CRYSTAL,
    /** Giant fungi, which are props on a mound. */
    GROVE,
    /** Standing stones, which are props on a mound. */
    MENHIRS
}
