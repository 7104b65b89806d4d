package dev.pcg.level.dungeon.built;

import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.base.OpenCellGraph;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** A layout's navigation graph: a node for each tile that one can stand on, in order, and an edge to each neighbour. */
public final class TileGraph extends OpenCellGraph {
    private final Layout layout;
    private final TileCavity cavity;
    private final Flyway flyway;

    public TileGraph(Layout layout, TileCavity cavity, Flyway flyway) {
        super(layout.width() * layout.height() * layout.floors(), index -> canStandOn(layout, tile(layout, index)));
        this.layout = layout;
        this.cavity = cavity;
        this.flyway = flyway;
    }

    @Override
    public Vector3fc position(int node) {
        return flyway.above(tile(layout, cellOf(node)));
    }

    /** A door's lock is on both edges that lead into it. */
    @Override
    public List<Edge> edges(int node) {
        Vector3fc position = position(node);
        List<Edge> edges = new ArrayList<>();
        for (Side side : Side.COMPASS) {
            Vector3ic next = Trails.next(layout, tile(layout, cellOf(node)), side);
            if (next == null) {
                continue;
            }
            Doorway door = layout.doorwayAt(next.x(), next.z(), next.y())
                    .filter(found -> found.facing().axis() == side.axis())
                    .orElse(null);
            DoorType type = door == null ? DoorType.PLAIN : door.type();
            boolean fromBehind = door != null && side == door.facing();
            if (!fromBehind || type.kind() != LinkKind.ONE_WAY) {
                LinkKind kind = fromBehind && type.kind() == LinkKind.SHORTCUT ? LinkKind.DOOR : type.kind();
                edges.add(new Edge(
                        nodeOf(next), (float) Vectors.distance(position, flyway.above(next)), type.key(), kind));
            }
        }
        return edges;
    }

    @Override
    public OptionalInt nodeNear(Vector3fc point) {
        return cavity.labelAt(cavity.cellAt(point)) == Cavity.ROCK
                ? OptionalInt.empty()
                : OptionalInt.of(nodeOf(cavity.tileUnder(point)));
    }

    private int nodeOf(Vector3ic tile) {
        return nodeOf((tile.y() * layout.height() + tile.z()) * layout.width() + tile.x());
    }

    private static boolean canStandOn(Layout layout, Vector3ic tile) {
        TileType type = layout.at(tile.x(), tile.z(), tile.y());
        return type.isOpen() && type != TileType.STAIRS_DOWN;
    }

    private static Vector3ic tile(Layout layout, int index) {
        int row = index / layout.width();
        return new Vector3i(index % layout.width(), row / layout.height(), row % layout.height());
    }
}
