package dev.pcg.game.mode.raid.rules.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an enemy fights until its hull falls to a share of the whole. Most have only one.
 *
 * @param distance that it tries to keep from the player
 * @param sidestep how far it strays from there, in metres
 * @param parts those that it grows as the phase begins; earlier ones stay
 */
public record Phase(
        String name,
        double untilHull,
        Tactic tactic,
        double speed,
        double distance,
        double sidestep,
        boolean cloaks,
        @Nullable Attack attack,
        List<Part> parts) {
    /** How it moves. */
    public enum Tactic {
        HOLD,
        ENGAGE,
        /** It runs while the player is within its distance. */
        FLEE,
        /** It keeps behind whoever it is healing. */
        ESCORT,
        /** It waits until the player is close, and then makes for their back. */
        AMBUSH,
        /** It closes in until it has stolen something, and then flees. */
        PILFER
    }
}
