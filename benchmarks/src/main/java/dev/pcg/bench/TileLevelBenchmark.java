package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.grid.TileLevel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import squidpony.squidgrid.mapping.DungeonGenerator;
import squidpony.squidmath.GWTRNG;

/** A whole level as a 2D game takes it, beside SquidLib's. Ours have keys, spawns and a route, and theirs has not. */
@State(Scope.Thread)
public class TileLevelBenchmark {
    private static final int SIDE = 81;
    /** With so many rooms, a default dungeon has on average as many tiles as the peer's, or a few more. */
    private static final int ROOMS = 27;

    private static final int PERCENT_OF_DOORWAYS = 15;
    private static final String PEER = "SquidLib 3.0.6";

    /** Walls have tiles of their own. */
    private final Recipe<GridLevel> grid =
            Grid.recipe(0).with(Grid.WIDTH, SIDE / 2).with(Grid.HEIGHT, SIDE / 2);

    private final Recipe<DungeonLevel> dungeon = Dungeon.recipe(0).with(Dungeon.ROOMS, ROOMS);
    /** Doors two tiles wide would make it ten times slower. */
    private final DungeonGenerator squid =
            new DungeonGenerator(SIDE, SIDE, new GWTRNG(1)).addDoors(PERCENT_OF_DOORWAYS, false);

    private long seed;

    @Benchmark
    @Work(value = "A `grid` of 81×81 tiles, with doors, spawns, route and tile map", peer = PEER, goals = 5)
    public void oursGrid(Blackhole used) {
        use(grid.withSeed(++seed).generate(), used);
    }

    @Benchmark
    public char[][] peerGrid() {
        return squid.generate();
    }

    @Benchmark
    @Work(value = "A `dungeon` of as many tiles, with the same", peer = PEER, goals = 2)
    public void oursDungeon(Blackhole used) {
        use(dungeon.withSeed(++seed).generate(), used);
    }

    @Benchmark
    public char[][] peerDungeon() {
        return squid.generate();
    }

    private static void use(TileLevel level, Blackhole used) {
        used.consume(level.doors());
        used.consume(level.spawns());
        used.consume(level.route());
        used.consume(level.tileMap(0).walls());
    }
}
