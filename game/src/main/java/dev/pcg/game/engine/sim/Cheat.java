package dev.pcg.game.engine.sim;

import java.util.List;

/** Cheats are commands, so a replay repeats them. Any of them voids the score. New ones go last. */
public enum Cheat {
    NONE,
    GOD_MODE,
    SET_LEVEL,
    SET_EXPERIENCE,
    /** It changes nothing in the world, but the player saw more than the rules allow. */
    SEE_THROUGH_WALLS;

    public static final List<Cheat> ALL = List.of(values());
}
