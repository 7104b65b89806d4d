package dev.pcg.preview.level;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.relief.Relief;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RoleInks;
import dev.pcg.preview.draw.Signs;
import dev.pcg.preview.draw.Typeface;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3fc;

/** A dungeon from above, north up, with its floors side by side from the bottom one: its tiles, doors of each kind, fixed spawns and the names of its rooms. */
public final class DungeonMap implements Figure {
    private static final double USUAL_SIDE = 1100;
    private static final double LARGEST_TILE = 28;
    private static final double SMALLEST_TILE = 4;
    private static final double LARGEST_SIDE = 4096;
    /** From so many pixels a tile, the map shows its grid and names. */
    private static final double DETAILED_TILE = 7;

    private static final Color WALL = new Color(0x333B49);
    private static final Color WOOD = new Color(0xE0B072);
    private static final Color SECRET = new Color(0xE58AE0);
    private static final Color HAVEN = new Color(0xA9C47F);
    private static final Color MARKER = new Color(0xFFFFFF);
    private static final Color UP = new Color(0xFFE08A);
    private static final Color DOWN = new Color(0x8AD0FF);
    private static final double FLOOR_LIGHT = 0.78;
    private static final double TIER_LIGHT = 0.09;
    private static final double WELL_LIGHT = 0.22;
    private static final double STAIRS_LIGHT = 0.6;
    /** Tiles between two floors. */
    private static final int GAP = 2;

    private static final double NAME_SIZE = 11;

    private final DungeonLevel level;
    private final Layout layout;
    private final List<Color> floors;
    private final int columns;
    /** Of all floors side by side, in tiles. */
    private final int width;

    private final int height;

    public DungeonMap(DungeonLevel level) {
        this.level = level;
        layout = level.layout();
        double squarest = Math.sqrt(1.4 * layout.floors() * layout.height() / layout.width());
        columns = (int) Math.max(1, Math.min(layout.floors(), Math.round(squarest)));
        width = columns * (layout.width() + GAP) - GAP;
        height = (layout.floors() + columns - 1) / columns * (layout.height() + GAP) - GAP;
        RoleInks inks = new RoleInks(level);
        floors = level.rooms().stream()
                .map(room -> isHaven(room) ? HAVEN : inks.of(room.role()))
                .toList();
    }

    @Override
    public Dimension size() {
        double side = Math.max(width, height);
        double tile = whole(Math.min(
                Math.min(LARGEST_TILE, LARGEST_SIDE / side),
                Math.max(SMALLEST_TILE, USUAL_SIDE * Math.sqrt(columns) / side)));
        return new Dimension((int) Math.max(USUAL_SIDE / 2, Math.ceil(width * tile)), (int) Math.ceil(height * tile));
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        double tile = whole(Math.min(LARGEST_TILE, Math.min(area.getWidth() / width, area.getHeight() / height)));
        List<Frame> frames = new ArrayList<>();
        for (int floor = 0; floor < layout.floors(); floor++) {
            int row = floor / columns;
            Frame frame = new Frame(
                    Math.floor(area.getCenterX() - tile * width / 2)
                            + tile * (floor % columns) * (layout.width() + GAP),
                    Math.floor(area.getCenterY() - tile * height / 2) + tile * row * (layout.height() + GAP),
                    tile,
                    floor);
            frames.add(frame);
            drawFloor(pen, frame);
        }
        layout.doorways().forEach(door -> drawDoor(pen, door, frames.get(door.floor())));
        for (Stairs stairs : layout.stairs()) {
            drawStairs(pen, stairs, frames.get(stairs.floor()), stairs.up());
            drawStairs(pen, stairs, frames.get(stairs.floor() + 1), stairs.up().opposite());
        }
        Relief relief = level.relief();
        Function<Vector3fc, Point2D> place = point ->
                frames.get(relief.floorOf(point)).at(point.x() / level.cellSize(), point.z() / level.cellSize());
        LevelMarks.draw(pen, level, area, tile, place, (from, to) -> relief.floorOf(from) == relief.floorOf(to));
        if (tile >= DETAILED_TILE) {
            level.spawns(SpawnKind.CUSTOM)
                    .forEach(spawn -> Signs.diamond(pen, place.apply(spawn.position()), 0.36 * tile, MARKER));
            layout.rooms().forEach(room -> drawName(pen, room, frames.get(room.floor())));
        }
    }

