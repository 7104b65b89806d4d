package dev.pcg.level.grid.station;

import dev.pcg.level.Side;
import dev.pcg.level.base.OpenCellGraph;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.grid.maze.Zones;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.joml.Vector3fc;

/** A grid's navigation graph: a node for each open cell, in order, and an edge for each opening. */
final class CellGraph extends OpenCellGraph {
    private final GridLevel level;
    private final GridSize size;
    private final Zones zones;

    CellGraph(GridLevel level, GridSize size, Zones zones) {
        super(size.cells(), cell -> level.openings(cell) != 0);
        this.level = level;
        this.size = size;
        this.zones = zones;
    }

    @Override
    public Vector3fc position(int node) {
        return level.centre(cellOf(node));
    }

    @Override
    public List<Edge> edges(int node) {
        int cell = cellOf(node);
        List<Edge> edges = new ArrayList<>();
        for (Side side : Side.ALL) {
            if (level.opens(cell, side)) {
                int next = cell + size.offset(side);
                edges.add(new Edge(
                        nodeOf(next),
                        side.axis() == 1 ? level.layerHeight() : level.cellSize(),
                        zones.lockBetween(cell, next)));
            }
        }
        return edges;
    }

    @Override
    public OptionalInt nodeNear(Vector3fc point) {
        return level.isWall(point)
                ? OptionalInt.empty()
                : OptionalInt.of(nodeOf(level.cellAt(point).orElseThrow()));
    }
}
