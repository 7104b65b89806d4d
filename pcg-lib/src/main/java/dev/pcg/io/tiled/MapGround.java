package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.tiles.Tileset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the walls, floors and doors of a map from its tiles and the names of its layers. The topmost that tells counts. */
final class MapGround {
    /** A layer with this property says nothing of walls and floors. */
    static final String ART = "art";

    /** The doors and spawns that were painted as tiles. */
    final List<MapObject> painted = new ArrayList<>();

    /** Whether a layer lies half a tile off the grid, as one of corner tiles does. */
    boolean isShifted;

    private final TmxMap map;
    /** Row after row; rock where nothing tells. */
    private final TileType[] types;

    private final boolean hasWallLayer;

    MapGround(TmxMap map) {
        this.map = map;
        types = new TileType[map.width * map.height];
        Arrays.fill(types, TileType.ROCK);
        List<TmxMap.Layer> layers = map.layers.stream()
                .filter(layer -> layer.hasTiles() && !layer.properties().is(ART))
                .sorted(Comparator.comparing(layer -> layer.isNamed("collisions?")))
                .collect(toReadOnlyList());
        hasWallLayer = layers.stream().anyMatch(layer -> LayerReading.typeOf(layer) == TileType.WALL);
        layers.forEach(this::read);
        if (Stream.of(types).allMatch(type -> type == TileType.ROCK)) {
            throw map.error("cannot tell the walls" + map.ofFloor()
                    + " from the floor. Name the tile layers \"walls\" and \"floor\", give"
                    + " the tiles the classes wall and floor, or paint with a Wang set");
        }
    }

    /** Rock outside the map. */
    TileType at(int x, int y) {
        return map.contains(x, y) ? types[y * map.width + x] : TileType.ROCK;
    }

    boolean isFloor(int x, int y) {
        return at(x, y) == TileType.FLOOR || at(x, y) == TileType.CORRIDOR;
    }

    boolean isOpenAtFarEdges() {
        return IntStream.range(0, map.width).anyMatch(x -> at(x, map.height - 1).isOpen())
                || IntStream.range(0, map.height)
                        .anyMatch(y -> at(map.width - 1, y).isOpen());
    }

    private boolean has(TileType type) {
        return Stream.of(types).anyMatch(type::equals);
    }

    void addDoor(MapObject door) {
        cover(door, TileType.DOOR);
    }

    /** Sets the tiles that an object covers. */
    void cover(MapObject object, TileType type) {
        TileMap.Area box = object.box();
        if (!map.contains(box.x(), box.y()) || !map.contains(box.x() + box.width() - 1, box.y() + box.height() - 1)) {
            throw object.element()
                    .error("this " + (type.isStairs() ? "flight" : Names.of(type)) + " lies outside the map");
        }
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            Arrays.fill(types, y * map.width + box.x(), y * map.width + box.x() + box.width(), type);
        }
    }

    /** In a map that has only walls, makes floor of what they enclose. */
    void fillEnclosed() {
        if (!has(TileType.FLOOR) && !has(TileType.CORRIDOR)) {
            BitSet outside = outside();
            replace(tile -> types[tile] == TileType.ROCK && !outside.get(tile), TileType.FLOOR);
        }
    }

    /** Where walls enclose some floor, makes rock of the floor around them, as a whole layer is often filled with it. */
    void clearOutside() {
        BitSet outside = outside();
        if (IntStream.range(0, types.length)
                .anyMatch(tile -> isFloor(tile % map.width, tile / map.width) && !outside.get(tile))) {
            replace(outside::get, TileType.ROCK);
        }
    }

    private void replace(IntPredicate isWanted, TileType type) {
        IntStream.range(0, types.length).filter(isWanted).forEach(tile -> types[tile] = type);
    }

    /** The tiles that can be reached from the map's edge without passing a wall or a door. */
    private BitSet outside() {
        BitSet reached = new BitSet();
        IntList queue = new IntList();
        IntConsumer visit = tile -> {
            if (!reached.get(tile) && types[tile] != TileType.WALL && types[tile] != TileType.DOOR) {
                reached.set(tile);
                queue.add(tile);
            }
        };
        IntStream.range(0, types.length)
                .filter(tile -> (tile + 1) % map.width < 2 || tile < map.width || tile >= types.length - map.width)
                .forEach(visit);
        for (int i = 0; i < queue.size(); i++) {
            for (Side side : Side.COMPASS) {
                int x = queue.get(i) % map.width + side.along(0);
                int y = queue.get(i) / map.width + side.along(2);
                if (map.contains(x, y)) {
                    visit.accept(y * map.width + x);
                }
            }
        }
        return reached;
    }

    private void read(TmxMap.Layer layer) {
        LayerReading reading = new LayerReading(map, layer, hasWallLayer);
        double east = layer.element().number("offsetx", 0) / map.tileWidth;
        double south = layer.element().number("offsety", 0) / map.tileHeight;
        boolean isOffGrid = Math.abs(east % 1) == 0.5 && Math.abs(south % 1) == 0.5;
        isShifted |= isOffGrid;
        for (int y = 0; y < map.height; y++) {
            for (int x = 0; x < map.width; x++) {
                // Rounding a half up gives the tile whose south-east corner lies on a square.
                int column = x - (int) Math.round(east);
                int row = y - (int) Math.round(south);
                TileType type = isOffGrid ? reading.voteAt(column, row) : TileType.ROCK;
                type = type == TileType.ROCK ? reading.typeAt(column, row) : type;
                Tileset.Tile thing = reading.thingAt(column, row);
                if (thing != null) {
                    painted.add(MapObject.painted(thing, layer.element(), x, y));
                }
                if (type != TileType.ROCK) {
                    types[y * map.width + x] = type;
                }
            }
        }
    }
}
