package dev.pcg.level;

import dev.pcg.mesh.Bounds;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A slab that fills a doorway. It is not part of the mesh, so that a game can open it.
 *
 * @param facing a unit vector out of its front; a lock faces the side where its key is
 * @param namedKey the key that opens it, or null if it needs none
 */
public record Door(
        Bounds bounds, Vector3fc facing, @Nullable Key namedKey, LinkKind kind, CustomProperties properties) {
    /** An ordinary door. */
    public Door(Bounds bounds, Vector3fc facing, @Nullable KeyColour key) {
        this(bounds, facing, Key.ofNullable(key), LinkKind.DOOR, CustomProperties.NONE);
    }

    /** The colour of the key that opens it, or null. */
    public @Nullable KeyColour key() {
        return Key.colourOf(namedKey);
    }
}
