package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Laying out a plan, with a new seed each time. {@code benchmarks/run jmh PlanBenchmark -p plan=FILE} takes your own. */
@State(Scope.Thread)
public class PlanBenchmark {
    @Param("combat x3..5 (crypt +red), [red] boss")
    public String plan = "";

    private Recipe<DungeonLevel> recipe = Dungeon.recipe(0);
    private long seed;

    @Setup
    public void read() {
        recipe = RecipeFile.withText(recipe, Dungeon.PLAN, plan).check();
    }

    @Benchmark
    @Work("Laying out the plan `{plan}`")
    public Layout step() {
        return recipe.withSeed(++seed).generate().layout();
    }
}
