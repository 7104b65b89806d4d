package dev.pcg.level.dungeon.built;

import dev.pcg.level.LinkKind;
import dev.pcg.level.NavGraph;
import dev.pcg.level.Side;
import dev.pcg.level.carve.Cavity;
import dev.pcg.level.carve.Cell;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Vector2ic;
import org.joml.Vector3fc;

/** A layout's navigation graph: a node for each open tile, in order, and an edge to each open neighbour. */
public final class TileGraph implements NavGraph {
    private final Layout layout;
    private final TileCavity cavity;
    private final float tileSize;
    private final int[] open;

    public TileGraph(Layout layout, TileCavity cavity, float tileSize) {
        this.layout = layout;
        this.cavity = cavity;
        this.tileSize = tileSize;
        open = IntStream.range(0, layout.width() * layout.height())
                .filter(tile ->
                        layout.at(tile % layout.width(), tile / layout.width()).isOpen())
                .toArray();
    }

    @Override
    public int nodeCount() {
        return open.length;
    }

    @Override
    public Vector3fc position(int node) {
        return cavity.centre(cavity.core(open[node] % layout.width(), open[node] / layout.width()));
    }

    /** A door's lock is on both edges that lead into it. */
    @Override
    public List<Edge> edges(int node) {
        List<Edge> edges = new ArrayList<>();
        for (Side side : Side.COMPASS) {
            int x = open[node] % layout.width() + side.along(0);
            int y = open[node] / layout.width() + side.along(2);
            Doorway door = layout.doorwayAt(x, y)
                    .filter(found -> found.facing().axis() == side.axis())
                    .orElse(null);
            DoorType type = door == null ? DoorType.PLAIN : door.type();
            boolean fromBehind = door != null && side == door.facing();
            if (layout.at(x, y).isOpen() && !(fromBehind && type.kind() == LinkKind.ONE_WAY)) {
                LinkKind kind = fromBehind && type.kind() == LinkKind.SHORTCUT ? LinkKind.DOOR : type.kind();
                edges.add(new Edge(Arrays.binarySearch(open, y * layout.width() + x), tileSize, type.key(), kind));
            }
        }
        return edges;
    }

    @Override
    public OptionalInt nodeNear(Vector3fc point) {
        Cell cell = cavity.cellAt(point);
        Vector2ic tile = cavity.tileOf(cell);
        return cavity.labelAt(cell) == Cavity.ROCK
                ? OptionalInt.empty()
                : OptionalInt.of(Arrays.binarySearch(open, tile.y() * layout.width() + tile.x()));
    }
}
