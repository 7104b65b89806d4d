package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.internal.TextLines;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.tiles.TileTerrain;
import dev.pcg.level.tiles.Tileset;
import dev.pcg.level.tiles.WangChoice;
import dev.pcg.level.tiles.WangSet;
import dev.pcg.level.tiles.WangTerrains;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the tiles of one layer are: told by their classes and properties, their Wang colours, or the layer's name. */
final class LayerReading {
    static final String WANG_SET = "wang-set";
    static final String WANG_FLOOR = "wang-floor";
    static final String WANG_WALL = "wang-wall";

    private final TmxMap map;
    private final TmxMap.Layer layer;
    private final TileType named;
    private final boolean hasWallLayer;
    /** Whether we wrote it, so that its name says nothing of tiles that were added to it. */
    private final boolean isExport;

    private final Map<Integer, List<WangTerrains>> terrainsByFirstGid = new TreeMap<>();
    private final Map<Integer, TileType> known = new TreeMap<>();
    private final Map<Integer, OptionalInt> corners = new TreeMap<>();
    private final Map<Integer, Boolean> things = new TreeMap<>();

    LayerReading(TmxMap map, TmxMap.Layer layer, boolean hasWallLayer) {
        this.map = map;
        this.hasWallLayer = hasWallLayer;
        this.layer = layer;
        named = typeOf(layer);
        isExport = !TiledProperties.text(layer.properties(), WANG_SET).isEmpty();
    }

    /** What a layer's name says of its tiles; rock if nothing. */
    static TileType typeOf(TmxMap.Layer layer) {
        for (String name : layer.names()) {
            List<String> words = TileTerrain.wordsOf(name);
            // "wall decorations" are no walls.
            String last = words.isEmpty() ? "" : words.get(words.size() - 1);
            if (last.matches("doors?")) {
                return TileType.DOOR;
            }
            Optional<TileTerrain> said = TileTerrain.named(last.matches("layer|tiles") ? name : last);
            if (said.isPresent()) {
                return typeOf(said.get(), last);
            }
        }
        return TileType.ROCK;
    }

    /** The stairs or well that the class of a tile or an object stands for. */
    static Optional<TileType> betweenFloors(String type) {
        return Stream.of(TileType.STAIRS_UP, TileType.STAIRS_DOWN, TileType.WELL)
                .filter(each -> type.matches("(?i)" + Names.of(each) + "(-(north|east|south|west))*"))
                .findFirst();
    }

    private static TileType typeOf(TileTerrain terrain, String name) {
        return terrain == TileTerrain.WALL
                ? TileType.WALL
                : name.matches("(?i)corridors?") ? TileType.CORRIDOR : TileType.FLOOR;
    }

    /** Rock if the layer says nothing of the place. */
    TileType typeAt(int column, int row) {
        int gid = gidAt(column, row);
        TileType type = map.contains(column, row) ? known.computeIfAbsent(gid, this::meaningOf) : TileType.ROCK;
        if (type == TileType.ROCK && gid != 0 && isExport) {
            throw map.error(
                    map.describe(column, row) + " of the layer "
                            + Names.quote(layer.element().get("name"))
                            + " is neither wall nor floor; give that tile the class wall or floor, or move it to another layer");
        }
        return type;
    }

    /** The tile at a place, if it shows a door or a spawn. */
    Tileset.@Nullable Tile thingAt(int column, int row) {
        int gid = gidAt(column, row);
        return things.computeIfAbsent(
                        gid,
                        unused -> MapObject.isKnown(
                                map.tileOf(gid, layer.element()).type()))
                ? map.tileOf(gid, layer.element())
                : null;
    }

    /** What most of the four shifted tiles that meet on a square say of it; rock if none is of a Wang set. */
    TileType voteAt(int column, int row) {
        int floors = 0;
        int votes = 0;
        for (int corner = 1; corner < WangSet.POINTS; corner += 2) {
            int x = column + (corner > 4 ? 1 : 0);
            int y = row + (corner == 1 || corner == 7 ? 1 : 0);
            OptionalInt points = map.contains(x, y)
                    ? corners.computeIfAbsent(gidAt(x, y), this::floorPointsOf)
                    : OptionalInt.empty();
            votes += points.isPresent() ? 1 : 0;
            floors += points.orElse(0) >> corner & 1;
        }
        return votes == 0 ? TileType.ROCK : 2 * floors > votes ? TileType.FLOOR : TileType.WALL;
    }

