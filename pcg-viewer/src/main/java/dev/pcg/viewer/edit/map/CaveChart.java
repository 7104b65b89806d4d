package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.level.Connection;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.graph.Badges;
import dev.pcg.viewer.graph.Pan;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2fc;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3fc;

/** A cave as the outlines of its chambers and the lines of its tunnels, for which it need not be meshed. */
final class CaveChart implements Chart {
    private static final int RIM = 0xFF28303E;
    private static final int TUNNEL = 0xFF596479;
    private static final float BADGE = 16;

    private final Canvas canvas;
    private final CaveLevel level;
    private final List<List<Vector3fc>> outlines;

    CaveChart(Canvas canvas, CaveLevel level) {
        this.canvas = canvas;
        this.level = level;
        outlines = level.rooms().stream().map(level::outline).toList();
    }

    @Override
    public Level level() {
        return level;
    }

    @Override
    public int floors() {
        return 1;
    }

    @Override
    public Box extent() {
        return flat(level.rooms().stream()
                        .map(Room::bounds)
                        .reduce(Bounds::union)
                        .orElseThrow())
                .inset(-6, -6);
    }

    @Override
    public Box boxOf(Room room) {
        return flat(room.bounds());
    }

    @Override
    public int floorOf(Room room) {
        return 0;
    }

    @Override
    public Optional<Room> roomAt(Vector2fc point, int floor) {
        return level.rooms().stream()
                .filter(room -> boxOf(room).contains(point) && holds(outlines.get(room.id()), point))
                .max(Comparator.comparingDouble(room -> room.bounds().min().y()));
    }

    @Override
    public Set<Integer> roomsWithSigns() {
        return level.rooms().stream()
                .map(Room::id)
                .filter(room -> !level.plan().rooms().get(room).holds().isEmpty())
                .collect(Collectors.toSet());
    }

    @Override
    public void draw(Pan pan, Box view, int floor) {
        float width =
                Math.max(2, pan.zoom() * level.recipe().get(Cave.TUNNEL_WIDTH).floatValue());
        for (Connection way : level.connections()) {
            float[] line = corners(way.path(), pan, new Vector2i());
            canvas.line(width + 6, RIM, line);
            canvas.line(width, TUNNEL, line);
        }
        level.rooms().stream()
                .sorted(Comparator.comparingDouble(room -> room.bounds().min().y()))
                .forEachOrdered(room -> {
                    canvas.polygon(Chart.floorColour(room), corners(outlines.get(room.id()), pan, new Vector2i()));
                    outline(room, pan, new Vector2i(), 3, RIM);
                });
        Badges badges = new Badges(canvas);
        for (Connection way : level.connections()) {
            Vector3fc door = way.path().get(Math.min(2, way.path().size() - 1));
            Optional.ofNullable(way.namedKey())
                    .ifPresent(key -> badges.lock(key, pan.x(door.x()), pan.y(door.z()), BADGE));
        }
        for (Room room : level.rooms()) {
            List<String> keys = level.plan().rooms().get(room.id()).holds();
            Box box = pan.onScreen(boxOf(room));
            for (int i = 0; i < keys.size(); i++) {
                float x = box.middleX() + (i - (keys.size() - 1) / 2f) * (BADGE + 2);
                badges.key(level.plan().key(keys.get(i)), x, box.middleY() + BADGE / 2, BADGE);
            }
        }
    }

    @Override
    public void outline(Room room, Pan pan, Vector2ic moved, float width, int colour) {
        List<Vector3fc> closed = new ArrayList<>(outlines.get(room.id()));
        closed.add(closed.get(0));
        canvas.line(width, colour, corners(closed, pan, moved));
    }

    private static float[] corners(List<Vector3fc> points, Pan pan, Vector2ic moved) {
        float[] corners = new float[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            corners[2 * i] = pan.x(points.get(i).x() + moved.x());
            corners[2 * i + 1] = pan.y(points.get(i).z() + moved.y());
        }
        return corners;
    }

    private static boolean holds(List<Vector3fc> outline, Vector2fc point) {
        Path2D path = new Path2D.Float();
        path.moveTo(outline.get(0).x(), outline.get(0).z());
        outline.forEach(corner -> path.lineTo(corner.x(), corner.z()));
        return path.contains(point.x(), point.y());
    }

    private static Box flat(Bounds bounds) {
        return new Box(
                bounds.min().x(),
                bounds.min().z(),
                bounds.size().x(),
                bounds.size().z());
    }
}
