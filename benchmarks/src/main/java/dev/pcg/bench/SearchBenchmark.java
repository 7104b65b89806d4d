package dev.pcg.bench;

import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.level.volume.carve.Block;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.PathGrid;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The search that digs every tunnel, beside gdx-ai's. As for each tunnel, both mark the obstacles afresh and pay the
 * default cost for a turn. They cross between opposite corners.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class SearchBenchmark {
    private static final int BOXES = 120;
    private static final int TURN_COST = Tunnels.TURN_COST.defaultValue();

    @Param({"open", "detour"})
    public String layout;

    @Param({"32", "64"})
    public int side;

    private final PathGrid grid = new PathGrid(TURN_COST);
    private Block space;
    private List<Block> obstacles;
    private GdxSearch gdx;
    private int trip;

    @Setup
    public void prepare() {
        space = new Block(0, 0, 0, side, side, side);
        obstacles = obstacles();
        gdx = new GdxSearch(space, TURN_COST);
        int cost = costOf(ours());
        trip--;
        if (cost < 0 || cost != costOf(peer())) {
            throw new IllegalStateException("the two searches disagree");
        }
    }

    @Benchmark
    @Work(
            value = "3D A*, {side}³ cells, {layout}",
            peer = "gdx-ai 1.8.2",
            goals = {10, 10, 10, 10})
    public List<Cell> ours() {
        grid.reset(space);
        obstacles.forEach(grid::block);
        return grid.find(corner(++trip), corner(~trip));
    }

    @Benchmark
    public List<Cell> peer() {
        return gdx.find(obstacles, corner(++trip), corner(~trip));
    }

    private static int costOf(List<Cell> path) {
        int cost = path.size() - 1;
        for (int i = 2; i < path.size(); i++) {
            cost += path.get(i).reachTo(path.get(i - 2)) == 1 ? TURN_COST : 0;
        }
        return cost;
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

    /** With walls, only the corners from which they force a detour. */
    private Cell corner(int number) {
        int y = layout.equals("detour") ? ~number : number >> 2;
        return new Cell((number & 1) * (side - 1), (y & 1) * (side - 1), ((number >> 1) & 1) * (side - 1));
    }
}
