package dev.pcg.level.layout;

import dev.pcg.data.Names;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Floors of square tiles, with their rooms, doors and fixed spawns. x runs east and y south, from 0. A layout never
 * changes, and can always be finished: {@link LayoutBuilder#build()} refuses any other.
 *
 * <pre>{@code
 * Layout wider = level.layout().edit().fill(10, 4, 3, 2, TileType.FLOOR).build();
 * }</pre>
 *
 * <p>Rooms and links are found from the tiles. Each patch of floor between doors is a room, unless it is a corridor.
 */
public final class Layout {
    public static final int MOST_FLOORS = 16;
    /** The most tiles along a side. */
    public static final int LONGEST_SIDE = 1 << 20;
    /** The most tiles in all. */
    public static final int MOST_TILES = 1 << 28;

    private final TileGrid tiles;
    private final Patches patches;
    private final Survey survey;
    private final List<Stairs> stairs;
    private final List<Well> wells;
    private final boolean hasPinch;

    Layout(TileGrid tiles, Patches patches, Survey survey, List<Stairs> stairs) {
        this.stairs = List.copyOf(stairs);
        wells = Wells.find(tiles, patches, survey);
        this.tiles = tiles;
        this.patches = patches;
        this.survey = survey;
        hasPinch = patches.hasPinch();
    }

    /** Starts from solid rock. */
    public static LayoutBuilder builder(int width, int height) {
        return builder(width, height, 1);
    }

    public static LayoutBuilder builder(int width, int height, int floors) {
        return new LayoutBuilder(new TileGrid(width, height, floors));
    }

    /** Starts from a copy of this layout. */
    public LayoutBuilder edit() {
        return editWithMargins(0, 0, 0, 0);
    }

    /** Starts from a copy with so many more tiles of rock on each side. */
    public LayoutBuilder editWithMargins(int west, int north, int east, int south) {
        if (Math.min(Math.min(west, north), Math.min(east, south)) < 0) {
            throw new IllegalArgumentException("a margin cannot be negative");
        }
        LayoutBuilder copy = new LayoutBuilder(tiles.grown(west, north, east, south));
        rooms().forEach(room -> copy.label(room.label().moved(west, north)));
        markers().forEach(marker -> copy.marker(marker.at(marker.x() + west, marker.y() + north)));
        for (Doorway doorway : doorways()) {
            for (int i = 0; i < doorway.width(); i++) {
                copy.onFloor(doorway.floor())
                        .door(doorway.tile(i).x() + west, doorway.tile(i).y() + north, doorway.type());
            }
        }
        return copy.onFloor(0);
    }

    public int width() {
        return tiles.width;
    }

    public int height() {
        return tiles.height;
    }

    /** They are counted from 0 at the bottom. Methods that take no floor are about that one. */
    public int floors() {
        return tiles.floors;
    }

    public TileType at(int x, int y) {
        return at(x, y, 0);
    }

    /** Everything outside the layout is rock. */
    public TileType at(int x, int y, int floor) {
        return tiles.at(x, y, floor);
    }

    public int roomAt(int x, int y) {
        return roomAt(x, y, 0);
    }

    /** The id of the room whose floor a tile is, or {@link Room#NONE}. */
    public int roomAt(int x, int y, int floor) {
        return at(x, y, floor) == TileType.FLOOR ? survey.roomOf(patches.at(x, tiles.row(y, floor))) : Room.NONE;
    }

    public Optional<Doorway> doorwayAt(int x, int y) {
        return doorwayAt(x, y, 0);
    }

    public Optional<Doorway> doorwayAt(int x, int y, int floor) {
        return at(x, y, floor) == TileType.DOOR
                ? Optional.of(doorways().get(survey.doorwayAt(x, tiles.row(y, floor))))
                : Optional.empty();
    }

    /** From the bottom floor up, and on each from north to south. */
    public List<Stairs> stairs() {
        return stairs;
    }

    /** The stairs that start or end on a tile. */
    public Optional<Stairs> stairsAt(int x, int y, int floor) {
        TileType type = at(x, y, floor);
        if (!type.isStairs()) {
            return Optional.empty();
        }
        int lower = type == TileType.STAIRS_UP ? floor : floor - 1;
        int west = x;
        int north = y;
        while (at(west - 1, y, lower) == TileType.STAIRS_UP) {
            west--;
        }
        while (at(x, north - 1, lower) == TileType.STAIRS_UP) {
            north--;
        }
        return Optional.of(stairs.get(
                Collections.binarySearch(stairs, new Stairs(west, north, lower, 1, 1, Side.NORTH), Stairs.ORDER)));
    }

    public List<Well> wells() {
        return wells;
    }

    /** Whether a way between two rooms would lead round no lock. */
    public boolean needSameKeys(int room, int other) {
        return survey.needSameKeys(room, other);
    }

    /** Every room at the index of its id. Room 0 is the entrance. */
    public List<LayoutRoom> rooms() {
        return survey.rooms();
    }

    /** The room of a name; an unknown one is bad input. */
    public LayoutRoom room(String name) {
        return Names.find("room", name, rooms(), LayoutRoom::name);
    }

    public LayoutRoom exit() {
        return rooms().get(survey.exit());
    }

    /** From north to south. */
    public List<Doorway> doorways() {
        return survey.doorways();
    }

    public List<LayoutLink> links() {
        return survey.links();
    }

    /** The fixed spawns from north to south, with the player, the exit and the keys among them. */
    public List<TileMarker> markers() {
        return survey.markers();
    }

    /** The links that a player passes from the entrance to the exit, in order, fetching keys on the way. */
    public List<LayoutLink> walkthrough() {
        IntList halves = survey.locks().walkthrough();
        List<LayoutLink> walk = new ArrayList<>();
        for (int i = 0; i < halves.size(); i++) {
            walk.add(links().get(halves.get(i) / 2));
        }
        return walk;
    }

    /** For each room, the number of keys that it takes to get there. */
    public int[] zones() {
        int[] zones = new int[rooms().size()];
        Arrays.setAll(zones, room -> Long.bitCount(survey.neededKeys()[room]));
        return zones;
    }

    /** A new array for one floor, indexed {@code [x][y]}, that is true where one cannot walk. */
    public boolean[][] walls(int floor) {
        return tiles.walls(Indexes.check("floor", floor, floors()));
    }

    /** How many tiles are corridor. */
    public int corridorArea() {
        return IntStream.range(0, patches.count())
                .filter(patch -> survey.roomOf(patch) == Room.NONE)
                .map(patch -> patches.get(patch).area)
                .sum();
    }

    /** Whether any two open tiles meet only at a corner. One cannot pass there. */
    public boolean hasPinch() {
        return hasPinch;
    }

    /** The tiles from north to south: {@code #} wall, {@code .} floor, {@code +} door, {@code <} and {@code >} stairs up and down,
     * and a space for rock. A well is in the way as a wall is. */
    public List<String> rows(int floor) {
        return tiles.text(Indexes.check("floor", floor, floors()));
    }

    public List<String> rows() {
        return rows(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout
                && tiles.hasSameTiles(layout.tiles)
                && rooms().equals(layout.rooms())
                && doorways().equals(layout.doorways())
                && markers().equals(layout.markers());
    }

    @Override
    public int hashCode() {
        return rooms().hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", new LayoutText(this).rows());
    }
}
