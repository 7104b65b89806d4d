package dev.pcg.bench;

import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.Recipe;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import squidpony.squidgrid.mapping.DungeonGenerator;
import squidpony.squidmath.GWTRNG;

/** A whole dungeon as a 2D game takes it, beside SquidLib's. Ours has a key and spawns, and theirs has not. */
@State(Scope.Thread)
public class DungeonBenchmark {
    private static final int SIDE = 81;
    /** With so many rooms, a default dungeon has on average as many tiles as the peer's, or a few more. */
    private static final int ROOMS = 23;

    private static final int PERCENT_OF_DOORWAYS = 50;

    private final Recipe<DungeonLevel> recipe = Dungeon.recipe(0).with(Dungeon.ROOMS, ROOMS);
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
        return new DungeonGenerator(SIDE, SIDE, new GWTRNG(++seed)).addDoors(PERCENT_OF_DOORWAYS, true).generate();
    }
}