    private void drawFloor(Pen pen, Frame frame) {
        Rectangle2D whole = frame.tiles(0, 0, layout.width(), layout.height());
        if (layout.floors() > 1) {
            pen.fill(List.of(whole), Inks.PANEL);
        }
        if (frame.tile < 1) {
            pen.image(pixels(frame), whole);
        } else {
            drawTiles(pen, frame);
        }
        if (frame.tile >= DETAILED_TILE) {
            drawGrid(pen, frame);
        }
        if (layout.floors() > 1 && frame.tile >= SMALLEST_TILE) {
            pen.text("floor " + frame.floor, whole.getX() + 8, whole.getY() + 18, 13, Inks.FAINT_TEXT);
        }
    }

    private static void drawStairs(Pen pen, Stairs stairs, Frame frame, Side way) {
        Rectangle2D tiles = frame.tiles(stairs.x(), stairs.y(), stairs.width(), stairs.height());
        boolean climbs = way == stairs.up();
        Signs.arrow(
                pen,
                new Point2D.Double(tiles.getCenterX(), tiles.getCenterY()),
                Math.max(3, 0.6 * frame.tile),
                way,
                climbs ? UP : DOWN);
    }

    @Override
    public List<Entry> legend() {
        List<Entry> entries = LevelMarks.legend(level, room -> !isHaven(room), "corridor", Inks.PASSAGE, WOOD);
        if (level.rooms().stream().anyMatch(DungeonMap::isHaven)) {
            entries.add(0, new Entry("safe room", (pen, at) -> pen.fill(Signs.box(at, 16, 16), HAVEN)));
        }
        for (LinkKind kind : List.of(LinkKind.SECRET, LinkKind.ONE_WAY, LinkKind.SHORTCUT)) {
            if (layout.doorways().stream().anyMatch(door -> door.type().kind() == kind)) {
                entries.add(new Entry(Names.of(kind), (pen, at) -> sign(pen, kind, at, Side.EAST, 7)));
            }
        }
        if (!layout.stairs().isEmpty()) {
            entries.add(new Entry("stairs up", (pen, at) -> Signs.arrow(pen, at, 7, Side.NORTH, UP)));
            entries.add(new Entry("stairs down", (pen, at) -> Signs.arrow(pen, at, 7, Side.SOUTH, DOWN)));
        }
        if (!layout.wells().isEmpty()) {
            entries.add(new Entry(
                    "open to below",
                    (pen, at) -> pen.fill(Signs.box(at, 16, 16), Inks.shade(Inks.PASSAGE, 2 * WELL_LIGHT))));
        }
        if (level.spawns().stream().anyMatch(spawn -> spawn.kind() == SpawnKind.CUSTOM)) {
            entries.add(new Entry("your spawn", (pen, at) -> Signs.diamond(pen, at, 5, MARKER)));
        }
        return entries;
    }

    private static boolean isHaven(Room room) {
        return room.safe() && !room.role().equals(Room.ENTRANCE) && !room.role().equals(Room.EXIT);
    }

    /** Tiles of a whole number of pixels have sharp edges, but small ones cannot spare the fraction. */
    private static double whole(double tile) {
        return tile >= SMALLEST_TILE ? Math.floor(tile) : tile;
    }

    /** The boxes of each colour, over those of all that is not rock, so that no seams show. */
    private void drawTiles(Pen pen, Frame frame) {
        Map<Color, List<Rectangle2D>> shapes = new LinkedHashMap<>();
        List<Rectangle2D> solid = new ArrayList<>();
        for (int y = 0; y < layout.height(); y++) {
            int start = 0;
            while (start < layout.width()) {
                Color colour = colourAt(start, y, frame.floor);
                int end = start + 1;
                while (end < layout.width() && colourAt(end, y, frame.floor).equals(colour)) {
                    end++;
                }
                Rectangle2D run = frame.tiles(start, y, end - start, 1);
                if (!colour.equals(Inks.BACKGROUND)) {
                    solid.add(run);
                }
                if (!colour.equals(Inks.BACKGROUND) && !colour.equals(WALL)) {
                    shapes.computeIfAbsent(colour, absent -> new ArrayList<>()).add(run);
                }
                start = end;
            }
        }
        pen.fill(solid, WALL);
        shapes.forEach((colour, shape) -> pen.fill(shape, colour));
    }

