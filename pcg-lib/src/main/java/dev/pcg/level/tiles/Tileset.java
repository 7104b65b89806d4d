package dev.pcg.level.tiles;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.plan.Orientation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a Tiled tileset says of its tiles.
 *
 * @param tileCount one more than the highest id
 * @param tiles by id, those of which it says anything
 * @param orientations the ways in which a tile of a Wang set may be laid
 * @param prefersUpright whether a tile is turned only where no upright one fits
 */
public record Tileset(
        String name,
        int tileWidth,
        int tileHeight,
        int tileCount,
        Map<Integer, Tile> tiles,
        List<WangSet> wangSets,
        List<Orientation> orientations,
        boolean prefersUpright) {
    /**
     * One tile.
     *
     * @param type its class, such as {@code wall} or {@code chest}; empty if it has none
     * @param probability its share among the tiles that fit; at 0 it is never picked
     */
    public record Tile(String type, double probability, CustomProperties properties) {
        public static final Tile PLAIN = new Tile("", 1, CustomProperties.NONE);
    }

    public Tileset {
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
        wangSets = List.copyOf(wangSets);
        orientations = List.copyOf(orientations);
    }

    public Tile tile(int id) {
        return tiles.getOrDefault(id, Tile.PLAIN);
    }

    /** The ids of the tiles of a class, whatever its capitals. */
    public List<Integer> tilesOf(String type) {
        List<Integer> ids = new ArrayList<>();
        tiles.forEach((id, tile) -> {
            if (tile.type().equalsIgnoreCase(type)) {
                ids.add(id);
            }
        });
        return Collections.unmodifiableList(ids);
    }
}
