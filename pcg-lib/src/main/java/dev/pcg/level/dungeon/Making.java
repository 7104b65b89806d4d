package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.plan.Plan;

/** How a dungeon's layout came about: from a plan, or from a map. */
interface Making {
    Repainting painted();

    Plan plan();

    Arrangement arrangement();

    /** See {@link DungeonLevel#settled}. */
    Recipe<DungeonLevel> settled();

    /** The level's seed when a room got its contents. */
    Seed seedOf(String room);

    /** Its name then. */
    default String seededAs(String room) {
        return room;
    }
}
