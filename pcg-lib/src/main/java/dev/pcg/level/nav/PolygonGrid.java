package dev.pcg.level.nav;

import dev.pcg.internal.IntList;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Square cells over a mesh, about one for each polygon, that list the polygons whose boxes touch them. */
final class PolygonGrid {
    private final Polygons polygons;
    private final Vector3f min = new Vector3f(Float.MAX_VALUE);
    private final double side;
    private final int columns;
    private final int rows;
    // A linked list for each cell.
    private final int[] lastEntry;
    private final IntList earlierEntry = new IntList();
    private final IntList polygonOfEntry = new IntList();

    PolygonGrid(Polygons polygons) {
        this.polygons = polygons;
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (int polygon = 0; polygon < polygons.count(); polygon++) {
            enclose(polygon, min, max);
        }
        double width = max.x - min.x;
        double depth = max.z - min.z;
        side = Math.sqrt(width * depth / polygons.count());
        columns = (int) (width / side) + 1;
        rows = (int) (depth / side) + 1;
        lastEntry = new int[columns * rows];
        Arrays.fill(lastEntry, NavMesh.NONE);
        for (int polygon = 0; polygon < polygons.count(); polygon++) {
            enter(polygon);
        }
    }

    NavPoint nearest(Vector3fc point) {
        for (double reach = side; ; reach *= 2) {
            NavPoint found = cheapest(point, reach, place -> Polygons.distance(place, point));
            if (found != null && Polygons.distance(found.position(), point) <= reach) {
                return found;
            }
        }
    }

    /** Tries the nearest place of each polygon within reach, seen from above. Null if every cost is infinite. */
    @Nullable
    NavPoint cheapest(Vector3fc point, double reach, ToDoubleFunction<Vector3fc> costOf) {
        NavPoint best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int row = row(point.z() - reach); row <= row(point.z() + reach); row++) {
            for (int column = column(point.x() - reach); column <= column(point.x() + reach); column++) {
                for (int entry = lastEntry[row * columns + column]; entry >= 0; entry = earlierEntry.get(entry)) {
                    Vector3fc place = polygons.nearestIn(polygonOfEntry.get(entry), point);
                    double cost = costOf.applyAsDouble(place);
                    if (cost < least && Polygons.across(place, point) <= reach) {
                        least = cost;
                        best = new NavPoint(polygonOfEntry.get(entry), place);
                    }
                }
            }
        }
        return best;
    }

    private void enter(int polygon) {
        Vector3f low = new Vector3f(Float.MAX_VALUE);
        Vector3f high = new Vector3f(-Float.MAX_VALUE);
        enclose(polygon, low, high);
        for (int row = row(low.z); row <= row(high.z); row++) {
            for (int cell = row * columns + column(low.x); cell <= row * columns + column(high.x); cell++) {
                earlierEntry.add(lastEntry[cell]);
                lastEntry[cell] = polygonOfEntry.size();
                polygonOfEntry.add(polygon);
            }
        }
    }

    private void enclose(int polygon, Vector3f low, Vector3f high) {
        for (int edge = Polygons.firstEdge(polygon); edge < polygons.endEdge(polygon); edge++) {
            low.min(polygons.start(edge));
            high.max(polygons.start(edge));
        }
    }

    private int column(double x) {
        return (int) Math.max(0, Math.min(columns - 1, (x - min.x) / side));
    }

    private int row(double z) {
        return (int) Math.max(0, Math.min(rows - 1, (z - min.z) / side));
    }
}