    private Color colourAt(int x, int y, int floor) {
        return switch (layout.at(x, y, floor)) {
            case ROCK -> Inks.BACKGROUND;
            case WALL -> WALL;
            case WELL -> Inks.shade(floors.get(layout.roomAt(x, y, floor - 1)), WELL_LIGHT);
            case STAIRS_UP -> Inks.shade(UP, STAIRS_LIGHT);
            case STAIRS_DOWN -> Inks.shade(DOWN, STAIRS_LIGHT);
            case FLOOR ->
                Inks.shade(
                        floors.get(layout.roomAt(x, y, floor)),
                        FLOOR_LIGHT + TIER_LIGHT * level.relief().tierAt(x, y, floor));
            case CORRIDOR, DOOR -> Inks.PASSAGE;
        };
    }

    /** Each pixel shows an open tile if it covers any, so that corridors do not vanish. */
    private BufferedImage pixels(Frame frame) {
        double tile = frame.tile;
        BufferedImage image = new BufferedImage(
                1 + (int) (tile * (layout.width() - 1)),
                1 + (int) (tile * (layout.height() - 1)),
                BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                if (layout.at(x, y, frame.floor).isOpen()) {
                    image.setRGB(
                            (int) (tile * x),
                            (int) (tile * y),
                            colourAt(x, y, frame.floor).getRGB());
                }
            }
        }
        return image;
    }

    private static void drawDoor(Pen pen, Doorway door, Frame frame) {
        LinkKind kind = door.type().kind();
        int east = door.runsEast() ? door.width() : 1;
        Rectangle2D tiles = frame.tiles(door.x(), door.y(), east, door.width() + 1 - east);
        Point2D middle = new Point2D.Double(tiles.getCenterX(), tiles.getCenterY());
        Key key = door.type().key();
        if (kind == LinkKind.SECRET) {
            pen.fill(tiles, WALL);
        } else if (kind != LinkKind.OPEN || key != null) {
            double thickness = Math.max(1, 0.45 * frame.tile);
            pen.fill(
                    Signs.box(
                            middle,
                            door.runsEast() ? tiles.getWidth() : thickness,
                            door.runsEast() ? thickness : tiles.getHeight()),
                    key == null ? WOOD : Inks.of(key.colour()));
        }
        // The arrow shows the way in which the door can first be passed.
        sign(
                pen,
                kind,
                middle,
                kind == LinkKind.SHORTCUT ? door.facing() : door.facing().opposite(),
                Math.max(3, 0.6 * frame.tile));
    }

    private static void sign(Pen pen, LinkKind kind, Point2D at, Side way, double radius) {
        if (kind == LinkKind.SECRET) {
            pen.stroke(Signs.disc(at, 0.6 * radius), SECRET, 0.3 * radius);
        } else if (kind.isDirected()) {
            Signs.arrow(pen, at, radius, way, kind == LinkKind.ONE_WAY ? Inks.TEXT : RoleInks.usual(Room.ENTRANCE));
        }
    }

    private void drawGrid(Pen pen, Frame frame) {
        List<Rectangle2D> grid = new ArrayList<>();
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                boolean isOpen = layout.at(x, y, frame.floor).isOpen();
                Point2D corner = frame.at(x, y);
                if (isOpen && layout.at(x - 1, y, frame.floor).isOpen()) {
                    grid.add(new Rectangle2D.Double(corner.getX(), corner.getY(), 1, frame.tile));
                }
                if (isOpen && layout.at(x, y - 1, frame.floor).isOpen()) {
                    grid.add(new Rectangle2D.Double(corner.getX() + 1, corner.getY(), frame.tile - 1, 1));
                }
            }
        }
        pen.fill(grid, Inks.fade(Inks.BACKGROUND, 0.12));
    }

    private static void drawName(Pen pen, LayoutRoom room, Frame frame) {
        Point2D at = frame.at(room.x() + room.width() / 2.0, room.y() + room.height() / 2.0);
        String name = Typeface.fit(room.name(), NAME_SIZE, (room.width() + 1) * frame.tile);
        pen.label(
                name,
                at.getX(),
                at.getY() - Math.min(2.3, room.height() / 2.0 + 0.3) * frame.tile,
                NAME_SIZE,
                Inks.TEXT);
    }

    /** Where the tiles lie in the picture. */
    private record Frame(double left, double top, double tile, int floor) {
        Point2D at(double x, double y) {
            return new Point2D.Double(left + x * tile, top + y * tile);
        }

        Rectangle2D tiles(int x, int y, int width, int height) {
            return new Rectangle2D.Double(left + x * tile, top + y * tile, width * tile, height * tile);
        }
    }
}
