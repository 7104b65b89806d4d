package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.level.layout.TileType;
import dev.pcg.scene.Owner;
import java.util.List;

/**
 * The open space over one tile, within one storey. A tall room has a second one above each of its own, with no floor.
 *
 * @param type what the layout has here, or for the upper part of a tall room, below; a wall for a pillar
 * @param words describe it to a kit, the most particular first
 * @param secret the index of the marker of the secret door that stands here, or {@link Owner#NO_MARKER}
 */
record Space(
        int x,
        int y,
        int floor,
        double low,
        double high,
        boolean hasFloor,
        boolean hasCeiling,
        TileType type,
        List<String> words,
        Owner owner,
        int secret) {
    boolean isSecret() {
        return secret != Owner.NO_MARKER;
    }

    boolean isPillar() {
        return type == TileType.WALL;
    }

    /** Tells it from all others. */
    long key() {
        return key(x, y, floor);
    }

    /** Tiles just outside the layout have keys too. */
    static long key(int x, int y, int floor) {
        return ((floor + 1L) << 44) + ((y + 1L) << 22) + x + 1;
    }

    /** The middle of its tile, at height 0. */
    PieceAxes frame(double tile, Side front) {
        return PieceAxes.at((x + 0.5) * tile, 0, (y + 0.5) * tile, front, owner);
    }
}
