package dev.pcg.level.grid.maze;

import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.volume.carve.Ruler;
import dev.pcg.param.Values;

/**
 * The measures of one cell, in metres.
 *
 * @param wallShare the share of a cell's width that the walls between corridors take
 */
public record CellShape(double size, double wallShare, double layerHeight) {
    private static final double CORRIDOR_SHARE_OF_LAYER = 0.5;
    private static final double ROOM_SHARE_OF_LAYER = 0.8;

    public static CellShape of(Values<GridLevel> values) {
        return new CellShape(values.get(Grid.CELL_SIZE), values.get(Grid.WALL_SHARE), values.get(Grid.LAYER_HEIGHT));
    }

    public float corridorWidth() {
        return (float) (size * (1 - wallShare));
    }

    public float corridorHeight() {
        return (float) (layerHeight * CORRIDOR_SHARE_OF_LAYER);
    }

    public float narrowest() {
        return Math.min(corridorWidth(), corridorHeight());
    }

    /** Two lattice cells to a grid cell: its core, then the wall or doorway after it. */
    Ruler across() {
        return new Ruler(size, wallShare / 2, 1 - wallShare / 2);
    }

    /** Three lattice cells to a layer: corridors, the headroom of rooms, and the slab above. */
    Ruler upward() {
        return new Ruler(layerHeight, 0, CORRIDOR_SHARE_OF_LAYER, ROOM_SHARE_OF_LAYER);
    }
}
