package dev.pcg.level.grid.station;

import dev.pcg.data.DataWriter;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.Tile;
import dev.pcg.level.grid.TileKind;

/** The stored form of what only grids have. */
final class GridFields {
    private GridFields() {}

    static void write(GridLevel level, DataWriter out) {
        out.name("width")
                .value(level.width())
                .name("height")
                .value(level.height())
                .name("layers")
                .value(level.layers());
        out.name("layerHeight").value(level.layerHeight());
        out.name("cells").bytes(level.cells());
        out.name("tileKinds").beginList();
        for (int openings = 0; openings < 16; openings++) {
            out.beginObject().name("kind").constant(TileKind.of(openings));
            out.name("rotation").value(TileKind.rotationOf(openings)).endObject();
        }
        out.endList();
        if (!level.recipe().get(Grid.TILE_SET).isEmpty()) {
            out.name("tiles").beginList();
            for (int cell = 0, count = level.cells().remaining(); cell < count; cell++) {
                level.tile(cell).ifPresent(tile -> writeTile(tile, out));
            }
            out.endList();
        }
    }

    private static void writeTile(Tile tile, DataWriter out) {
        out.beginObject().name("cell").value(tile.cell()).name("kind").constant(tile.kind());
        out.name("rotation").value(tile.rotation()).name("position").point(tile.position());
        out.name("prefab")
                .value(tile.prefab())
                .name("prefabRotation")
                .value(tile.prefabRotation())
                .endObject();
    }
}
