package dev.pcg.game.mode.raid.rules.content;

import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A piece of an enemy that can be shot off.
 *
 * @param at from its owner's middle, with the nose along z
 * @param orbitRate at which it circles its owner, in radians a second; with 0 it turns as its owner does
 */
public record Part(
        Kind kind,
        Vector3dc at,
        double radius,
        double hull,
        double armour,
        double orbitRate,
        int fromLevel,
        @Nullable Attack attack) {
    /** Replays store them by position. */
    public enum Kind {
        /** It stops shots, except while its owner attacks. */
        SHIELD,
        POD,
        CANNON,
        DRILL,
        /** Its owner cannot be harmed while any is left. */
        GENERATOR,
        SAC,
        LANCE;

        public static final List<Kind> ALL = List.of(values());
    }
}
