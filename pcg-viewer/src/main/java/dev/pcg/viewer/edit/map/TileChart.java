package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.viewer.graph.Badges;
import dev.pcg.viewer.graph.Pan;
import dev.pcg.viewer.mark.Glyphs;
import dev.pcg.viewer.overlay.Icon;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.overlay.SpawnOverlays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** A dungeon's tiles, with its doors and spawns. */
final class TileChart implements Chart {
    private static final int DOOR = 0xFFF2D9B0;
    private static final int SECRET = 0xFFC77DFF;
    private static final int DIRECTED = 0xFFE8ECF2;
    private static final float SMALLEST_BADGE = 13;
    private static final float LARGEST_BADGE = 24;
    /** Points to a tile from which the places that the director may use are dots. */
    private static final float ZOOM_FOR_SPAWNS = 9;

    private final Canvas canvas;
    private final Badges badges;
    private final DungeonLevel level;
    private final Layout layout;
    private final List<Paint> wet;
    private final TileImage image;

    /** @param wetPaint paint that the level lacks, as it has a fault */
    TileChart(Canvas canvas, DungeonLevel level, Collection<Paint> wetPaint) {
        this.canvas = canvas;
        this.level = level;
        badges = new Badges(canvas);
        layout = level.layout();
        wet = List.copyOf(wetPaint);
        image = new TileImage(canvas, level, wet);
    }

    @Override
    public Level level() {
        return level;
    }

    @Override
    public int floors() {
        return layout.floors();
    }

    @Override
    public Box extent() {
        Vector2i min = new Vector2i();
        Vector2i max = new Vector2i(layout.width(), layout.height());
        for (Paint paint : wet) {
            min.min(new Vector2i(paint.x() - 1, paint.y() - 1));
            max.max(new Vector2i(paint.x() + 2, paint.y() + 2));
        }
        return new Box(min.x, min.y, max.x - min.x, max.y - min.y).inset(-1, -1);
    }

    @Override
    public Box boxOf(Room room) {
        LayoutRoom tiles = layout.rooms().get(room.id());
        return new Box(tiles.x(), tiles.y(), tiles.width(), tiles.height());
    }

    @Override
    public int floorOf(Room room) {
        return layout.rooms().get(room.id()).floor();
    }

    /** A pillar or a well belongs to the room around it. */
    @Override
    public Optional<Room> roomAt(Vector2fc point, int floor) {
        int x = (int) Math.floor(point.x());
        int y = (int) Math.floor(point.y());
        int room = layout.roomAt(x, y, floor);
        TileType type = layout.at(x, y, floor);
        return room != Room.NONE
                ? Optional.of(level.rooms().get(room))
                : level.rooms().stream()
                        .filter(own -> (type == TileType.WALL || type == TileType.WELL)
                                && floorOf(own) == floor
                                && boxOf(own).contains(point))
                        .findFirst();
    }

    @Override
    public Set<Integer> roomsWithSigns() {
        return layout.markers().stream()
                .map(marker -> layout.roomAt(marker.x(), marker.y(), marker.floor()))
                .collect(Collectors.toSet());
    }

    @Override
    public void draw(Pan pan, Box view, int floor) {
        image.draw(pan, view, extent(), floor);
        if (pan.zoom() >= ZOOM_FOR_SPAWNS) {
            drawSpawnPoints(pan, view, floor);
        }
        for (Doorway door : layout.doorways()) {
            Box tiles = pan.onScreen(new Box(
                    door.x(), door.y(), door.runsEast() ? door.width() : 1, door.runsEast() ? 1 : door.width()));
            if (door.floor() == floor && tiles.overlaps(view) && pan.zoom() >= 2) {
                drawDoor(door.type(), tiles, door.runsEast(), pan.zoom());
            }
        }
        for (TileMarker marker : layout.markers()) {
            Box tile = pan.onScreen(new Box(marker.x(), marker.y(), 1, 1));
            if (marker.floor() == floor && tile.overlaps(view)) {
                drawMarker(marker.name(), marker.key(), tile);
            }
        }
        wet.stream().filter(paint -> paint.floor() == floor).forEach(paint -> drawWet(paint, pan));
    }

