package dev.pcg.level.theme;

/** How an upright meets what it carries: the shape of a vault, an alcove, a rib, a moulding or a door's frame. */
public enum Arch {
    /** It is left out. */
    NONE,
    SQUARE,
    /** With its corners cut off at 45 degrees. */
    CHAMFERED,
    ROUND,
    /** Square, with a strut across each corner where it can have one, and otherwise chamfered. */
    BRACED
}
