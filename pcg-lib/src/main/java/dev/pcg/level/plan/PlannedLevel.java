package dev.pcg.level.plan;

import dev.pcg.Recipe;
import dev.pcg.level.Level;

/** A level that follows a plan. */
public interface PlannedLevel extends Level {
    /** Its rooms and links as a plan, with every choice of the seed made. It can be saved, edited and given back. */
    Plan plan();

    /**
     * A recipe for this very level, which holds its arrangement: where each room lies. A change to that recipe's plan then
     * moves as little as it can, and the rooms that it locks stay under any seed.
     */
    Recipe<?> settled();
}
