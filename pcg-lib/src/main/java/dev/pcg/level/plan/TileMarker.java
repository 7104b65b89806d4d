package dev.pcg.level.plan;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import org.jspecify.annotations.Nullable;

/**
 * A spawn that a designer fixed on a tile.
 *
 * @param name its kind: {@code player}, {@code exit}, {@code key}, {@code enemy} or any other word
 * @param facing the way that it looks, or null to leave that to the level
 * @param key which key it is; in a template, null leaves that to the room
 */
public record TileMarker(
        String name,
        int x,
        int y,
        @Nullable Side facing,
        @Nullable Key key,
        CustomProperties properties,
        int floor) {
    public TileMarker {
        name = DesignerNames.spawnKind(name);
    }

    /** A marker on floor 0, or in a template. */
    public TileMarker(
            String name, int x, int y, @Nullable Side facing, @Nullable Key key, CustomProperties properties) {
        this(name, x, y, facing, key, properties, 0);
    }

    public static TileMarker of(String name, int x, int y) {
        return new TileMarker(name, x, y, null, null, CustomProperties.NONE);
    }

    public SpawnKind kind() {
        return SpawnKind.named(name);
    }

    public TileMarker at(int otherX, int otherY) {
        return new TileMarker(name, otherX, otherY, facing, key, properties, floor);
    }

    public TileMarker onFloor(int other) {
        return new TileMarker(name, x, y, facing, key, properties, other);
    }
}