    private int gidAt(int column, int row) {
        return map.contains(column, row) ? layer.gids()[row * map.width + column] : 0;
    }

    private OptionalInt floorPointsOf(int gid) {
        return terrainsOf(gid).stream()
                .map(terrains -> terrains.floorPointsOf(numberOf(gid)))
                .filter(OptionalInt::isPresent)
                .findFirst()
                .orElse(OptionalInt.empty());
    }

    private TileType meaningOf(int gid) {
        Tileset.Tile tile = map.tileOf(gid, layer.element());
        if (MapObject.isKnown(tile.type())) {
            return MapObject.isDoor(tile.type()) ? TileType.DOOR : TileType.FLOOR;
        }
        Optional<TileType> between = betweenFloors(tile.type());
        // With one floor they lead nowhere, and are only scenery.
        if (between.isPresent() && map.floor.isPresent()) {
            return between.get();
        }
        if (gid != 0 && (named == TileType.DOOR || layer.isNamed("collisions?"))) {
            return named;
        }
        Optional<TileTerrain> flagged = TileTerrain.of(tile.properties());
        // That a tile is not solid does not make floor of a banner on a wall.
        Optional<TileTerrain> said = flagged.filter(TileTerrain.WALL::equals)
                .or(() -> TileTerrain.named(tile.type()))
                .or(() -> terrainsOf(gid).stream()
                        .flatMap(terrains -> terrains.terrainOf(numberOf(gid)).stream())
                        .findFirst())
                .or(() -> isLowest() || named != TileType.ROCK ? flagged : Optional.empty());
        return said.map(terrain -> typeOf(terrain, tile.type())).orElse(gid == 0 || isExport ? TileType.ROCK : named);
    }

    private boolean isLowest() {
        return map.layers.stream().filter(TmxMap.Layer::hasTiles).findFirst().equals(Optional.of(layer));
    }

    /** A global id as its own tileset numbers it, from 1. */
    private int numberOf(int gid) {
        return gid == 0
                ? 0
                : gid + 1 - map.tilesets.holding(gid, layer.element()).firstGid();
    }

    /** The Wang sets that may tell what a tile is. An empty place means something only in a layer that names its set. */
    private List<WangTerrains> terrainsOf(int gid) {
        if (gid != 0) {
            return terrainsOf(map.tilesets.holding(gid, layer.element()));
        }
        return map.tilesets.all().stream()
                .filter(this::hasNamedSet)
                .flatMap(entry -> terrainsOf(entry).stream())
                .collect(toReadOnlyList());
    }

    private boolean hasNamedSet(MapTilesets.Entry entry) {
        String name = TiledProperties.text(layer.properties(), WANG_SET);
        return isExport
                && entry.tileset().wangSets().stream()
                        .anyMatch(set -> set.name().equals(name));
    }

    private List<WangTerrains> terrainsOf(MapTilesets.Entry entry) {
        return terrainsByFirstGid.computeIfAbsent(entry.firstGid(), unused -> {
            List<WangChoice> choices = new ArrayList<>();
            if (hasNamedSet(entry)) {
                choices.add(new WangChoice(
                        TiledProperties.text(layer.properties(), WANG_SET), listed(WANG_FLOOR), listed(WANG_WALL)));
            }
            entry.tileset().wangSets().forEach(set -> choices.add(WangChoice.AUTOMATIC.withSet(set.name())));
            return choices.stream()
                    .flatMap(choice -> layer.element().blame(() -> WangTerrains.of(entry.tileset(), choice)).stream())
                    .filter(terrains -> !terrains.isGuess() || (!hasWallLayer && !isExport && isLowest()))
                    .sorted(Comparator.comparing(WangTerrains::isGuess))
                    .collect(toReadOnlyList());
        });
    }

    private List<String> listed(String property) {
        return TextLines.of(TiledProperties.text(layer.properties(), property)).collect(toReadOnlyList());
    }
}
