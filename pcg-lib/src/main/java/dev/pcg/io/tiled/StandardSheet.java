package dev.pcg.io.tiled;

import dev.pcg.internal.Lazy;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.CompanionPng;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.Tileset;
import dev.pcg.level.tiles.WangChoice;
import dev.pcg.level.tiles.WangSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The library's own tiles at one size: their picture, and the tileset that a map holds for it. */
final class StandardSheet {
    /** Templates of larger tiles need a tileset of the user's. */
    static final int LARGEST_TILE = 256;

    private static final int MOST_BYTES = 1 << 26;
    /** How Tiled marks wall and floor when the Wang set is edited. */
    private static final List<String> MARKS = List.of("#ff0000", "#00ff00");

    final Autotiler tiler;

    private final StandardTiles tiles;
    private final int tileWidth;
    private final int tileHeight;
    private final Lazy<byte[]> png = new Lazy<>(this::paint);
    private final Element definition;

    StandardSheet(StandardTiles tiles, int tileWidth, int tileHeight) {
        this.tiles = tiles;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        tiler = Autotiler.of(tiles.tileset(), WangChoice.AUTOMATIC);
        definition = describe(tiler.tileset());
    }

    /** The same tiles, stretched to those of a template's map. */
    StandardSheet sizedAs(TmxMap map) {
        boolean isSame = map.tileWidth == tileWidth && map.tileHeight == tileHeight;
        return isSame || Math.max(map.tileWidth, map.tileHeight) > LARGEST_TILE
                ? this
                : new StandardSheet(tiles, map.tileWidth, map.tileHeight);
    }

    /**
     * Writes the picture, and gives the style that shows it. Any other picture that is there is the user's art, which
     * stays if it has the size of the whole tileset or of its first rows.
     */
    MapStyle write(Companion picture, StagedFiles files) throws IOException {
        Optional<byte[]> other = files.replacedBy(picture, MOST_BYTES).filter(bytes -> !CompanionPng.isUnedited(bytes));
        if (other.isEmpty()) {
            CompanionPng.write(png.get(), picture, files);
            return showing(picture.file());
        }
        return Stream.of(tiles, StandardTiles.FIRST_ROWS)
                .filter(part -> CompanionPng.hasSize(other.get(), width(), tileHeight * part.rows()))
                .findFirst()
                .map(part -> part == tiles ? this : new StandardSheet(part, tileWidth, tileHeight))
                .orElseThrow(picture::inTheWay)
                .showing(picture.file());
    }

    private MapStyle showing(Path picture) {
        Element tileset = definition.copy();
        tileset.first("image").orElseThrow().set("source", FileLinks.text(picture));
        return new MapStyle(new MapTilesets.Entry(1, tileset, tileset, tiler.tileset()), tiler);
    }

    private int width() {
        return tileWidth * StandardTiles.COLUMNS;
    }

    private byte[] paint() {
        int[] pixels = tiles.pixels();
        int size = StandardTiles.SIZE;
        return CompanionPng.encode(
                width(),
                tileHeight * tiles.rows(),
                (x, y) -> pixels[y * size / tileHeight * size * StandardTiles.COLUMNS + x * size / tileWidth]);
    }

    private Element describe(Tileset tileset) {
        Element root = new Element("tileset")
                .set("name", tileset.name())
                .set("tilewidth", tileWidth)
                .set("tileheight", tileHeight)
                .set("tilecount", tileset.tileCount())
                .set("columns", StandardTiles.COLUMNS)
                .add(new Element("image")
                        .set("source", "")
                        .set("width", width())
                        .set("height", tileHeight * tiles.rows()));
        tileset.tiles().forEach((id, tile) -> {
            Element element = new Element("tile").set("id", id).set("type", tile.type());
            if (tile.probability() != 1) {
                element.set("probability", tile.probability());
            }
            TiledProperties.addCustom(element, tile.properties(), List.of());
            root.add(element);
        });
        tileset.wangSets().forEach(set -> root.add(new Element("wangsets").add(describe(set))));
        return root;
    }

    private static Element describe(WangSet set) {
        Element root = new Element("wangset")
                .set("name", set.name())
                .set("type", "mixed")
                .set("tile", -1);
        for (int i = 0; i < set.colours().size(); i++) {
            root.add(new Element("wangcolor")
                    .set("name", set.colours().get(i).name())
                    .set("color", MARKS.get(i))
                    .set("tile", -1)
                    .set("probability", 1));
        }
        set.wangIds()
                .forEach((tile, wangId) ->
                        root.add(new Element("wangtile").set("tileid", tile).set("wangid", WangSet.format(wangId))));
        return root;
    }
}