    @Override
    public void outline(Room room, Pan pan, Vector2ic moved, float width, int colour) {
        LayoutRoom own = layout.rooms().get(room.id());
        for (boolean isAcross : new boolean[] {true, false}) {
            int lines = isAcross ? own.height() : own.width();
            int length = isAcross ? own.width() : own.height();
            for (int line = 0; line <= lines; line++) {
                for (int along = 0, start = -1; along <= length; along++) {
                    int x = own.x() + (isAcross ? along : line);
                    int y = own.y() + (isAcross ? line : along);
                    boolean isEdge = along < length
                            && holds(own, x, y) != holds(own, isAcross ? x : x - 1, isAcross ? y - 1 : y);
                    if (!isEdge && start >= 0) {
                        Box edge = isAcross
                                ? new Box(own.x() + start + moved.x(), y + moved.y(), along - start, 0)
                                : new Box(x + moved.x(), own.y() + start + moved.y(), 0, along - start);
                        canvas.fill(pan.onScreen(edge).inset(-width / 2, -width / 2), 0, colour);
                    }
                    start = !isEdge ? -1 : start < 0 ? along : start;
                }
            }
        }
    }

    @Override
    public void close() {
        image.close();
    }

    private boolean holds(LayoutRoom room, int x, int y) {
        return layout.roomAt(x, y, room.floor()) == room.id();
    }

    private void drawSpawnPoints(Pan pan, Box view, int floor) {
        float cell = level.cellSize();
        for (Spawn spawn : level.spawns()) {
            Vector2f at = new Vector2f(
                    pan.x(spawn.position().x() / cell), pan.y(spawn.position().z() / cell));
            if (!spawn.kind().isEssential()
                    && view.contains(at)
                    && level.relief().floorOf(spawn.position()) == floor) {
                canvas.disc(
                        at.x, at.y, 0.15f * pan.zoom(), WidgetColours.faded(SpawnOverlays.colourOf(spawn.kind()), 0.7));
            }
        }
    }

    private void drawDoor(DoorType type, Box tiles, boolean runsEast, float zoom) {
        Key key = type.key();
        Side front = type.front();
        if (type.kind() != LinkKind.OPEN || key != null) {
            int colour = key != null ? Badges.colourOf(key) : type.kind() == LinkKind.SECRET ? SECRET : DOOR;
            canvas.fill(runsEast ? tiles.inset(0, 0.28f * zoom) : tiles.inset(0.28f * zoom, 0), 0, colour);
        }
        if (front != null) {
            Vector2f way = new Vector2f(front.along(0), front.along(2)).mul(type.kind() == LinkKind.ONE_WAY ? -1 : 1);
            badges.arrow(tiles.middleX(), tiles.middleY(), way, Math.max(7, 0.8f * zoom), DIRECTED);
        }
        if (key != null) {
            badges.lock(key, tiles.middleX(), tiles.middleY(), badgeFor(zoom));
        }
    }

    private void drawMarker(String name, @Nullable Key key, Box tile) {
        SpawnKind kind = SpawnKind.named(name);
        float size = kind.isEssential() ? badgeFor(tile.width()) : Math.min(LARGEST_BADGE, tile.width());
        int colour = switch (kind) {
            case PLAYER -> LevelOverlays.colourOf(Room.ENTRANCE, false);
            case EXIT -> LevelOverlays.colourOf(Room.EXIT, false);
            default -> key != null ? Badges.colourOf(key) : SpawnOverlays.colourOf(kind);
        };
        Glyphs.draw(canvas, Icon.of(kind), name, Box.around(tile.middleX(), tile.middleY(), size, size), colour);
    }

    private void drawWet(Paint paint, Pan pan) {
        Box tile = pan.onScreen(new Box(paint.x(), paint.y(), 1, 1));
        String name = Objects.requireNonNullElse(paint.name(), "");
        Key key = paint.brush() == Brush.KEY || paint.brush() == Brush.LOCK
                ? Key.named(List.of(name)).get(0)
                : null;
        if (paint.brush() == Brush.KEY || paint.brush() == Brush.SPAWN) {
            drawMarker(key == null ? name : SpawnKind.KEY.word(), key, tile);
        } else if (paint.brush().isDoor()) {
            canvas.stroke(tile.inset(1, 1), 0, 2, key == null ? DOOR : Badges.colourOf(key));
        }
    }

    private static float badgeFor(float zoom) {
        return Math.max(SMALLEST_BADGE, Math.min(LARGEST_BADGE, zoom));
    }
}
