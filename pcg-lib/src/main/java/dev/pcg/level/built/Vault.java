package dev.pcg.level.built;

import java.util.List;
import org.joml.Vector2d;

/**
 * The shape that a ceiling was given, for its ribs to follow.
 *
 * @param profile each point's v and its height above the panel; empty for a panel that was left flat
 * @param from the least u at which it has that profile in full
 */
record Vault(List<Vector2d> profile, double from, double to) {
    static final Vault NONE = new Vault(List.of(), 0, 0);
}
