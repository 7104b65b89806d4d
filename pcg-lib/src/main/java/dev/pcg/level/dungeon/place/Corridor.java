package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import java.util.ArrayList;
import java.util.List;

/**
 * The way of one link: a door in each of its rooms, and the tiles between them. Rooms that share a wall have the same
 * tiles as both doors, and none between.
 */
public record Corridor(DoorPlace start, int startFloor, DoorPlace end, int endFloor, List<Stretch> tiles) {
    /** The tiles that a square of the corridor's width covers as it moves through corners, given as x and y in turn. */
    static Corridor through(DoorPlace start, DoorPlace end, int floor, int width, int... corners) {
        List<Stretch> tiles = new ArrayList<>(corners.length / 2);
        for (int i = Math.min(2, corners.length - 2); i < corners.length; i += 2) {
            int last = Math.max(0, i - 2);
            Rect swept = Rect.sized(corners[last], corners[last + 1], width, width)
                    .union(Rect.sized(corners[i], corners[i + 1], width, width));
            tiles.add(new Stretch(swept, floor));
        }
        return new Corridor(start, floor, end, floor, tiles);
    }

    Corridor reversed() {
        return new Corridor(end, endFloor, start, startFloor, tiles);
    }

    boolean crosses(Rect area, int floor) {
        return (startFloor == floor && start.tiles().overlaps(area))
                || (endFloor == floor && end.tiles().overlaps(area))
                || tiles.stream()
                        .anyMatch(part -> (part.floor() == floor || part.topFloor() == floor)
                                && part.area().overlaps(area));
    }

    boolean hasStairs() {
        return tiles.stream().anyMatch(Stretch::isStairs);
    }

    Rect box() {
        Rect box = start.tiles().union(end.tiles());
        for (Stretch part : tiles) {
            box = box.union(part.area());
        }
        return box;
    }

    /** About how many tiles long it is. */
    int length(int width) {
        int length = tiles.isEmpty() ? 0 : width;
        for (Stretch part : tiles) {
            length += Math.max(part.area().width(), part.area().height()) - (part.isStairs() ? 0 : width);
        }
        return length;
    }
}
