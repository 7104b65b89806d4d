package dev.pcg.level.layout;

import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.Room;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A floor of square tiles, with its rooms, doors and fixed spawns. x runs east and y south, from 0. A layout never
 * changes, and can always be finished: {@link LayoutBuilder#build()} refuses any other.
 *
 * <pre>{@code
 * Layout wider = level.layout().edit().fill(10, 4, 3, 2, TileType.FLOOR).build();
 * }</pre>
 *
 * <p>Rooms and links are found from the tiles. Each patch of floor between doors is a room, unless it is a corridor.
 */
public final class Layout {
    /** The most tiles along a side. */
    public static final int LONGEST_SIDE = 1 << 20;
    /** The most tiles in all. */
    public static final int MOST_TILES = 1 << 28;

    private final TileGrid tiles;
    private final Patches patches;
    private final Survey survey;
    private final boolean hasPinch;

    Layout(TileGrid tiles, Patches patches, Survey survey) {
        this.tiles = tiles;
        this.patches = patches;
        this.survey = survey;
        hasPinch = patches.hasPinch();
    }

    /** Starts from solid rock. */
    public static LayoutBuilder builder(int width, int height) {
        return new LayoutBuilder(new TileGrid(width, height));
    }

    /** Starts from a copy of this layout. */
    public LayoutBuilder edit() {
        LayoutBuilder copy = new LayoutBuilder(tiles.copy());
        rooms().forEach(room -> copy.label(room.label()));
        markers().forEach(copy::marker);
        for (Doorway doorway : doorways()) {
            for (int i = 0; i < doorway.width(); i++) {
                copy.door(doorway.tile(i).x(), doorway.tile(i).y(), doorway.type());
            }
        }
        return copy;
    }

    public int width() {
        return tiles.width;
    }

    public int height() {
        return tiles.height;
    }

    /** Everything outside the layout is rock. */
    public TileType at(int x, int y) {
        return tiles.at(x, y);
    }

    /** The id of the room whose floor a tile is, or {@link Room#NONE}. */
    public int roomAt(int x, int y) {
        return at(x, y) == TileType.FLOOR ? survey.roomOf(patches.at(x, y)) : Room.NONE;
    }

    public Optional<Doorway> doorwayAt(int x, int y) {
        return at(x, y) == TileType.DOOR ? Optional.of(doorways().get(survey.doorwayAt(x, y))) : Optional.empty();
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
        return survey.locks().zones();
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

    /** The tiles from north to south: {@code #} wall, {@code .} floor, {@code +} door and a space for rock. */
    public List<String> rows() {
        return tiles.rows();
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
        return String.join("\n", rows());
    }
}
