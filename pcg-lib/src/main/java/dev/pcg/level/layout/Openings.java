package dev.pcg.level.layout;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Gathers door tiles into doorways, and finds the patch of floor on each side of each. */
final class Openings {
    /** A doorway whose front is not yet known. Its patches are to the north and south, or to the west and east. */
    record Opening(int x, int row, int width, boolean runsEast, int before, int after, DoorType type) {
        Side sideOf(int patch) {
            return Side.of(runsEast ? 2 : 0, patch != before);
        }

        int across(int patch) {
            return patch == before ? after : before;
        }

        /** The patch before the front of a door that has one. */
        int front() {
            return Objects.requireNonNull(type.front()).sign() < 0 ? before : after;
        }
    }

    private final TileGrid tiles;
    private final Patches patches;
    private final List<Opening> openings = new ArrayList<>();
    private final int[] doorTiles;
    private final int[] openingOfTile;

    Openings(TileGrid tiles, Patches patches, IntFunction<DoorType> typeOfTile) {
        this.tiles = tiles;
        this.patches = patches;
        doorTiles = patches.doorTiles().toArray();
        openingOfTile = new int[doorTiles.length];
        Arrays.fill(openingOfTile, -1);
        for (int i = 0; i < doorTiles.length; i++) {
            tiles.wallIn(doorTiles[i], doorTiles[i] + 1, true, true);
            if (openingOfTile[i] < 0) {
                gather(doorTiles[i] % tiles.width, doorTiles[i] / tiles.width, typeOfTile);
            }
        }
    }

    List<Opening> all() {
        return openings;
    }

    int at(int x, int y) {
        return openingOfTile[Arrays.binarySearch(doorTiles, y * tiles.width + x)];
    }

    private void gather(int x, int y, IntFunction<DoorType> typeOfTile) {
        boolean runsEast = tiles.isFloor(x, y - 1) && tiles.isFloor(x, y + 1);
        int east = runsEast ? 1 : 0;
        int south = 1 - east;
        DoorType type = DoorType.PLAIN;
        int width = 0;
        for (int atX = x, atY = y; tiles.at(atX, atY) == TileType.DOOR; atX += east, atY += south, width++) {
            if (!tiles.isFloor(atX - south, atY - east) || !tiles.isFloor(atX + south, atY + east)) {
                throw tiles.fault(atX, atY, "a door needs floor on two opposite sides");
            }
            int tile = atY * tiles.width + atX;
            DoorType own = typeOfTile.apply(tile);
            if (width > 0 && !type.equals(DoorType.PLAIN) && !own.equals(DoorType.PLAIN) && !own.equals(type)) {
                throw tiles.fault(atX, atY, "two different doors stand side by side; put a wall between them");
            }
            type = width > 0 && own.equals(DoorType.PLAIN) ? type : own;
            openingOfTile[Arrays.binarySearch(doorTiles, tile)] = openings.size();
        }
        if (tiles.at(x - east, y - south).isOpen()
                || tiles.at(x + width * east, y + width * south).isOpen()) {
            throw tiles.fault(x, y, "this door has floor beside it; a door needs a wall at each end");
        }
        Side front = type.front();
        if (front != null && (front.axis() == 2) != runsEast) {
            throw tiles.fault(
                    x,
                    y,
                    "this " + Names.of(type.kind()) + " door faces " + Names.of(front) + ", where there is a wall");
        }
        int before = patches.at(x - south, y - east);
        int after = patches.at(x + south, y + east);
        if (before == after && type.bars()) {
            throw tiles.fault(x, y, "one can walk round " + describe(type) + ": the same floor is on both sides");
        }
        openings.add(new Opening(x, y, width, runsEast, before, after, type));
    }

    /** A door that bars the way, as a message calls it. */
    static String describe(DoorType type) {
        Key key = type.key();
        return key != null ? "the " + Names.quote(key.name()) + " lock" : "the " + Names.of(type.kind()) + " door";
    }
}
