package dev.pcg.bench;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.Maze;
import dev.pcg.level.grid.maze.Prim;
import dev.pcg.level.grid.maze.RoomPlacer;
import dev.pcg.param.IntRange;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidgrid.mapping.GrowingTreeMazeGenerator;
import squidpony.squidmath.Coord;
import squidpony.squidmath.GWTRNG;

/** A bare maze by Prim's algorithm, beside SquidLib's. Ours is the step that grows every grid's corridors. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class PrimBenchmark {
    @Param({"32", "256", "2048"})
    public int side;

    private final Progress progress = new Progress(Listener.NONE);
    private Values<GridLevel> values;
    private Floorplan plan;
    private long seed;

    /** The pool of every place in SquidLib's maze, which its manual advises for large maps. */
    @State(Scope.Thread)
    public static class Pool {
        /** Its sizes count the walls between cells too. */
        int tiles;

        @Setup
        public void enlarge(PrimBenchmark maze) {
            tiles = 2 * maze.side + 1;
            Coord.expandPoolTo(tiles, tiles);
        }
    }

    /** The only rooms are the entrance and the exit, of one cell each. */
    @Setup
    public void prepare() {
        values = Grid.recipe(0)
                .preset("classic")
                .with(Grid.WIDTH, side)
                .with(Grid.HEIGHT, side)
                .with(Grid.ROOMS, 2)
                .with(Grid.ROOM_SIZE, IntRange.of(1))
                .values();
        plan = RoomPlacer.draw(values, new Rng(1));
    }

    @Benchmark
    @Work(
            value = "Prim's maze, {side}×{side} cells",
            peer = "SquidLib 3.0.6",
            goals = {20, 30, 50})
    public byte[] ours() {
        Maze maze = new Maze(plan, values, progress);
        new Prim(maze, 0, new Rng(++seed), progress).grow();
        return maze.cells();
    }

    @Benchmark
    public char[][] peer(Pool pool) {
        GrowingTreeMazeGenerator maze = new GrowingTreeMazeGenerator(pool.tiles, pool.tiles, new GWTRNG(++seed));
        return maze.generate(maze.random);
    }
}
