package dev.pcg.level.dungeon.edit;

import java.util.List;

/**
 * The way of one link of an {@link Arrangement}. Rooms that share a wall have one door as both, and no tiles.
 *
 * @param stairs each on the lower of its two floors
 */
public record ArrangedCorridor(
        String from, String to, TileBox fromDoor, TileBox toDoor, List<TileBox> tiles, List<TileBox> stairs) {
    public ArrangedCorridor {
        tiles = List.copyOf(tiles);
        stairs = List.copyOf(stairs);
    }

    /** The same way, from its other end. */
    public ArrangedCorridor reversed() {
        return new ArrangedCorridor(to, from, toDoor, fromDoor, tiles, stairs);
    }

    ArrangedCorridor between(String otherFrom, String otherTo) {
        return new ArrangedCorridor(otherFrom, otherTo, fromDoor, toDoor, tiles, stairs);
    }
}
