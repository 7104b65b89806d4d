package dev.pcg.level.grid;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.Locksmith;
import dev.pcg.level.grid.maze.LoopCarver;
import dev.pcg.level.grid.maze.Maze;
import dev.pcg.level.grid.maze.Prim;
import dev.pcg.level.grid.maze.Pruner;
import dev.pcg.level.grid.maze.RoomDoorways;
import dev.pcg.level.grid.maze.RoomOpener;
import dev.pcg.level.grid.maze.RoomPlacer;
import dev.pcg.level.grid.maze.Zones;
import dev.pcg.level.grid.station.Station;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.level.volume.carve.Locks;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import dev.pcg.param.Settings;
import java.util.List;

/** The generator of stations, and its parameters. The entrance is on the bottom layer and the exit on the top one. */
public final class Grid extends Generator<GridLevel> {
    static final int LONGEST_SIDE = 4096;
    static final int MOST_ROOMS = 50_000;

    public static final Param<GridLevel, Integer> WIDTH =
            Param.of("width", new IntType(1, LONGEST_SIDE), 32, "cells", "Size from west to east");
    public static final Param<GridLevel, Integer> HEIGHT =
            Param.of("height", new IntType(1, LONGEST_SIDE), 24, "cells", "Size from north to south");
    public static final Param<GridLevel, Integer> LAYERS =
            Param.of("layers", new IntType(1, 64), 1, "Floors, one above another, joined by shafts");
    public static final Param<GridLevel, IntRange> ROOMS = Param.of(
            "rooms",
            new RangeType(2, MOST_ROOMS),
            IntRange.of(13, 17),
            "Rooms in all, with the entrance, exit and pins; unless set, scales with the area");
    public static final Param<GridLevel, IntRange> LOOPS = Param.of(
            "loops",
            new RangeType(0, 1_000_000),
            IntRange.of(3, 5),
            "Doorways beyond those needed to join everything; unless set, scales with the area");
    public static final Param<GridLevel, IntRange> KEYS =
            Param.of("keys", Locks.COUNT, IntRange.of(1, 2), "Coloured keys, each with a lock on the way to the exit");
    public static final Param<GridLevel, List<PinnedRoom>> PINS = Param.of(
            "pins",
            new PinType(IntRange.of(1, 64), IntRange.of(1)).list(),
            List.of(),
            "Rooms that the level must have, such as boss:6x5");
    public static final Param<GridLevel, IntRange> ROOM_SIZE =
            Param.of("room-size", new RangeType(1, 32), IntRange.of(2, 5), "cells", "Width and depth of a room");
    public static final Param<GridLevel, Anchor> ENTRANCE =
            Param.of("entrance", new AnchorType(), Anchor.WEST, "Where the entrance is");
    public static final Param<GridLevel, Anchor> EXIT =
            Param.of("exit", new AnchorType(), Anchor.NORTH, "Where the exit is");
    public static final Param<GridLevel, Double> THROUGH_ROOMS = Param.of(
            "through-rooms", NumberType.FRACTION, 0.8, "Share of the rooms that corridors lead through, not just to");
    public static final Param<GridLevel, Double> WINDING = Param.of(
            "winding",
            NumberType.FRACTION,
            0.9,
            "Chance that a corridor runs on; 0 is plain Prim's, with many short branches");
    public static final Param<GridLevel, Double> PRUNING =
            Param.of("pruning", NumberType.FRACTION, 0.93, "Share of the dead-end corridor that is filled in again");
    public static final Param<GridLevel, Outline> SHAPE =
            Param.of("shape", ChoiceType.of(Outline.class), Outline.RECTANGLE, "The outline of each layer");
    public static final Param<GridLevel, Mask> MASK = Param.of(
            "mask",
            new MaskType(),
            Mask.NONE,
            "A drawn outline, which also gives the width and height unless they are set");
    public static final Param<GridLevel, Regions> REGIONS = Param.<GridLevel, Regions>of(
                    "regions",
                    ChoiceType.of(Regions.class),
                    Regions.ALL,
                    "Which parts of a mask to keep: all, which must then be joined, or only the largest")
            .absentAs(Regions.ALL);
    public static final Param<GridLevel, TileSet> TILE_SET = Param.of(
            "tile-set", new TileSetType(), TileSet.NONE, "Your prefab names and spawn points for each kind of tile");
    public static final Param<GridLevel, Double> CELL_SIZE =
            Param.of("cell-size", new NumberType(1, 64), 4.0, "m", "Width of a cell");
    public static final Param<GridLevel, Double> WALL_SHARE =
            Param.of("wall-share", new NumberType(0.1, 0.4), 0.3, "Thickness of the walls, as a share of a cell");
    public static final Param<GridLevel, Double> LAYER_HEIGHT = Param.of(
            "layer-height",
            new NumberType(1.5, 96),
            6.0,
            "m",
            "From floor to floor; corridors take 0.5 of it and rooms 0.8");
    public static final Param<GridLevel, Theme> THEME = Param.<GridLevel, Theme>of(
                    "theme",
                    new ThemeType(),
                    Theme.PLAIN,
                    "How it looks: the shape of its walls, their textures, props and lights")
            .absentAs(Theme.PLAIN);

