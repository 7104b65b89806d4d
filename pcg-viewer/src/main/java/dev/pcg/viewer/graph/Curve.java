package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A link on the screen: a line from the middle of one node to the middle of another. */
record Curve(List<Vector2fc> points) {
    private static final int PIECES = 12;
    private static final int ROUNDINGS = 2;

    /** A parabola that bows aside by some points. */
    static Curve bowed(Vector2fc from, Vector2fc to, float bow) {
        if (bow == 0 || from.equals(to)) {
            return new Curve(List.of(from, to));
        }
        Vector2f aside = new Vector2f(to).sub(from).normalize().perpendicular();
        return new Curve(IntStream.rangeClosed(0, PIECES)
                .mapToDouble(piece -> (double) piece / PIECES)
                .<Vector2fc>mapToObj(share -> from.lerp(to, (float) share, new Vector2f())
                        .fma((float) (4 * bow * share * (1 - share)), aside))
                .toList());
    }

    /** A line past some corners, which are cut off by Chaikin's method. */
    static Curve past(List<Vector2fc> corners) {
        List<Vector2fc> line = corners;
        for (int round = 0; round < ROUNDINGS; round++) {
            List<Vector2fc> cut = new ArrayList<>(List.of(line.get(0)));
            for (int i = 1; i < line.size(); i++) {
                cut.add(line.get(i - 1).lerp(line.get(i), 0.25f, new Vector2f()));
                cut.add(line.get(i - 1).lerp(line.get(i), 0.75f, new Vector2f()));
            }
            cut.add(line.get(line.size() - 1));
            line = cut;
        }
        return new Curve(line);
    }

    float length() {
        return (float) IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i - 1).distance(points.get(i)))
                .sum();
    }

    /** The point at a share of its length. */
    Vector2f at(float share) {
        float left = share * length();
        for (int i = 1; i < points.size(); i++) {
            float piece = points.get(i - 1).distance(points.get(i));
            if (left < piece) {
                return points.get(i - 1).lerp(points.get(i), left / piece, new Vector2f());
            }
            left -= piece;
        }
        return new Vector2f(points.get(points.size() - 1));
    }

    /** Where it heads at its middle, with a length of 1. */
    Vector2f way() {
        Vector2f way = at(0.55f).sub(at(0.45f));
        return way.lengthSquared() == 0 ? way.set(1, 0) : way.normalize();
    }

    /** As x and y in turn. */
    float[] corners() {
        float[] corners = new float[2 * points.size()];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = points.get(i / 2).get(i % 2);
        }
        return corners;
    }

    double distanceTo(Vector2fc point) {
        return pieces().mapToDouble(piece -> piece.ptSegDist(point.x(), point.y()))
                .min()
                .orElseThrow();
    }

    boolean passes(Box box) {
        return pieces().anyMatch(piece -> piece.intersects(box.x(), box.y(), box.width(), box.height()));
    }

    private Stream<Line2D> pieces() {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Line2D.Float(
                        points.get(i - 1).x(),
                        points.get(i - 1).y(),
                        points.get(i).x(),
                        points.get(i).y()));
    }
}
