package dev.pcg.planet.geology;

/** What covers the ground. On a frozen or molten planet it is ice or lava, and on a desert one salt. */
public enum Water {
    NONE,
    SEA,
    LAKE,
    RIVER
}
