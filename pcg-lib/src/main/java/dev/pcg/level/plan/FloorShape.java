package dev.pcg.level.plan;

/** The outline of a room that has no template. */
public enum FloorShape {
    RECTANGLE,
    /** Two arms at a right angle. */
    ELL,
    CROSS,
    ROUND,
    /** A rectangle with its corners cut off. */
    OCTAGON,
    /** Long, with rows of pillars. */
    HALL,
    /** A natural, uneven outline. */
    CAVE
}
