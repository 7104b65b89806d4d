package dev.pcg.level.layout;

import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2ic;

/** Finds the stairs in a grid, and opens the floor above each. */
final class Staircases {
    private Staircases() {}

    static List<Stairs> find(TileGrid tiles) {
        List<Stairs> found = new ArrayList<>();
        for (int tile = tiles.nextCorner(TileGrid.STAIRS_UP, 0);
                tile >= 0;
                tile = tiles.nextCorner(TileGrid.STAIRS_UP, tile + 1)) {
            found.add(measure(tiles, tile));
        }
        int floorTiles = tiles.width * tiles.height;
        for (int tile = tiles.nextCorner(TileGrid.STAIRS_DOWN, 0);
                tile >= 0;
                tile = tiles.nextCorner(TileGrid.STAIRS_DOWN, tile + 1)) {
            int below = tile - floorTiles;
            if (below < 0
                    || tiles.types[below] != TileGrid.STAIRS_UP
                    || !Objects.equals(tiles.rectangleAt(tile), tiles.rectangleAt(below))) {
                throw tiles.fault(
                        tile % tiles.width, tile / tiles.width, "these stairs down are not just above stairs up");
            }
        }
        return found;
    }

    private static Stairs measure(TileGrid tiles, int tile) {
        int x = tile % tiles.width;
        int row = tile / tiles.width;
        Vector2ic size = tiles.rectangleAt(tile);
        if (size == null) {
            throw tiles.fault(x, row, "stairs must be a rectangle, with a wall between them and any others");
        }
        int above = row + tiles.height;
        if (above >= tiles.rows) {
            throw tiles.fault(x, row, "these stairs lead up, and there is no floor above");
        }
        for (int i = 0; i < size.x() * size.y(); i++) {
            int hole = (above + i / size.x()) * tiles.width + x + i % size.x();
            if (tiles.types[hole] > TileGrid.WALL && tiles.types[hole] != TileGrid.STAIRS_DOWN) {
                throw tiles.fault(
                        hole % tiles.width,
                        hole / tiles.width,
                        "this is in the way of the stairs from the floor below");
            }
            tiles.types[hole] = TileGrid.STAIRS_DOWN;
        }
        for (Side up : Side.COMPASS) {
            if (opensOnly(tiles, x, row, size, up.opposite()) && opensOnly(tiles, x, above, size, up)) {
                return new Stairs(x, row % tiles.height, row / tiles.height, size.x(), size.y(), up);
            }
        }
        throw tiles.fault(
                x,
                row,
                "stairs need floor all along their foot, floor beyond their head on the floor above, and walls everywhere else");
    }

    private static boolean opensOnly(TileGrid tiles, int x, int row, Vector2ic size, Side way) {
        for (Side side : Side.COMPASS) {
            for (int i = 0; i < (side.axis() == 2 ? size.x() : size.y()); i++) {
                int besideX = side.axis() == 2 ? x + i : side.sign() < 0 ? x - 1 : x + size.x();
                int besideRow = side.axis() == 0 ? row + i : side.sign() < 0 ? row - 1 : row + size.y();
                if (side == way
                        ? !tiles.isFloor(besideX, besideRow)
                        : tiles.types[besideRow * tiles.width + besideX] > TileGrid.WALL) {
                    return false;
                }
            }
        }
        return true;
    }
}
