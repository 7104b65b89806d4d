package dev.pcg.preview.level;

import dev.pcg.level.Connection;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.RoomKind;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RoleInks;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A mine in three dimensions: rooms cut open toward the eye, tunnels as solid ducts. Boxes are painted from far to
 * near, which is exact when each is one cell. A mine too large to show its cells gets a box for each room and run.
 */
public final class MineMap implements Figure {
    private static final Rectangle USUAL_AREA = new Rectangle(1200, 900);
    private static final Rectangle LARGE_AREA = new Rectangle(2600, 2000);
    private static final int MOST_ROOMS_IN_USUAL_AREA = 150;
    private static final int MOST_CELLS = 400_000;
    private static final double SMALLEST_CELL = 2.5;
    /** How bright faces across each axis are. */
    private static final double[] LIGHT = {0.5, 0.95, 0.68};

    private record Face(Bounds box, Side side, Color colour, float nearness) {}

    private final Level level;
    private final RoleInks inks;
    private final List<Bounds> extents;

    public MineMap(Level level) {
        this.level = level;
        inks = new RoleInks(level);
        extents = level.sections().stream().map(Section::bounds).toList();
    }

    @Override
    public Dimension size() {
        Rectangle area = level.rooms().size() > MOST_ROOMS_IN_USUAL_AREA ? LARGE_AREA : USUAL_AREA;
        Dimension used = Axonometry.fitting(extents, area).usedSize();
        return new Dimension(Math.max(used.width, area.width / 2), used.height);
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        Axonometry view = Axonometry.fitting(extents, area);
        double cell = view.scale() * level.cellSize();
        double volume = level.rooms().stream()
                .map(room -> room.bounds().size())
                .mapToDouble(size -> size.x() * size.y() * size.z())
                .sum();
        boolean byCell = cell >= SMALLEST_CELL && volume / Math.pow(level.cellSize(), 3) <= MOST_CELLS;
        List<Face> faces = new ArrayList<>();
        level.rooms().forEach(room -> addRoom(room, byCell, view, faces));
        level.connections().forEach(tunnel -> addTunnel(tunnel, byCell, view, faces));
        faces.sort(Comparator.comparingDouble(Face::nearness));
        for (Face face : faces) {
            double light = LIGHT[face.side.axis()];
            List<Point2D> corners = view.face(face.box, face.side);
            pen.facet(
                    corners.get(0),
                    corners.get(1),
                    corners.get(2),
                    Inks.shade(face.colour, light),
                    Inks.shade(face.colour, 0.9 * light),
                    byCell ? Math.min(0.8, cell / 8) : 0);
        }
        LevelMarks.draw(pen, level, area, cell, view::place, (from, to) -> true);
    }

    @Override
    public List<Entry> legend() {
        return LevelMarks.legend(level, "tunnel", Inks.TUNNEL, Inks.DOOR);
    }

    private void addRoom(Room room, boolean byCell, Axonometry view, List<Face> faces) {
        Color colour = inks.of(room.role());
        for (Bounds box : byCell ? cellsOf(room.bounds()) : List.of(room.bounds())) {
            boolean solid = byCell && level.isWall(box.centre());
            for (int axis = 0; axis < 3; axis++) {
                Side near = view.nearSide(axis);
                if (!solid && (!byCell || level.isWall(beyond(box, near.opposite())))) {
                    faces.add(new Face(box, near.opposite(), colour, view.nearness(box.centre())));
                } else if (solid && hasFurniture(room) && !room.bounds().contains(beyond(box, near))) {
                    // Closes a pillar or ledge where the wall that it grows from is cut away.
                    faces.add(new Face(box, near, Inks.shade(colour, 0.8), view.nearness(box.centre())));
                }
            }
        }
    }

    /** An arena's cut corners count as its walls, and are cut away with them. */
    private static boolean hasFurniture(Room room) {
        return room.kind() != RoomKind.ARENA;
    }

    private void addTunnel(Connection tunnel, boolean byCell, Axonometry view, List<Face> faces) {
        List<Bounds> boxes = new ArrayList<>();
        List<Vector3fc> path = tunnel.path();
        for (int i = 1; i < path.size(); i++) {
            // Each run takes the corner at its end; the ends of the whole path lie on walls, not in cells.
            Vector3f half = new Vector3f(path.get(i)).sub(path.get(i - 1)).normalize(level.cellSize() / 2);
            Vector3f first = new Vector3f(path.get(i - 1)).fma(i == 1 ? 1 : 2, half);
            Vector3f last = new Vector3f(path.get(i)).fma(i == path.size() - 1 ? -1 : 0, half);
            Bounds run = cellAround(first).union(cellAround(last));
            boxes.addAll(byCell ? cellsOf(run) : List.of(run));
        }
        Vector3fc start = path.get(0);
        Vector3fc end = path.get(path.size() - 1);
        for (Bounds box : boxes) {
            boolean isDoor = byCell
                    && Math.min(box.centre().distance(start), box.centre().distance(end)) < 0.6 * level.cellSize();
            Color colour = isDoor ? Inks.DOOR : Inks.TUNNEL;
            for (int axis = 0; axis < 3; axis++) {
                faces.add(new Face(box, view.nearSide(axis), colour, view.nearness(box.centre())));
            }
        }
    }

    private List<Bounds> cellsOf(Bounds box) {
        float size = level.cellSize();
        List<Bounds> cells = new ArrayList<>();
        for (float z = box.min().z() + size / 2; z < box.max().z(); z += size) {
            for (float y = box.min().y() + size / 2; y < box.max().y(); y += size) {
                for (float x = box.min().x() + size / 2; x < box.max().x(); x += size) {
                    cells.add(cellAround(new Vector3f(x, y, z)));
                }
            }
        }
        return cells;
    }

    private Bounds cellAround(Vector3fc centre) {
        Vector3f half = new Vector3f(level.cellSize() / 2);
        return new Bounds(new Vector3f(centre).sub(half), new Vector3f(centre).add(half));
    }

    private Vector3fc beyond(Bounds cell, Side side) {
        return new Vector3f(cell.centre()).fma(level.cellSize(), side.direction());
    }
}
