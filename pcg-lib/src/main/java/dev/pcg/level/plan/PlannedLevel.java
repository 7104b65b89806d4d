package dev.pcg.level.plan;

import dev.pcg.level.Level;

/** A level that follows a plan. */
public interface PlannedLevel extends Level {
    /** Its rooms and links as a plan, with every choice of the seed made. It can be saved, edited and given back. */
    Plan plan();
}
