package dev.pcg.level.nav;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Door;
import dev.pcg.level.Walker;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Convex polygons that cover where the middle of a {@link Walker} can stand, so they keep its radius from walls.
 * Neighbours share a whole edge and both its vertices, on steps and stairs too. It never changes, and any number of
 * threads may ask it at once.
 *
 * <pre>{@code
 * Optional<List<Vector3fc>> way = level.navMesh().path(from, to, Access.NONE.withKeys("red"));
 * }</pre>
 */
public final class NavMesh {
    /** Stands in for a polygon, vertex, room or door where there is none. */
    public static final int NONE = -1;
    /** As many as Detour takes. */
    public static final int MOST_CORNERS = 6;

    /** How far beside the mesh a point may be and still count as on it, in radii. A room's corner is 1.41 away. */
    private static final double RADII_BESIDE = 2;
    /** A difference in height only decides between places that are equally near, seen from above. */
    private static final double WEIGHT_OF_HEIGHT = 1e-6;
    /** In metres, for a point on the ground under the mesh when the walker climbs no step at all. */
    private static final double LEAST_STEP = 0.05;

    private final Walker walker;
    private final Polygons polygons;
    private final int[] rooms;
    private final List<Door> doors;
    private final int[] doorOfPolygon;
    private final Lazy<PolygonGrid> grid;

    NavMesh(Walker walker, Polygons polygons, int[] rooms, List<Door> doors, int[] doorOfPolygon) {
        this.walker = walker;
        this.polygons = polygons;
        this.rooms = rooms;
        this.doors = doors;
        this.doorOfPolygon = doorOfPolygon;
        grid = new Lazy<>(() -> new PolygonGrid(polygons));
    }

    /** Starts a mesh of your own polygons, which name these doors by their indexes. */
    public static NavMeshBuilder builder(Walker walker, List<Door> doors) {
        return new NavMeshBuilder(walker, doors);
    }

    public Walker walker() {
        return walker;
    }

    public int vertexCount() {
        return polygons.coordinates.length / 3;
    }

    public int polygonCount() {
        return polygons.count();
    }

    public NavPolygon polygon(int id) {
        List<Vector3fc> corners = new ArrayList<>();
        List<Integer> neighbours = new ArrayList<>();
        for (int edge = Polygons.firstEdge(checked(id)); edge < polygons.endEdge(id); edge++) {
            corners.add(polygons.start(edge));
            neighbours.add(polygons.neighbour(edge));
        }
        int door = doorOfPolygon[id];
        return new NavPolygon(id, corners, neighbours, rooms[id], door, door == NONE ? null : doors.get(door));
    }

    /** A new array with x, y and z of each vertex. */
    public float[] vertexArray() {
        return polygons.coordinates.clone();
    }

    /** A new array with {@link #MOST_CORNERS} places for each polygon: its vertices, and then {@link #NONE}. */
    public int[] polygonArray() {
        return polygons.corners.clone();
    }

    /** For each place of {@link #polygonArray()}, the polygon across the edge that starts there, or {@link #NONE}. */
    public int[] neighbourArray() {
        int[] neighbours = new int[polygons.corners.length];
        Arrays.setAll(neighbours, polygons::neighbour);
        return neighbours;
    }

    /**
     * Where a walker stands whose feet, head or anything between are at a point. One close to a wall is moved clear of
     * it. Empty if the point is deep in rock or high in the air.
     */
    public Optional<NavPoint> at(Vector3fc point) {
        double beside = RADII_BESIDE * walker.radius();
        return Optional.ofNullable(grid.get().cheapest(finite(point), beside, place -> {
            double above = point.y() - place.y();
            // Beside a slope, the mesh is higher or lower than the ground at the point.
            double spare = Math.max(LEAST_STEP, Polygons.across(place, point));
            return above < -walker.step() - spare || above > walker.height() + spare
                    ? Double.POSITIVE_INFINITY
                    : Polygons.across(place, point) + WEIGHT_OF_HEIGHT * Math.abs(above);
        }));
    }

    /** The height of the ground {@link #at} a point. */
    public OptionalDouble heightAt(Vector3fc point) {
        return at(point).stream().mapToDouble(place -> place.position().y()).findFirst();
    }

    /** The nearest place on any floor, however far. On a slope, it is the one straight above or below. */
    public NavPoint nearest(Vector3fc point) {
        return grid.get().nearest(finite(point));
    }

    /**
     * The corners of the shortest way between two points, seen from above. It has one wherever the slope changes, so
     * the straight lines between them lie on the mesh. Empty if doors bar every way, or if the mesh is not {@link #at} a point.
     */
    public Optional<List<Vector3fc>> path(Vector3fc from, Vector3fc to, Access access) {
        Optional<NavPoint> goal = at(to);
        return at(from).flatMap(start -> goal.flatMap(end -> path(start, end, access)));
    }

    public Optional<List<Vector3fc>> path(NavPoint from, NavPoint to, Access access) {
        return PortalSearch.between(polygons, gates(access), checked(from), checked(to))
                .map(portals -> Funnel.pull(polygons, portals, from.position(), to.position()));
    }

    /**
     * Takes one frame's step along x and z. It follows the ground, and slides along walls and the doors that bar it. A
     * step of several metres may get round a pillar.
     */
    public NavPoint move(NavPoint from, float east, float south, Access access) {
        Vector3fc aim = finite(new Vector3f(from.position()).add(east, 0, south));
        return Slide.from(polygons, gates(access), checked(from), aim);
    }

    /** Writes an object of flat lists. {@code sizes} tells how many of the corners and neighbours are each polygon's. */
    public void write(DataWriter out) {
        out.beginObject().name("vertices").beginList();
        for (float coordinate : polygons.coordinates) {
            out.value(coordinate);
        }
        out.endList();
        writePolygons(out.name("sizes"), polygon -> polygons.endEdge(polygon) - Polygons.firstEdge(polygon));
        writeEdges(out.name("corners"), edge -> polygons.corners[edge]);
        writeEdges(out.name("neighbours"), polygons::neighbour);
        writePolygons(out.name("rooms"), polygon -> rooms[polygon]);
        writePolygons(out.name("doors"), polygon -> doorOfPolygon[polygon]);
        out.endObject();
    }

    private void writePolygons(DataWriter out, IntUnaryOperator valueOf) {
        out.beginList();
        for (int polygon = 0; polygon < polygons.count(); polygon++) {
            out.value(valueOf.applyAsInt(polygon));
        }
        out.endList();
    }

    private void writeEdges(DataWriter out, IntUnaryOperator valueOf) {
        out.beginList();
        for (int edge = 0; edge < polygons.corners.length; edge++) {
            if (polygons.corners[edge] != NONE) {
                out.value(valueOf.applyAsInt(edge));
            }
        }
        out.endList();
    }

    private Gates gates(Access access) {
        return new Gates(doors, doorOfPolygon, access);
    }

    private int checked(int polygon) {
        return Indexes.check("polygon", polygon, polygons.count());
    }

    private NavPoint checked(NavPoint place) {
        checked(place.polygon());
        finite(place.position());
        return place;
    }

    private static Vector3fc finite(Vector3fc point) {
        if (!Vectors.isFinite(point)) {
            throw new IllegalArgumentException(
                    "a point must be finite, not " + point.x() + ", " + point.y() + ", " + point.z());
        }
        return point;
    }
}
