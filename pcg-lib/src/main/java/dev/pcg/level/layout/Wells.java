package dev.pcg.level.layout;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2ic;

/** Finds the wells in a grid, and refuses one that is not between two rooms or that leads round a lock. */
final class Wells {
    private Wells() {}

    static List<Well> find(TileGrid tiles, Patches patches, Survey survey) {
        List<Well> wells = new ArrayList<>();
        for (int tile = tiles.nextCorner(TileGrid.WELL, 0);
                tile >= 0;
                tile = tiles.nextCorner(TileGrid.WELL, tile + 1)) {
            int x = tile % tiles.width;
            int row = tile / tiles.width;
            Vector2ic size = tiles.rectangleAt(tile);
            if (size == null || row < tiles.height || !isBetweenFloors(tiles, x, row, size)) {
                throw tiles.fault(
                        x, row, "a well must be a rectangle, with a room's floor all round it and all under it");
            }
            int gallery = survey.roomOf(patches.at(x - 1, row));
            int below = survey.roomOf(patches.at(x, row - tiles.height));
            if (!survey.needSameKeys(gallery, below)) {
                throw tiles.fault(x, row, "this well leads round a lock, as the room below it needs other keys");
            }
            wells.add(new Well(x, row % tiles.height, row / tiles.height, size.x(), size.y(), gallery, below));
        }
        return List.copyOf(wells);
    }

    private static boolean isBetweenFloors(TileGrid tiles, int x, int row, Vector2ic size) {
        for (int south = -1; south <= size.y(); south++) {
            for (int east = -1; east <= size.x(); east++) {
                boolean isHole = tiles.at(x + east, row + south) == TileType.WELL;
                if (tiles.at(x + east, row + south - (isHole ? tiles.height : 0)) != TileType.FLOOR) {
                    return false;
                }
            }
        }
        return true;
    }
}
