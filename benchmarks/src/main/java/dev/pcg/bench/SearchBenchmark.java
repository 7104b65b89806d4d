package dev.pcg.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PathGrid;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The search that digs every tunnel, beside gdx-ai's. Both get a ready grid, and cross it between opposite corners. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class SearchBenchmark {
    private static final int BOXES = 120;
    private static final int CORNERS = 8;

    @Param({"open", "detour"})
    public String layout;

    @Param({"64", "128"})
    public int side;

    private record Node(int index, int x, int y, int z, Array<Connection<Node>> connections) {}

    private Block space;
    private PathGrid grid;
    private Node[] nodes;
    private IndexedAStarPathFinder<Node> finder;
    private int trip;

    @Setup
    public void prepare() {
        space = new Block(0, 0, 0, side, side, side);
        grid = new PathGrid(space, 0);
        BitSet solid = new BitSet();
        for (Block box : obstacles()) {
            grid.block(box);
            box.forEachRowIn(space, solid::set);
        }
        buildGraph(solid);
        for (int i = 0; i < CORNERS; i++) {
            int length = ours().size();
            trip--;
            if (length == 0 || length != peer().getCount()) {
                throw new IllegalStateException("the two searches disagree");
            }
        }
    }

    @Benchmark
    @Work(
            value = "3D A*, {side}³, 120 boxes, {layout}",
            peer = "gdx-ai 1.8.2",
            goals = {5, 5, 10, 10})
    public List<Cell> ours() {
        return grid.find(corner(++trip), corner(~trip));
    }

    @Benchmark
    public DefaultGraphPath<?> peer() {
        DefaultGraphPath<Node> path = new DefaultGraphPath<>();
        finder.searchNodePath(
                node(corner(++trip)),
                node(corner(~trip)),
                (a, b) -> 1.001f * (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z)),
                path);
        return path;
    }

    private List<Block> obstacles() {
        Rng rng = new Rng(7);
        List<Block> boxes = new ArrayList<>();
        for (int i = 0; i < BOXES; i++) {
            int[] size = IntStream.range(0, 3)
                    .map(axis -> rng.between(side / 16, side / 6))
                    .toArray();
            int[] at = IntStream.of(size)
                    .map(length -> rng.between(1, side - 1 - length))
                    .toArray();
            boxes.add(Block.sized(new Cell(at[0], at[1], at[2]), size[0], size[1], size[2]));
        }
        if (layout.equals("detour")) {
            // Two walls with their gaps at opposite edges, so that every trip must zigzag.
            boxes.add(new Block(side / 3, 2, 0, side / 3 + 1, side, side));
            boxes.add(new Block(2 * side / 3, 0, 0, 2 * side / 3 + 1, side - 2, side));
        }
        return boxes;
    }

    private void buildGraph(BitSet solid) {
        nodes = new Node[space.volume()];
        Arrays.setAll(
                nodes,
                i -> new Node(
                        i, space.cell(i).x(), space.cell(i).y(), space.cell(i).z(), new Array<>(6)));
        for (Node node : nodes) {
            for (Side way : Side.ALL) {
                Cell next = space.cell(node.index).step(way);
                if (space.contains(next) && !solid.get(node(next).index)) {
                    node.connections.add(new DefaultConnection<>(node, node(next)));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(new IndexedGraph<Node>() {
            @Override
            public int getIndex(Node node) {
                return node.index;
            }

            @Override
            public int getNodeCount() {
                return nodes.length;
            }

            @Override
            public Array<Connection<Node>> getConnections(Node node) {
                return node.connections;
            }
        });
    }

    /** With walls, only the corners from which they force a detour. */
    private Cell corner(int number) {
        int y = layout.equals("detour") ? ~number : number >> 2;
        return new Cell((number & 1) * (side - 1), (y & 1) * (side - 1), ((number >> 1) & 1) * (side - 1));
    }

    private Node node(Cell cell) {
        return nodes[space.indexOf(cell.x(), cell.y(), cell.z())];
    }
}
