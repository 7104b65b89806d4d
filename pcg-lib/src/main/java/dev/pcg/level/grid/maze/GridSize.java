package dev.pcg.level.grid.maze;

import dev.pcg.level.Side;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.param.Values;

/** The numbering of a grid's cells. As a {@link Cell}, y is the layer. */
public record GridSize(int width, int height, int layers) {
    public static GridSize of(Values<GridLevel> values) {
        return new GridSize(values.get(Grid.WIDTH), values.get(Grid.HEIGHT), values.get(Grid.LAYERS));
    }

    public int area() {
        return width * height;
    }

    public int cells() {
        return area() * layers;
    }

    public int index(int x, int layer, int z) {
        return (layer * height + z) * width + x;
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y(), cell.z());
    }

    public Cell cell(int index) {
        int row = index / width;
        int layer = row < height ? 0 : row / height;
        return new Cell(index - row * width, layer, row - layer * height);
    }

    public boolean contains(int x, int layer, int z) {
        return x >= 0 && x < width && z >= 0 && z < height && layer >= 0 && layer < layers;
    }

    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y(), cell.z());
    }

    /** What a step adds to an index. */
    public int offset(Side side) {
        return side.sign() * (side.axis() == 0 ? 1 : side.axis() == 2 ? width : area());
    }

    /** The offsets by the number of a side's bit, for loops over a cell's openings. */
    public int[] offsets() {
        return new int[] {-width, 1, width, -1, area(), -area()};
    }

    Block layer(int layer) {
        return new Block(0, layer, 0, width, layer + 1, height);
    }

    @Override
    public String toString() {
        return width + "x" + height + (layers == 1 ? "" : "x" + layers);
    }
}
