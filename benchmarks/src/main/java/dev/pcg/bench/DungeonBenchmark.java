package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import squidpony.squidgrid.mapping.DungeonGenerator;
import squidpony.squidmath.GWTRNG;

/** A whole dungeon as a 2D game takes it, beside SquidLib's. Ours has keys and spawns, and theirs has not. */
@State(Scope.Thread)
public class DungeonBenchmark {
    private static final int SIDE = 81;
    /** With so many rooms, a default dungeon has on average as many tiles as the peer's, or a few more. */
    private static final int ROOMS = 27;

    private static final int PERCENT_OF_DOORWAYS = 15;

    private final Recipe<DungeonLevel> recipe = Dungeon.recipe(0).with(Dungeon.ROOMS, ROOMS);
    /** Doors two tiles wide would make it ten times slower. */
    private final DungeonGenerator squid =
            new DungeonGenerator(SIDE, SIDE, new GWTRNG(1)).addDoors(PERCENT_OF_DOORWAYS, false);

    private long seed;

    @Benchmark
    @Work(value = "A dungeon of 81² tiles, with doors, spawns, route and tile map", peer = "SquidLib 3.0.6", goals = 2)
    public void ours(Blackhole used) {
        DungeonLevel level = recipe.withSeed(++seed).generate();
        used.consume(level.doors());
        used.consume(level.spawns());
        used.consume(level.route());
        used.consume(level.tileMap(0).walls());
    }

    @Benchmark
    public char[][] peer() {
        return squid.generate();
    }
}
