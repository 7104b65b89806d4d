package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.TileType;
import dev.pcg.mesh.Colours;
import dev.pcg.viewer.graph.Pan;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.joml.Vector2f;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** The tiles of a dungeon that are in view, as one image with a pixel for each. It is made again only when they are others. */
final class TileImage implements AutoCloseable {
    private static final int CORRIDOR = 0xFF596479;

    private static final int WALL = 0xFF28303E;
    private static final int STAIRS = 0xFFD9C58F;
    private static final int WELL = 0xFF090C11;
    private static final int FLOOR_BELOW = 0xFF171C25;
    private static final int PAINTED_FLOOR = 0xFF6B7890;
    /** From every other tile, so that tiles can be counted with no grid. */
    private static final double CHEQUER = 0.07;

    private final Canvas canvas;
    private final Layout layout;
    private final int[] roomColours;
    /** Paint that the layout lacks, by x, y and floor. */
    private final Map<Vector3ic, Brush> wet = new HashMap<>();

    private List<Integer> madeFor = List.of();
    private OptionalInt image = OptionalInt.empty();

    TileImage(Canvas canvas, DungeonLevel level, Collection<Paint> wetPaint) {
        this.canvas = canvas;
        layout = level.layout();
        roomColours = level.rooms().stream().mapToInt(Chart::floorColour).toArray();
        wetPaint.forEach(paint -> wet.put(new Vector3i(paint.x(), paint.y(), paint.floor()), paint.brush()));
    }

    /** @param extent all that there is to draw, in tiles */
    void draw(Pan pan, Box view, Box extent, int floor) {
        Vector2f first = pan.inDrawing(new Vector2f(view.x(), view.y()));
        Vector2f last = pan.inDrawing(new Vector2f(view.right(), view.bottom()));
        int step = (int) Math.ceil(1 / pan.zoom());
        int west = (int) Math.floor(Math.max(extent.x(), first.x));
        int north = (int) Math.floor(Math.max(extent.y(), first.y));
        int across = (int) Math.ceil((Math.min(extent.right(), last.x) - west) / step);
        int down = (int) Math.ceil((Math.min(extent.bottom(), last.y) - north) / step);
        if (across <= 0 || down <= 0) {
            return;
        }
        List<Integer> wanted = List.of(west, north, across, down, step, floor);
        if (!wanted.equals(madeFor)) {
            int[] colours = new int[across * down];
            Arrays.setAll(colours, i -> colourAt(west + i % across * step, north + i / across * step, floor));
            close();
            image = OptionalInt.of(canvas.rememberSquares(colours, across));
            madeFor = wanted;
        }
        canvas.stretch(image.orElseThrow(), pan.onScreen(new Box(west, north, across * step, down * step)));
    }

    @Override
    public void close() {
        image.ifPresent(canvas::forget);
        image = OptionalInt.empty();
        madeFor = List.of();
    }

    private int colourAt(int x, int y, int floor) {
        Brush brush = wet.isEmpty() ? null : wet.get(new Vector3i(x, y, floor));
        TileType type = layout.at(x, y, floor);
        if (brush == Brush.WALL) {
            return WALL;
        }
        if (brush != null && type != TileType.FLOOR) {
            return brush == Brush.CORRIDOR || brush.isDoor() ? CORRIDOR : PAINTED_FLOOR;
        }
        return switch (type) {
            case ROCK ->
                isBesideWet(x, y, floor)
                        ? WALL
                        : layout.at(x, y, floor - 1).isOpen() ? FLOOR_BELOW : WidgetColours.BACKGROUND;
            case WALL -> WALL;
            case WELL -> WELL;
            case STAIRS_UP, STAIRS_DOWN -> chequered(STAIRS, x, y, type == TileType.STAIRS_UP ? 0.25 : 0.55);
            case CORRIDOR, DOOR -> CORRIDOR;
            case FLOOR -> {
                int room = layout.roomAt(x, y, floor);
                yield room == Room.NONE ? CORRIDOR : chequered(roomColours[room], x, y, CHEQUER);
            }
        };
    }

    private boolean isBesideWet(int x, int y, int floor) {
        for (int i = 0; i < 9 && !wet.isEmpty(); i++) {
            if (wet.getOrDefault(new Vector3i(x - 1 + i % 3, y - 1 + i / 3, floor), Brush.WALL) != Brush.WALL) {
                return true;
            }
        }
        return false;
    }

    private static int chequered(int colour, int x, int y, double shade) {
        return ((x + y) & 1) == 0 ? colour : 0xFF000000 | Colours.mix(colour, WidgetColours.BACKGROUND, shade);
    }
}
