package dev.pcg.level;

import dev.pcg.mesh.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a level that can be meshed alone: a room, a tunnel, or a block of corridors.
 *
 * @param role the {@link Room#role() role} of the room that it is, which has the same id; null for a passage
 */
public record Section(
        int id, String name, Bounds bounds, @Nullable String role) {}
