package dev.pcg.game.engine.sim;

/** Something to hear, see or count. */
public interface EventKind extends Symbol {
    /** Whether a player must see it before time goes on any faster than usual. */
    default boolean stopsWarp() {
        return false;
    }
}
