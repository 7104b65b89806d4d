package dev.pcg.io.tiled;

import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.Tileset;
import dev.pcg.level.tiles.WangChoice;
import java.nio.file.Path;

/** The tileset that draws a map's walls and floors, and what picks its tiles. */
record MapStyle(MapTilesets.Entry entry, Autotiler tiler) {
    static MapStyle read(Path tsx, WangChoice choice) {
        Element definition = FileLinks.read(tsx, "tileset", new XmlAllowance());
        Tileset tileset = TsxReader.read(definition);
        Element reference = new Element("tileset").set("source", FileLinks.text(tsx));
        return new MapStyle(
                new MapTilesets.Entry(1, reference, definition, tileset),
                definition.blame(() -> Autotiler.of(tileset, choice)));
    }

    int tileWidth() {
        return entry.definition().whole("tilewidth", 1, TsxReader.LARGEST_TILE);
    }

    int tileHeight() {
        return entry.definition().whole("tileheight", 1, TsxReader.LARGEST_TILE);
    }
}
