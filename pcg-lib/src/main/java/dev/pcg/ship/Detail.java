package dev.pcg.ship;

/** How much of a capital ship is modelled. Other classes are the same at both. */
public enum Detail {
    /** Enough to be seen whole. */
    PLAIN,
    /** Another design, to be flown along: with hangars, trenches, armour, a bridge and open nozzles. */
    FINE
}
