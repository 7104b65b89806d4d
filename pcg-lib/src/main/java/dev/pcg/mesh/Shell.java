package dev.pcg.mesh;

import dev.pcg.internal.IntList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Triangles of a welded mesh that hang together, such as one aerial or one crate. */
final class Shell {
    /** A shell is tiny once it covers fewer squares of the error's size than this, from the average direction. */
    private static final double TINY = 3;
    /** What glows is seen from further away. */
    private static final double TINY_IF_GLOWING = 0.5;

    private final IntList triangles = new IntList();
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private double area;
    private boolean glows;
    private boolean hasBorder;

    private Shell() {}

    static List<Shell> allOf(WeldedMesh mesh, boolean[] isOnBorder) {
        List<Shell> shells = new ArrayList<>();
        boolean[] isReached = new boolean[mesh.pointCount()];
        IntList waiting = new IntList();
        IntList fan = new IntList();
        for (int start = 0; start < isReached.length; start++) {
            if (isReached[start]) {
                continue;
            }
            Shell shell = new Shell();
            isReached[start] = true;
            for (waiting.add(start); !waiting.isEmpty(); ) {
                int point = waiting.take(waiting.size() - 1);
                shell.add(mesh, point, mesh.fan(point, fan));
                shell.hasBorder |= isOnBorder[point];
                for (int i = 0; i < fan.size(); i++) {
                    int neighbour = mesh.corners[WeldedMesh.next(fan.get(i))];
                    if (!isReached[neighbour]) {
                        isReached[neighbour] = true;
                        waiting.add(neighbour);
                    }
                }
            }
            shells.add(shell);
        }
        return shells;
    }

    double area() {
        return area;
    }

    /** Whether it would not be missed at some error. A convex solid covers a quarter of its area, on average. */
    boolean isNeedless(double error, List<Marker> markers) {
        if (hasBorder || area / 4 >= (glows ? TINY_IF_GLOWING : TINY) * error * error) {
            return false;
        }
        Vector3f margin = new Vector3f((float) error);
        Bounds near = new Bounds(new Vector3f(min).sub(margin), new Vector3f(max).add(margin));
        return markers.stream().noneMatch(marker -> near.contains(marker.position()));
    }

    void removeFrom(WeldedMesh mesh) {
        for (int i = 0; i < triangles.size(); i++) {
            mesh.remove(triangles.get(i));
        }
    }

    private void add(WeldedMesh mesh, int point, IntList fan) {
        Vector3f place = new Vector3f().set(mesh.point(point));
        min.min(place);
        max.max(place);
        for (int i = 0; i < fan.size(); i++) {
            int corner = fan.get(i);
            if (corner % 3 == 0) {
                triangles.add(corner / 3);
                Vector3d normal = mesh.areaNormal(corner, point);
                area += Vectors.length(normal.x, normal.y, normal.z) / 2;
                glows |= mesh.materialOf(corner).emission() != 0;
            }
        }
    }
}
