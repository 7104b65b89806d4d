package dev.pcg.level.grid;

import dev.pcg.level.grid.maze.CellShape;
import dev.pcg.level.grid.maze.Floorplan;
import dev.pcg.level.grid.maze.Footprint;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.grid.maze.RoomPlacer;
import dev.pcg.level.grid.station.Tiler;
import dev.pcg.param.IntRange;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;
import dev.pcg.param.Values;
import java.util.List;
import java.util.stream.Stream;

/** The rules across a grid's parameters. A recipe is feasible if its seedless, tightly packed floorplan is. */
final class GridRules {
    private static final int MOST_CELLS = 4096 * 4096;
    /** For a mesh in one piece, and for a tile set, as both take hundreds of bytes a cell. */
    private static final int MOST_DETAILED_CELLS = 1024 * 1024;
    /** So many make about six million triangles. */
    private static final int MOST_THEMED_CELLS = 256 * 256;

    private static final int MOST_DEFAULT_ROOMS = 20_000;
    /** By default a room spans no more than this fraction of the grid's shorter side. */
    private static final int SIDES_PER_ROOM = 4;

    private final Settings<GridLevel> settings;

    GridRules(Settings<GridLevel> settings) {
        this.settings = settings;
    }

    static void checkMeshBudget(Values<GridLevel> values) {
        checkCells(GridSize.of(values), MOST_DETAILED_CELLS, "a mesh", "; the layout alone can be larger");
        if (!values.get(Grid.THEME).isPlain()) {
            checkCells(
                    GridSize.of(values), MOST_THEMED_CELLS, "a themed mesh", "; with the theme plain it can be larger");
        }
    }

    void apply() {
        GridSize size = fitSize();
        Footprint footprint = Footprint.of(settings.values());
        FootprintFaults.check(footprint, settings.values());
        scaleDefaults(size);
        if (!settings.get(Grid.TILE_SET).isEmpty()) {
            checkCells(size, MOST_DETAILED_CELLS, "a tile set", "");
            Tiler.check(settings.get(Grid.TILE_SET), size.layers(), CellShape.of(settings.values()));
        }
        Values<GridLevel> wished = settings.values();
        try {
            fitContents(footprint, size);
        } catch (ParamException crowded) {
            // Whatever the user left alone gives way before the user's own choices are refused.
            settings.adjust(Grid.PINS, List.of());
            settings.adjust(Grid.ROOM_SIZE, IntRange.of(1));
            settings.adjust(Grid.ROOMS, IntRange.of(2));
            settings.adjust(Grid.KEYS, wished.get(Grid.KEYS));
            settings.adjust(Grid.LOOPS, wished.get(Grid.LOOPS));
            fitContentsAnywhere(footprint, size);
        }
    }

    /** A drawing may have no place for the entrance or the exit on the edge where it goes by default. */
    private void fitContentsAnywhere(Footprint footprint, GridSize size) {
        try {
            fitContents(footprint, size);
        } catch (ParamException crowded) {
            Param<GridLevel, Anchor> end = Stream.of(Grid.ENTRANCE, Grid.EXIT)
                    .filter(param -> param.name().equals(crowded.param())
                            && !settings.get(Grid.MASK).isEmpty())
                    .filter(param ->
                            !settings.isChosen(param) && !settings.get(param).equals(Anchor.ANY))
                    .findFirst()
                    .orElseThrow(() -> crowded);
            settings.adjust(end, Anchor.ANY);
            fitContentsAnywhere(footprint, size);
        }
    }

    private GridSize fitSize() {
        Mask mask = settings.get(Grid.MASK);
        if (!mask.isEmpty()) {
            settings.adjust(Grid.WIDTH, mask.width());
            settings.adjust(Grid.HEIGHT, mask.height());
            settings.adjust(Grid.SHAPE, Outline.RECTANGLE);
        }
        int area = settings.get(Grid.WIDTH) * settings.get(Grid.HEIGHT);
        settings.adjust(Grid.LAYERS, Math.min(settings.get(Grid.LAYERS), MOST_CELLS / area));
        GridSize size = GridSize.of(settings.values());
        checkCells(size, MOST_CELLS, "a level", "");
        if (area < 2) {
            throw new ParamException(
                    Grid.WIDTH, "a 1x1 grid has no space for both an entrance and an exit; raise width or height to 2");
        }
        if (Math.min(size.width(), size.height()) < Footprint.SMALLEST_OUTLINE) {
            settings.adjust(Grid.SHAPE, Outline.RECTANGLE);
        }
        if (Math.min(size.width(), size.height()) == 1) {
            // In a single file, a room anywhere but at an end would wall off the rest.
            settings.adjust(Grid.ENTRANCE, size.width() == 1 ? Anchor.SOUTH : Anchor.WEST);
            settings.adjust(Grid.EXIT, Anchor.NORTH);
        }
        return size;
    }

    private void scaleDefaults(GridSize size) {
        double usual = (double) settings.defaultOf(Grid.WIDTH)
                * settings.defaultOf(Grid.HEIGHT)
                * settings.defaultOf(Grid.LAYERS);
        double scale = size.cells() / usual;
        settings.adjust(
                Grid.ROOMS, settings.get(Grid.ROOMS).scaled(scale).atLeast(2).atMost(MOST_DEFAULT_ROOMS));
        settings.adjust(Grid.LOOPS, settings.get(Grid.LOOPS).scaled(scale).atMost(MOST_DEFAULT_ROOMS));
        int largestRoom = Math.max(1, Math.min(size.width(), size.height()) / SIDES_PER_ROOM);
        settings.adjust(Grid.ROOM_SIZE, settings.get(Grid.ROOM_SIZE).atMost(largestRoom));
    }

    private void fitContents(Footprint footprint, GridSize size) {
        if (settings.isChosen(Grid.ROOMS)
                && settings.get(Grid.ROOMS).min() < settings.get(Grid.PINS).size() + 2) {
            settings.adjust(Grid.PINS, List.of());
        }
        int fixed = settings.get(Grid.PINS).size() + 2;
        settings.adjust(Grid.ROOMS, settings.get(Grid.ROOMS).atLeast(fixed));
        if (settings.get(Grid.ROOMS).min() < fixed) {
            throw new ParamException(
                    Grid.PINS, "the pinned rooms, entrance and exit are " + fixed + " rooms; raise rooms to that");
        }
        Floorplan packed = RoomPlacer.pack(settings.values(), footprint);
        String advice = "in " + size + " cells with these rooms; lower it, or raise width or height";
        settings.limit(
                Grid.ROOMS,
                packed.plots().size(),
                () -> "in " + size + " cells; lower it or room-size, or raise width or height");
        if (settings.get(Grid.KEYS).min() > 0) {
            settings.limit(
                    Grid.KEYS,
                    packed.maxKeys(),
                    () -> "between this entrance and exit; lower it, or set them further apart");
        }
        if (settings.get(Grid.LOOPS).min() > 0) {
            settings.limit(Grid.LOOPS, packed.maxLoops(), () -> advice);
        }
    }

    private static void checkCells(GridSize size, int most, String what, String note) {
        if (size.cells() > most) {
            throw new ParamException(
                    size.area() <= most ? Grid.LAYERS : Grid.WIDTH,
                    size + " is " + size.cells() + " cells, but " + what + " may have " + most
                            + "; lower width, height or layers" + note);
        }
    }
}
