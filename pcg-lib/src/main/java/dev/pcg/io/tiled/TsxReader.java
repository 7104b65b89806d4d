package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.tiles.Tileset;
import dev.pcg.level.tiles.WangSet;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a {@code tileset} element. */
final class TsxReader {
    static final int LARGEST_TILE = 1 << 14;
    private static final int MOST_TILES = 1 << 20;
    private static final int MOST_SETS = 256;
    /** The points of a Wang id that the four corners of an older terrain are, in their order. */
    private static final int[] TERRAIN_CORNERS = {7, 1, 5, 3};

    private TsxReader() {}

    static Tileset read(Element tileset) {
        int width = tileset.whole("tilewidth", 1, LARGEST_TILE);
        int height = tileset.whole("tileheight", 1, LARGEST_TILE);
        SortedMap<Integer, Tileset.Tile> tiles = new TreeMap<>();
        for (Element tile : tileset.all("tile")) {
            tiles.put(
                    tile.whole("id", 0, MOST_TILES - 1),
                    new Tileset.Tile(tile.type(), probabilityOf(tile), TiledProperties.read(tile)));
        }
        // A collection of pictures may have gaps in its ids.
        int count = Math.max(countOf(tileset, width, height), tiles.isEmpty() ? 0 : tiles.lastKey() + 1);
        List<WangSet> sets = new ArrayList<>();
        if (tileset.within("wangsets", "wangset").size() > MOST_SETS) {
            throw tileset.error("a tileset may have " + MOST_SETS + " Wang sets");
        }
        for (Element set : tileset.within("wangsets", "wangset")) {
            if (set.first("wangcornercolor")
                    .or(() -> set.first("wangedgecolor"))
                    .isEmpty()) {
                sets.add(readWangSet(set, count));
            }
        }
        tileset.first("terraintypes").ifPresent(types -> sets.add(readTerrains(tileset, types)));
        Element allowed = tileset.first("transformations").orElseGet(() -> new Element("transformations"));
        return new Tileset(
                tileset.get("name"),
                width,
                height,
                count,
                tiles,
                sets,
                Orientation.ALL.stream()
                        .filter(way -> allows(allowed, way) && (width == height || !way.swaps()))
                        .collect(toReadOnlyList()),
                allowed.number("preferuntransformed", 0) != 0);
    }

    private static int countOf(Element tileset, int width, int height) {
        if (tileset.has("tilecount")) {
            return tileset.whole("tilecount", 0, MOST_TILES);
        }
        Element image = tileset.first("image").orElse(tileset);
        double spacing = Math.max(0, tileset.number("spacing", 0));
        double spare = spacing - tileset.number("margin", 0);
        double columns = Math.floor((image.number("width", 0) + spare) / (width + spacing));
        double rows = Math.floor((image.number("height", 0) + spare) / (height + spacing));
        return columns * rows > 0 ? (int) Math.min(MOST_TILES, columns * rows) : MOST_TILES;
    }

    private static boolean allows(Element allowed, Orientation way) {
        boolean horizontal = allowed.number("hflip", 0) != 0;
        boolean vertical = allowed.number("vflip", 0) != 0;
        return allowed.number("rotate", 0) != 0
                ? !way.isMirrored() || horizontal || vertical
                : !way.swaps() && (horizontal || !way.flipsX()) && (vertical || !way.flipsY());
    }

    private static WangSet readWangSet(Element set, int tileCount) {
        List<WangSet.Colour> colours = coloursOf(set, "wangcolor");
        // Tiled keeps the labels of the points that a set's type no longer uses.
        long used = set.get("type").equals("corner")
                ? WangSet.CORNERS
                : set.get("type").equals("edge") ? WangSet.EDGES : WangSet.CORNERS | WangSet.EDGES;
        SortedMap<Integer, Long> wangIds = new TreeMap<>();
        for (Element tile : set.all("wangtile")) {
            String[] points = tile.get("wangid").split(",", -1);
            if (points.length != WangSet.POINTS) {
                throw tile.error("a wangid is eight numbers with commas, not " + Names.quote(tile.get("wangid")));
            }
            long wangId = 0;
            for (int point = 0; point < WangSet.POINTS; point++) {
                wangId = WangSet.withColour(wangId, point, colourOf(tile, points[point], 0, colours.size()));
            }
            // Labels outlive their tiles when a picture shrinks.
            int id = tile.whole("tileid", 0, MOST_TILES - 1);
            if ((wangId & used) != 0 && id < tileCount) {
                wangIds.put(id, wangId & used);
            }
        }
        return new WangSet(Names.plain(set.get("name")), colours, wangIds);
    }

    /** Before Tiled 1.5, a tileset had one set of terrains, on the corners of its tiles. */
    private static WangSet readTerrains(Element tileset, Element types) {
        List<WangSet.Colour> colours = coloursOf(types, "terrain");
        SortedMap<Integer, Long> wangIds = new TreeMap<>();
        for (Element tile : tileset.all("tile")) {
            String[] corners = tile.get("terrain").split(",", -1);
            long wangId = 0;
            for (int i = 0; i < Math.min(corners.length, TERRAIN_CORNERS.length); i++) {
                int colour = corners[i].isEmpty() ? 0 : colourOf(tile, corners[i], 1, colours.size());
                wangId = WangSet.withColour(wangId, TERRAIN_CORNERS[i], colour);
            }
            if (wangId != 0) {
                wangIds.put(tile.whole("id", 0, MOST_TILES - 1), wangId);
            }
        }
        return new WangSet("Terrains", colours, wangIds);
    }

    private static List<WangSet.Colour> coloursOf(Element set, String childName) {
        if (set.all(childName).size() > WangSet.MOST_COLOURS) {
            throw set.error("a Wang set may have " + WangSet.MOST_COLOURS + " colours");
        }
        return set.all(childName).stream()
                .map(colour -> new WangSet.Colour(
                        Names.plain(colour.get("name")), probabilityOf(colour), TiledProperties.read(colour)))
                .collect(toReadOnlyList());
    }

    private static int colourOf(Element tile, String digits, int added, int colours) {
        double colour = tile.toNumber("a colour", digits, WangSet.MOST_COLOURS) + added;
        if (colour < 0 || colour > colours || colour != Math.rint(colour)) {
            throw tile.error("there is no colour " + Names.quote(digits) + "; the set has " + colours);
        }
        return (int) colour;
    }

    private static double probabilityOf(Element element) {
        if (element.number("probability", 1) < 0) {
            throw element.error("a probability cannot be below 0");
        }
        return element.number("probability", 1);
    }
}
