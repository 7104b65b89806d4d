package dev.pcg.level.grid;

/** What becomes of a mask whose open cells fall into parts that are not joined side to side. */
public enum Regions {
    /** Every open cell is kept, so such a mask is refused. */
    ALL,
    /** The part with the most cells is kept, and the others are solid. Of equal parts, that is the first drawn. */
    LARGEST
}
