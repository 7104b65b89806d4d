package dev.pcg.level.grid;

import dev.pcg.level.grid.maze.Footprint;
import dev.pcg.level.grid.maze.GridSize;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.param.ParamException;
import dev.pcg.param.Values;

/** Refuses a footprint that no maze could fill, and finds whether the drawing, its size or the shape is to blame. */
final class FootprintFaults {
    private static final String OR_LARGEST = ", or set regions to largest";

    private FootprintFaults() {}

    static void check(Footprint footprint, Values<GridLevel> values) {
        if (isUsable(footprint)) {
            return;
        }
        GridSize size = new GridSize(footprint.size().width(), footprint.size().height(), 1);
        Mask mask = values.get(Grid.MASK);
        if (mask.isEmpty()) {
            throw new ParamException(Grid.SHAPE, "at " + size + " " + symptom(footprint) + "; raise width and height");
        }
        GridSize drawnSize = new GridSize(mask.width(), mask.height(), 1);
        Values<GridLevel> uncut = values.with(Grid.SHAPE, Outline.RECTANGLE);
        if (isUsable(Footprint.of(uncut))) {
            throw new ParamException(
                    Grid.SHAPE,
                    "where it cuts the mask, " + symptom(footprint) + "; set shape to rectangle"
                            + orLargest(footprint));
        }
        Footprint drawn = Footprint.of(uncut.with(Grid.WIDTH, mask.width()).with(Grid.HEIGHT, mask.height()));
        if (isUsable(drawn)) {
            throw new ParamException(
                    Grid.MASK,
                    "shrunk to " + size + ", " + symptom(footprint) + "; raise width and height to its own " + drawnSize
                            + orLargest(footprint));
        }
        throw new ParamException(
                Grid.MASK,
                drawn.openCells() < 2
                        ? "the entrance and the exit need two open cells side by side; draw open cells with '.'"
                        : cutOff(drawn, mask));
    }

    private static boolean isUsable(Footprint footprint) {
        return footprint.openCells() >= 2 && footprint.isConnected();
    }

    private static String symptom(Footprint footprint) {
        return footprint.openCells() < 2 ? "fewer than two cells are open" : "the open cells fall apart";
    }

    private static String orLargest(Footprint footprint) {
        return footprint.largestRegion().cells() < 2 ? "" : OR_LARGEST;
    }

    private static String cutOff(Footprint drawn, Mask mask) {
        Footprint.Region largest = drawn.largestRegion();
        Cell main = drawn.size().cell(largest.first());
        Cell apart = drawn.size().cell(drawn.firstCellApartFrom(largest));
        boolean hasGaps = mask.rows().stream().anyMatch(row -> row.strip().contains(" "));
        return mask.origin().blame(apart.x(), apart.z()) + "this cell is cut off from the one at "
                + mask.origin().of(main.x(), main.z()) + "; join them side to side with '.'"
                + (hasGaps ? " (a space is solid)" : "") + orLargest(drawn);
    }
}
