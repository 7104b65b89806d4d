package dev.pcg.level.layout;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import org.jspecify.annotations.Nullable;

/**
 * Two rooms, by id, that share a door or a corridor.
 *
 * @param firstDoor the index of the doorway in the wall of {@code from}
 * @param lastDoor that of the doorway in the wall of {@code to}; the same one if the rooms share a wall
 */
public record LayoutLink(
        int from,
        int to,
        int firstDoor,
        int lastDoor,
        @Nullable Key key,
        LinkKind kind,
        CustomProperties properties) {}
