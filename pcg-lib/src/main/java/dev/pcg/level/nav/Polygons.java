package dev.pcg.level.nav;

import static dev.pcg.level.nav.NavMesh.MOST_CORNERS;
import static dev.pcg.level.nav.NavMesh.NONE;

import dev.pcg.level.nav.polygon.Twins;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The geometry of a mesh. Each polygon has {@link NavMesh#MOST_CORNERS} places for edges, and uses the first ones. */
final class Polygons {
    final float[] coordinates;
    /** The vertex at which each edge starts. */
    final int[] corners;

    private final int[] twins;

    Polygons(float[] coordinates, int[] corners) {
        this.coordinates = coordinates;
        this.corners = corners;
        twins = Twins.of(corners, edge -> following(corners, edge), coordinates.length / 3);
    }

    private static int following(int[] corners, int edge) {
        return (edge + 1) % MOST_CORNERS == 0 || corners[edge + 1] == NONE ? edge - edge % MOST_CORNERS : edge + 1;
    }

    static int polygonOf(int edge) {
        return edge / MOST_CORNERS;
    }

    static int firstEdge(int polygon) {
        return polygon * MOST_CORNERS;
    }

    /** Above 0 if three points run counter-clockwise, seen from above. */
    static double turn(Vector3fc a, Vector3fc b, Vector3fc c) {
        return ((double) b.z() - a.z()) * ((double) c.x() - a.x())
                - ((double) b.x() - a.x()) * ((double) c.z() - a.z());
    }

    /** The distance between two points, seen from above. */
    static double across(Vector3fc a, Vector3fc b) {
        double x = (double) a.x() - b.x();
        double z = (double) a.z() - b.z();
        return Math.sqrt(x * x + z * z);
    }

    static double distance(Vector3fc a, Vector3fc b) {
        double flat = across(a, b);
        double up = (double) a.y() - b.y();
        return Math.sqrt(flat * flat + up * up);
    }

    int count() {
        return corners.length / MOST_CORNERS;
    }

    /** The place after a polygon's last edge. */
    int endEdge(int polygon) {
        int end = firstEdge(polygon + 1);
        while (corners[end - 1] == NONE) {
            end--;
        }
        return end;
    }

    int following(int edge) {
        return following(corners, edge);
    }

    int preceding(int edge) {
        return (edge % MOST_CORNERS == 0 ? endEdge(polygonOf(edge)) : edge) - 1;
    }

    /**
     * One number for all the edges that start at a vertex and can be reached by walking round it. The vertex's own would
     * join two places that only touch there.
     */
    int fanOf(int edge) {
        int least = edge;
        int at = edge;
        while (twins[at] != NONE) {
            at = following(twins[at]);
            if (at == edge) {
                return least;
            }
            least = Math.min(least, at);
        }
        return at;
    }

    /** The same edge in the neighbouring polygon, or none at a wall. */
    int twin(int edge) {
        return twins[edge];
    }

    int neighbour(int edge) {
        return twins[edge] == NONE ? NONE : polygonOf(twins[edge]);
    }

    Vector3fc start(int edge) {
        int at = 3 * corners[edge];
        return new Vector3f(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
    }

    Vector3fc end(int edge) {
        return start(following(edge));
    }

    /** The point at a share of an edge's length, or at the nearer end for a share beyond them. */
    Vector3fc along(int edge, double share) {
        Vector3fc start = start(edge);
        Vector3fc end = end(edge);
        return share >= 1
                ? end
                : new Vector3f(end).sub(start).mul((float) Math.max(0, share)).add(start);
    }

    /** Seen from above. */
    Vector3fc nearestOnEdge(int edge, Vector3fc point) {
        Vector3fc start = start(edge);
        Vector3fc end = end(edge);
        double x = (double) end.x() - start.x();
        double z = (double) end.z() - start.z();
        return along(
                edge, (((double) point.x() - start.x()) * x + ((double) point.z() - start.z()) * z) / (x * x + z * z));
    }

    /** The place in a polygon straight above or below a point, or else the nearest on its rim, seen from above. */
    Vector3fc nearestIn(int polygon, Vector3fc point) {
        Vector3fc best = null;
        for (int edge = firstEdge(polygon), end = endEdge(polygon); edge < end; edge++) {
            if (turn(start(edge), end(edge), point) < 0) {
                Vector3fc onRim = nearestOnEdge(edge, point);
                best = best == null || across(onRim, point) < across(best, point) ? onRim : best;
            }
        }
        return best != null ? best : new Vector3f(point.x(), (float) heightIn(polygon, point), point.z());
    }

    /** The height of a polygon's plane. */
    double heightIn(int polygon, Vector3fc point) {
        Vector3fc a = start(firstEdge(polygon));
        Vector3fc b = start(firstEdge(polygon) + 1);
        Vector3fc c = start(firstEdge(polygon) + 2);
        if (a.y() == b.y() && a.y() == c.y()) {
            return a.y();
        }
        return a.y() + (turn(a, point, c) * (b.y() - a.y()) + turn(a, b, point) * (c.y() - a.y())) / turn(a, b, c);
    }

    boolean isLevel(int polygon) {
        float height = start(firstEdge(polygon)).y();
        return start(firstEdge(polygon) + 1).y() == height
                && start(firstEdge(polygon) + 2).y() == height;
    }
}
