package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidgrid.mapping.GrowingTreeMazeGenerator;
import squidpony.squidmath.Coord;
import squidpony.squidmath.GWTRNG;

/** A whole classic level of five rooms from its recipe, beside SquidLib's bare maze of as many cells. */
@State(Scope.Thread)
public class PrimBenchmark {
    @Param({"32", "256", "2048"})
    public int side;

    private Recipe<GridLevel> recipe = Grid.recipe(0);
    private long seed;

    @Setup
    public void prepare() {
        recipe = recipe.preset("classic")
                .with(Grid.WIDTH, side)
                .with(Grid.HEIGHT, side)
                .with(Grid.ROOMS, 5);
        // SquidLib's advice for large maps, as far as the pool is of a sensible size.
        Coord.expandPoolTo(513, 513);
    }

    @Benchmark
    @Work(
            value = "Prim's, {side}² cells",
            peer = "SquidLib 3.0.6",
            goals = {10, 20, 50})
    public GridLevel ours() {
        return recipe.withSeed(++seed).generate();
    }

    /** Its sizes count the walls between cells too. */
    @Benchmark
    public char[][] peer() {
        GrowingTreeMazeGenerator maze = new GrowingTreeMazeGenerator(2 * side + 1, 2 * side + 1, new GWTRNG(++seed));
        return maze.generate(maze.random);
    }
}
