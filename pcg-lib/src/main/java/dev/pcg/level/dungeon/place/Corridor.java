package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import java.util.ArrayList;
import java.util.List;

/**
 * The way of one link: a door in each of its rooms, and the tiles between them. Rooms that share a wall have the same
 * tiles as both doors, and none between.
 */
public record Corridor(DoorPlace start, DoorPlace end, List<Rect> tiles) {
    /** The tiles that a square of the corridor's width covers as it moves through corners, given as x and y in turn. */
    static Corridor through(DoorPlace start, DoorPlace end, int width, int... corners) {
        List<Rect> tiles = new ArrayList<>(corners.length / 2);
        for (int i = Math.min(2, corners.length - 2); i < corners.length; i += 2) {
            int last = Math.max(0, i - 2);
            tiles.add(Rect.sized(corners[last], corners[last + 1], width, width)
                    .union(Rect.sized(corners[i], corners[i + 1], width, width)));
        }
        return new Corridor(start, end, tiles);
    }

    Corridor reversed() {
        return new Corridor(end, start, tiles);
    }

    Rect box() {
        Rect box = start.tiles().union(end.tiles());
        for (Rect part : tiles) {
            box = box.union(part);
        }
        return box;
    }

    /** About how many tiles long it is. */
    int length(int width) {
        int length = tiles.isEmpty() ? 0 : width;
        for (Rect part : tiles) {
            length += Math.max(part.width(), part.height()) - width;
        }
        return length;
    }
}
