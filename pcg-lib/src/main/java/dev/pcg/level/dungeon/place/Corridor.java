package dev.pcg.level.dungeon.place;

import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import java.util.List;

/**
 * The way of one link: a door in each of its rooms, and the tiles between them. Rooms that share a wall have the same
 * tiles as both doors, and none between.
 */
public record Corridor(DoorPlace start, int startFloor, DoorPlace end, int endFloor, List<Stretch> tiles) {
    public Corridor {
        tiles = List.copyOf(tiles);
    }

    /** The tiles that a square of the corridor's width covers as it moves through corners, given as x and y in turn. */
    static Corridor through(DoorPlace start, DoorPlace end, int floor, int width, int... corners) {
        Stretch[] tiles = new Stretch[Math.max(1, corners.length / 2 - 1)];
        for (int last = 0; last < 2 * tiles.length; last += 2) {
            int i = Math.min(last + 2, corners.length - 2);
            Rect swept = Rect.sized(corners[last], corners[last + 1], width, width)
                    .union(Rect.sized(corners[i], corners[i + 1], width, width));
            tiles[last / 2] = new Stretch(swept, floor);
        }
        return new Corridor(start, floor, end, floor, List.of(tiles));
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
        Rect doors = start.tiles().union(end.tiles());
        int west = doors.x0();
        int north = doors.y0();
        int east = doors.x1();
        int south = doors.y1();
        for (int i = 0; i < tiles.size(); i++) {
            Rect area = tiles.get(i).area();
            west = Math.min(west, area.x0());
            north = Math.min(north, area.y0());
            east = Math.max(east, area.x1());
            south = Math.max(south, area.y1());
        }
        return new Rect(west, north, east, south);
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
