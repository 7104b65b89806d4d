package dev.pcg.preview.level;

import dev.pcg.level.Door;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.mesh.Bounds;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RoleInks;
import dev.pcg.preview.draw.Signs;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** A grid from above, north up, with its layers side by side from the bottom one. */
public final class GridMap implements Figure {
    private static final double USUAL_SIDE = 1000;
    private static final double LARGEST_CELL = 48;
    /** A large grid gets a larger picture, to keep cells this wide, until it reaches the largest side. */
    private static final double SMALLEST_CELL = 6;

    private static final double LARGEST_SIDE = 4096;
    /** Below this many pixels a cell, corridors are painted pixel by pixel. */
    private static final double SMALLEST_OUTLINED_CELL = 4;
    /** Rounds to the nearest pixel, but never on a knife's edge: corridors often start at just half of one. */
    private static final double NEARLY_HALF = 0.4837;

    private final GridLevel level;
    private final int columns;
    /** In cells, like the two after it. */
    private final double gap;

    private final double width;
    private final double height;

    public GridMap(GridLevel level) {
        this.level = level;
        double squarest = Math.sqrt(1.4 * level.layers() * level.height() / level.width());
        columns = (int) Math.max(1, Math.min(level.layers(), Math.round(squarest)));
        gap = 0.1 * Math.max(level.width(), level.height());
        int rows = (level.layers() + columns - 1) / columns;
        width = columns * (level.width() + gap) - gap;
        height = rows * (level.height() + gap) - gap;
    }

    @Override
    public Dimension size() {
        double side = Math.max(width, height);
        double cell = whole(
                Math.min(Math.min(LARGEST_CELL, LARGEST_SIDE / side), Math.max(SMALLEST_CELL, USUAL_SIDE / side)));
        return new Dimension((int) Math.max(USUAL_SIDE / 2, Math.ceil(width * cell)), (int) Math.ceil(height * cell));
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        double cell = whole(Math.min(LARGEST_CELL, Math.min(area.getWidth() / width, area.getHeight() / height)));
        Layout layout = new Layout(area.getCenterX() - cell * width / 2, area.getCenterY() - cell * height / 2, cell);
        for (int layer = 0; layer < level.layers(); layer++) {
            Rectangle2D floor = layout.floor(layer);
            if (cell < SMALLEST_OUTLINED_CELL) {
                pen.image(pixels(layer, floor.getBounds()), floor);
            } else {
                pen.fill(List.of(floor), Inks.PANEL);
                drawCorridors(pen, layer, layout);
            }
            if (level.layers() > 1 && gap * cell >= 16) {
                pen.text("layer " + layer, floor.getX(), floor.getY() - 5, 12, Inks.FAINT_TEXT);
            }
        }
        RoleInks inks = new RoleInks(level);
        for (Room room : level.rooms()) {
            Rectangle2D outline = layout.outline(room.bounds());
            pen.fill(List.of(outline), Inks.shade(inks.of(room.role()), 0.8));
            pen.stroke(outline, inks.of(room.role()), cell / 14);
        }
        for (Door door : level.doors()) {
            if (door.facing().y() == 0) {
                pen.fill(layout.outline(door.bounds()), door.key() == null ? Inks.DOOR : Inks.of(door.key()));
            }
        }
        LevelMarks.draw(pen, level, area, cell, layout::place, (from, to) -> layerOf(from) == layerOf(to));
        for (int index = 0, count = level.cells().limit(); index < count; index++) {
            for (int shaft = level.openings(index) & -Side.UP.bit(); shaft != 0; shaft &= shaft - 1) {
                Signs.shaft(
                        pen, layout.place(level.centre(index)), Math.max(3, 0.4 * cell), (shaft & Side.UP.bit()) != 0);
            }
        }
    }

    @Override
    public List<Entry> legend() {
        List<Entry> entries = LevelMarks.legend(level, "corridor", Inks.PASSAGE, Inks.DOOR);
        if (level.layers() > 1) {
            entries.add(new Entry("shaft up", (pen, at) -> Signs.shaft(pen, at, 8, true)));
            entries.add(new Entry("shaft down", (pen, at) -> Signs.shaft(pen, at, 8, false)));
        }
        return entries;
    }

    /** With cells of a whole number of pixels, every corridor is as wide as the next. */
    private static double whole(double cell) {
        return cell >= SMALLEST_OUTLINED_CELL ? Math.floor(cell) : cell;
    }

    private void drawCorridors(Pen pen, int layer, Layout layout) {
        double core = Math.max(
                1,
                Math.min(
                        layout.cell - 1,
                        Math.rint(layout.cell * (1 - level.recipe().get(Grid.WALL_SHARE)))));
        List<Rectangle2D> corridors = new ArrayList<>();
        for (int cell = level.cell(0, 0, layer), end = cell + level.width() * level.height(); cell < end; cell++) {
            if (level.openings(cell) != 0) {
                Point2D middle = layout.place(level.centre(cell));
                double x = Math.floor(middle.getX() - core / 2 + NEARLY_HALF);
                double y = Math.floor(middle.getY() - core / 2 + NEARLY_HALF);
                corridors.add(new Rectangle2D.Double(x, y, level.opens(cell, Side.EAST) ? layout.cell : core, core));
                if (level.opens(cell, Side.SOUTH)) {
                    corridors.add(new Rectangle2D.Double(x, y + core, core, layout.cell - core));
                }
            }
        }
        pen.fill(corridors, Inks.shade(Inks.PASSAGE, 0.85));
    }

    /** Each pixel shows the cell or wall under it, or only cells where walls would be thinner than a pixel. */
    private BufferedImage pixels(int layer, Rectangle size) {
        int steps = size.width >= 2 * level.width() ? 2 : 1;
        int width = Math.min(size.width, steps * level.width());
        int height = Math.min(size.height, steps * level.height());
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            int z = y * steps * level.height() / height;
            for (int column = 0; column < width; column++) {
                int x = column * steps * level.width() / width;
                int openings = level.openings(level.cell(x / steps, z / steps, layer));
                int needed = x % steps == 0
                        ? z % steps == 0 ? openings : Side.SOUTH.bit()
                        : z % steps == 0 ? Side.EAST.bit() : 0;
                row[column] = ((openings & needed) != 0 ? Inks.PASSAGE : Inks.PANEL).getRGB();
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    private int layerOf(Vector3fc point) {
        return (int) (point.y() / level.layerHeight());
    }

    /** Where the layers lie in the picture. */
    private final class Layout {
        private final double left;
        private final double top;
        private final double cell;

        Layout(double left, double top, double cell) {
            this.left = left;
            this.top = top;
            this.cell = cell;
        }

        Rectangle2D floor(int layer) {
            int row = layer / columns;
            return new Rectangle2D.Double(
                    left + layer % columns * (level.width() + gap) * cell,
                    top + row * (level.height() + gap) * cell,
                    level.width() * cell,
                    level.height() * cell);
        }

        Point2D place(Vector3fc point) {
            Rectangle2D floor = floor(layerOf(point));
            double scale = cell / level.cellSize();
            return new Point2D.Double(floor.getX() + point.x() * scale, floor.getY() + point.z() * scale);
        }

        Rectangle2D outline(Bounds bounds) {
            double scale = cell / level.cellSize();
            return Signs.box(
                            place(bounds.centre()),
                            bounds.size().x() * scale,
                            bounds.size().z() * scale)
                    .getBounds2D();
        }
    }
}
