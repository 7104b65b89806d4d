package dev.pcg.level.layout;

import dev.pcg.internal.Indexes;
import dev.pcg.level.Side;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A layout that is being drawn or edited. Walls appear by themselves around whatever is open. */
public final class LayoutBuilder {
    private final TileGrid tiles;
    private final List<RoomLabel> labels = new ArrayList<>();
    private final Map<Integer, TileMarker> markers = new TreeMap<>();
    private final Map<Integer, DoorType> doors = new LinkedHashMap<>();
    private int floor;

    LayoutBuilder(TileGrid tiles) {
        this.tiles = tiles;
    }

    public int width() {
        return tiles.width;
    }

    public int height() {
        return tiles.height;
    }

    /** Turns to another floor, on which the next tiles and doors go. Markers and labels say their own floors. */
    public LayoutBuilder onFloor(int other) {
        floor = Indexes.check("floor", other, tiles.floors);
        return this;
    }

    public TileType at(int x, int y) {
        return tiles.at(x, y, floor);
    }

    /** Sets a tile. A door that is made this way is an ordinary one. */
    public LayoutBuilder set(int x, int y, TileType type) {
        return fill(x, y, 1, 1, type);
    }

    /** Sets a rectangle of tiles. Markers that it buries are removed. */
    public LayoutBuilder fill(int x, int y, int width, int height, TileType type) {
        if (width < 1 || height < 1) {
            return this;
        }
        index(x + width - 1, y + height - 1);
        tiles.joinsFloors |= type.isStairs() || type == TileType.WELL;
        boolean buries = !markers.isEmpty() && type != TileType.FLOOR && type != TileType.CORRIDOR;
        for (int row = 0, first = index(x, y); row < height; row++, first += tiles.width) {
            for (int tile = first; tile < first + width && (buries || !doors.isEmpty()); tile++) {
                doors.remove(tile);
                if (buries) {
                    markers.remove(tile);
                }
            }
            Arrays.fill(tiles.types, first, first + width, (byte) type.ordinal());
        }
        return this;
    }

    /** Makes a tile a door. Door tiles side by side are one wide door. */
    public LayoutBuilder door(int x, int y, DoorType type) {
        tiles.types[index(x, y)] = TileGrid.DOOR;
        markers.remove(index(x, y));
        doors.put(index(x, y), type);
        return this;
    }

    /** Fixes a spawn on its tile, in place of any that was there. The tile must be floor by the time of building. */
    public LayoutBuilder marker(TileMarker marker) {
        markers.put(index(marker.x(), marker.y(), marker.floor()), marker);
        return this;
    }

    public LayoutBuilder removeMarkers(Predicate<TileMarker> unwanted) {
        markers.values().removeIf(unwanted);
        return this;
    }

    /**
     * Names a room, in place of any label of the same name. Rooms get their ids in the order of their labels, after the
     * entrance. Of two labels on one patch of floor the later counts, and one whose room was filled in is dropped.
     */
    public LayoutBuilder label(RoomLabel label) {
        labels.add(label);
        return this;
    }

    /**
     * Finds the rooms and links, and checks that the level can be finished from everywhere. If an open tile lies on the
     * edge, the layout grows by one tile on that side, to hold its wall.
     *
     * @throws LayoutException if it cannot be used, naming the cause and the tile
     */
    public Layout build() {
        int west = tiles.isOpenAlong(Side.WEST) ? 1 : 0;
        int north = tiles.isOpenAlong(Side.NORTH) ? 1 : 0;
        TileGrid whole =
                tiles.grown(west, north, tiles.isOpenAlong(Side.EAST) ? 1 : 0, tiles.isOpenAlong(Side.SOUTH) ? 1 : 0);
        Map<String, RoomLabel> named = new LinkedHashMap<>();
        labels.forEach(label -> named.put(label.name(), west + north == 0 ? label : label.moved(west, north)));
        List<TileMarker> marks = new ArrayList<>();
        markers.values().forEach(marker -> marks.add(marker.at(marker.x() + west, marker.y() + north)));
        try {
            List<Stairs> stairs = Staircases.find(whole);
            Patches patches = new Patches(whole, stairs);
            Openings openings = new Openings(whole, patches, tile -> {
                int row = tile / whole.width;
                return doors.getOrDefault(
                        index(tile % whole.width - west, row % whole.height - north, row / whole.height),
                        DoorType.PLAIN);
            });
            return new Layout(
                    whole, patches, new Survey(whole, patches, openings, List.copyOf(named.values()), marks), stairs);
        } catch (LayoutException fault) {
            throw new LayoutException(fault.x() - west, fault.y() - north, fault.floor(), fault.problem());
        }
    }

    private int index(int x, int y) {
        return index(x, y, floor);
    }

    private int index(int x, int y, int onFloor) {
        if (!tiles.contains(x, y, onFloor)) {
            throw new LayoutException(
                    x,
                    y,
                    onFloor,
                    "this is outside the layout, which is " + tiles.width + " by " + tiles.height + " by "
                            + tiles.floors);
        }
        return tiles.row(y, onFloor) * tiles.width + x;
    }
}