    private static final List<Preset<GridLevel>> PRESETS = List.of(
            Preset.<GridLevel>of("classic", "Plain Prim's, grown around an exit and three one-cell rooms")
                    .with(WIDTH, 16)
                    .with(HEIGHT, 16)
                    .with(ROOMS, IntRange.of(5))
                    .with(LOOPS, IntRange.of(0))
                    .with(KEYS, IntRange.of(0))
                    .with(ROOM_SIZE, IntRange.of(1))
                    .with(THROUGH_ROOMS, 0.0)
                    .with(WINDING, 0.0)
                    .with(PRUNING, 0.0),
            Preset.<GridLevel>of("labyrinth", "A round maze of long corridors, with the exit at its heart")
                    .with(WIDTH, 29)
                    .with(HEIGHT, 29)
                    .with(SHAPE, Outline.CIRCLE)
                    .with(EXIT, Anchor.CENTRE)
                    .with(ROOMS, IntRange.of(6, 8))
                    .with(ROOM_SIZE, IntRange.of(2, 3))
                    .with(LOOPS, IntRange.of(2, 4))
                    .with(WINDING, 0.98)
                    .with(PRUNING, 0.0),
            Preset.<GridLevel>of("dungeon", "Large rooms, three keys, a vault, and a boss behind the last lock")
                    .with(WIDTH, 46)
                    .with(HEIGHT, 34)
                    .with(ENTRANCE, Anchor.SOUTH)
                    .with(ROOMS, IntRange.of(21, 25))
                    .with(ROOM_SIZE, IntRange.of(3, 6))
                    .with(LOOPS, IntRange.of(4, 6))
                    .with(KEYS, IntRange.of(3))
                    .with(PRUNING, 1.0)
                    .with(
                            PINS,
                            List.of(
                                    new PinnedRoom("boss", 9, 7, PinnedRoom.Place.FINAL),
                                    new PinnedRoom("vault", 2, 2, PinnedRoom.Place.SIDE))),
            Preset.<GridLevel>of("tower", "Three round floors joined by shafts")
                    .with(WIDTH, 20)
                    .with(HEIGHT, 20)
                    .with(LAYERS, 3)
                    .with(SHAPE, Outline.CIRCLE)
                    .with(ROOMS, IntRange.of(17, 20))
                    .with(ROOM_SIZE, IntRange.of(2, 4))
                    .with(LOOPS, IntRange.of(4, 6))
                    .with(KEYS, IntRange.of(2, 3)),
            Preset.<GridLevel>of("orbital", "A ring-shaped station")
                    .with(WIDTH, 38)
                    .with(HEIGHT, 38)
                    .with(SHAPE, Outline.RING)
                    .with(EXIT, Anchor.EAST)
                    .with(ROOMS, IntRange.of(20, 24))
                    .with(ROOM_SIZE, IntRange.of(2, 4))
                    .with(LOOPS, IntRange.of(5, 7))
                    .with(KEYS, IntRange.of(2)));

    public Grid() {
        super(
                "grid",
                "A station: rooms in a maze on a grid, with loops, keys and layers",
                GridLevel.class,
                List.of(
                        WIDTH,
                        HEIGHT,
                        LAYERS,
                        ROOMS,
                        LOOPS,
                        KEYS,
                        PINS,
                        ROOM_SIZE,
                        ENTRANCE,
                        EXIT,
                        THROUGH_ROOMS,
                        WINDING,
                        PRUNING,
                        SHAPE,
                        MASK,
                        REGIONS,
                        TILE_SET,
                        CELL_SIZE,
                        WALL_SHARE,
                        LAYER_HEIGHT,
                        THEME),
                PRESETS);
    }

    public static Recipe<GridLevel> recipe(long seed) {
        return Recipe.of(new Grid(), Seed.of(seed));
    }

    public static Recipe<GridLevel> recipe(String seed) {
        return Recipe.of(new Grid(), Seed.of(seed));
    }

    @Override
    protected void fit(Settings<GridLevel> settings) {
        new GridRules(settings).apply();
    }

    @Override
    protected void checkMeshBudget(Recipe<GridLevel> recipe) {
        GridRules.checkMeshBudget(recipe.values());
    }

    @Override
    protected GridLevel generate(Recipe<GridLevel> recipe, Progress progress) {
        Seed seed = recipe.seed();

        progress.phase("placing rooms");
        Floorplan plan = RoomPlacer.draw(recipe.values(), seed.child("rooms").rng());
        Maze maze = new Maze(plan, recipe.values(), progress);

        progress.phase("growing corridors");
        new Prim(maze, recipe.get(WINDING), seed.child("maze").rng(), progress).grow();

        progress.phase("joining rooms");
        RoomOpener.join(maze, recipe.get(THROUGH_ROOMS), seed.child("doorways").rng());

        progress.phase("adding loops");
        int loops =
                LoopCarver.carve(maze, recipe.get(LOOPS), seed.child("loops").rng(), progress);

        progress.phase("pruning dead ends");
        Pruner.prune(maze, recipe.get(PRUNING));

        progress.phase("placing locks");
        RoomDoorways doorways = new RoomDoorways(maze);
        Zones zones = Locksmith.lock(
                maze, doorways, recipe.get(KEYS), seed.child("locks").rng());
        return new Station(recipe, maze.cells(), plan, doorways, loops, zones);
    }
}
