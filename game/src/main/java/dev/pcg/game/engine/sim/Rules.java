package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.ecs.StateHash;
import org.jspecify.annotations.Nullable;

/** What makes one mode differ from another. */
public interface Rules {
    /** Where the run stands after a tick. */
    enum Standing {
        PLAYING,
        /** The tick went on an order, and the world stood still. */
        PAUSED,
        LEVEL_CLEARED,
        /** The player has gone into or out of a guest mode's level, so the stage must be planned again. */
        MOVED,
        WON,
        LOST
    }

    StagePlan plan(int level);

    /** Fills the world, which is empty but for the stage's walls. */
    void populate(Stage stage);

    Standing step(Command command);

    /** For the cheat: experience, or whatever the mode has in its place. */
    void setExperience(int experience);

    /** Sets the gauges that belong to the mode. */
    void show(Snapshot snapshot);

    /** Adds the state that is not in components. */
    void addTo(StateHash hash);

    /** Whether chance now comes from the world's generator, which a save does not hold. */
    default boolean drawsOnTheWorld() {
        return true;
    }

    /** The rules of the mode's {@link Mode#guest}. */
    default @Nullable Rules guest() {
        return null;
    }

    /** What would carry the run on. It is asked for between two stages, and whenever {@link #savesEverything}. */
    Saved save();

    /** Whether {@link #save} holds all that has happened in this stage. It holds nothing that happens in a level. */
    default boolean savesEverything() {
        return false;
    }

    /** Whether the run has passed its ending, and so counts as won however it stops. */
    default boolean hasWon() {
        return false;
    }

    /** The score, in a mode that counts more than levels. */
    default int points() {
        return 0;
    }
}
