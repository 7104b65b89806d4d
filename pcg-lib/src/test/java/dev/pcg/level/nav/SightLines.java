package dev.pcg.level.nav;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3fc;

/** The true shortest ways over a mesh of one floor, by brute force: from corner to corner in plain sight. */
final class SightLines {
    private static final double OFF_THE_WALL = 0.001;

    private final List<Line2D> walls = new ArrayList<>();
    private final List<Vector2d> corners = new ArrayList<>();

    SightLines(NavMesh mesh) {
        for (NavPolygon polygon : MeshChecks.polygonsOf(mesh)) {
            for (int i = 0; i < polygon.corners().size(); i++) {
                Vector3fc from = polygon.corners().get(i);
                Vector3fc to = polygon.corners().get((i + 1) % polygon.corners().size());
                if (polygon.neighbours().get(i) == NavMesh.NONE) {
                    walls.add(new Line2D.Double(from.x(), from.z(), to.x(), to.z()));
                }
            }
        }
        for (Line2D in : walls) {
            for (Line2D out : walls) {
                if (in.getP2().equals(out.getP1())
                        && in.relativeCCW(out.getP2()) < 0
                        && in.ptLineDist(out.getP2()) > 0) {
                    corners.add(inward(in).add(inward(out)).add(in.getX2(), in.getY2()));
                }
            }
        }
    }

    private static Vector2d inward(Line2D wall) {
        return new Vector2d(wall.getY2() - wall.getY1(), wall.getX1() - wall.getX2()).normalize(OFF_THE_WALL);
    }

    /** From the first point to each of them, seen from above. */
    double[] distances(List<Vector3fc> points) {
        List<Vector2d> nodes = new ArrayList<>();
        points.forEach(point -> nodes.add(new Vector2d(point.x(), point.z())));
        nodes.addAll(corners);
        double[] distances = new double[nodes.size()];
        boolean[] isSettled = new boolean[nodes.size()];
        Arrays.fill(distances, 1, distances.length, Double.POSITIVE_INFINITY);
        for (int from = 0; from >= 0; ) {
            isSettled[from] = true;
            int next = -1;
            for (int to = 0; to < nodes.size(); to++) {
                double distance = distances[from] + nodes.get(from).distance(nodes.get(to));
                if (distance < distances[to] && sees(nodes.get(from), nodes.get(to))) {
                    distances[to] = distance;
                }
                next = !isSettled[to] && (next < 0 || distances[to] < distances[next]) ? to : next;
            }
            from = next;
        }
        return distances;
    }

    private boolean sees(Vector2d from, Vector2d to) {
        return walls.stream().noneMatch(wall -> wall.intersectsLine(from.x, from.y, to.x, to.y));
    }
}
