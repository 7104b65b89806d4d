package dev.pcg.item;

/** Where a group of modifiers comes from. */
public enum AffixKind {
    PREFIX,
    SUFFIX,
    /** On items only: the fixed modifiers of a unique. */
    UNIQUE,
    /** On items only: the modifiers that a base always has. */
    IMPLICIT
}
