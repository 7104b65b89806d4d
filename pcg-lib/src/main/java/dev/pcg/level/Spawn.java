package dev.pcg.level;

import dev.pcg.mesh.Seat;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A place for something.
 *
 * @param name its kind as files spell it: {@code enemy}, or a designer's own word such as {@code merchant}
 * @param facing a unit vector; for a point on a surface, the surface's normal
 * @param radius how far around the point is kept free: a ball, or half of one on a surface
 * @param room the id of its room, or {@link Room#NONE} in a passage
 * @param namedKey which key it is, and null for anything but a key
 */
public record Spawn(
        String name,
        Vector3fc position,
        Vector3fc facing,
        float radius,
        int room,
        @Nullable Key namedKey,
        CustomProperties properties)
        implements Seat {
    public Spawn {
        name = DesignerNames.check("kind of spawn", name);
    }

    /** A spawn of one of the library's kinds. */
    public Spawn(
            SpawnKind kind, Vector3fc position, Vector3fc facing, float radius, int room, @Nullable KeyColour key) {
        this(kind.word(), position, facing, radius, room, Key.ofNullable(key), CustomProperties.NONE);
    }

    /** A spawn of any kind that faces north, for {@link Level#withSpawns}, which finds its room. */
    public static Spawn at(String name, Vector3fc position, float radius) {
        return new Spawn(name, position, Side.NORTH.direction(), radius, Room.NONE, null, CustomProperties.NONE);
    }

    public SpawnKind kind() {
        return SpawnKind.named(name);
    }

    /** The colour of a key, and otherwise null. */
    public @Nullable KeyColour key() {
        return Key.colourOf(namedKey);
    }

    /** The same place for another kind of thing. */
    public Spawn withName(String other) {
        return new Spawn(other, position, facing, radius, room, namedKey, properties);
    }

    /** The same thing in another place, for {@link Level#withSpawns}, which finds its room. */
    public Spawn withPosition(Vector3fc other) {
        return new Spawn(name, other, facing, radius, room, namedKey, properties);
    }

    public Spawn withProperties(CustomProperties others) {
        return new Spawn(name, position, facing, radius, room, namedKey, others);
    }
}
