package dev.pcg.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.pcg.level.Side;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A search with a cost for turns, on gdx-ai. A cell has a node for each axis of arrival. It has the same estimate as
 * ours, and keeps its nodes and its finder from one search to the next.
 */
final class GdxSearch implements IndexedGraph<GdxSearch.Node> {
    private static final int NO_AXIS = 3;
    /** Breaks ties toward the goal, and is too small to cost a whole step. */
    private static final float EAGERNESS = 1.0005f;

    record Node(int index, int x, int y, int z, int axis) {}

    private record Step(Node from, Node to, float cost) implements Connection<Node> {
        @Override
        public float getCost() {
            return cost;
        }

        @Override
        public Node getFromNode() {
            return from;
        }

        @Override
        public Node getToNode() {
            return to;
        }
    }

    private final Block space;
    private final int turnCost;
    private final Node[] nodes;
    private final BitSet solid = new BitSet();
    private final Array<Connection<Node>> steps = new Array<>(Side.ALL.size());
    private final IndexedAStarPathFinder<Node> finder;
    private Node goal = new Node(0, 0, 0, 0, 0);

    GdxSearch(Block space, int turnCost) {
        this.space = space;
        this.turnCost = turnCost;
        nodes = new Node[NO_AXIS * space.volume()];
        Arrays.setAll(nodes, index -> nodeAt(index, space.cell(index / NO_AXIS), index % NO_AXIS));
        finder = new IndexedAStarPathFinder<>(this);
    }

    List<Cell> find(List<Block> obstacles, Cell from, Cell to) {
        solid.clear();
        obstacles.forEach(box -> box.forEachRowIn(space, solid::set));
        goal = nodes[NO_AXIS * space.indexOf(to.x(), to.y(), to.z())];
        DefaultGraphPath<Node> path = new DefaultGraphPath<>();
        finder.searchNodePath(nodeAt(nodes.length, from, NO_AXIS), goal, this::estimate, path);
        List<Cell> cells = new ArrayList<>(path.getCount());
        path.forEach(node -> cells.add(new Cell(node.x, node.y, node.z)));
        return cells;
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    /** The start is one more. */
    @Override
    public int getNodeCount() {
        return nodes.length + 1;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        steps.clear();
        for (int i = 0; i < Side.ALL.size(); i++) {
            Side side = Side.ALL.get(i);
            int x = node.x + side.along(0);
            int y = node.y + side.along(1);
            int z = node.z + side.along(2);
            int cell = space.indexOf(x, y, z);
            if (space.contains(x, y, z) && !solid.get(cell)) {
                Node next = NO_AXIS * cell == goal.index ? goal : nodes[NO_AXIS * cell + side.axis()];
                steps.add(new Step(node, next, node.axis == side.axis() || node.axis == NO_AXIS ? 1 : 1 + turnCost));
            }
        }
        return steps;
    }

    private float estimate(Node node, Node end) {
        int x = Math.abs(node.x - end.x);
        int y = Math.abs(node.y - end.y);
        int z = Math.abs(node.z - end.z);
        int turns = (node.axis == 0 ? 0 : Math.min(1, x))
                + (node.axis == 1 ? 0 : Math.min(1, y))
                + (node.axis == 2 ? 0 : Math.min(1, z));
        return EAGERNESS * (x + y + z + turnCost * (node.axis == NO_AXIS ? turns - 1 : turns));
    }

    private static Node nodeAt(int index, Cell cell, int axis) {
        return new Node(index, cell.x(), cell.y(), cell.z(), axis);
    }
}
