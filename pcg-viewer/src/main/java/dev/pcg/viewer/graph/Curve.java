package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A link on the screen: a parabola between the middles of two nodes, which bows aside by some points. */
record Curve(Vector2fc from, Vector2fc to, float bow) {
    private static final int PIECES = 12;

    Vector2f at(float share) {
        Vector2f aside = way().perpendicular().mul(4 * bow * share * (1 - share));
        return from.lerp(to, share, new Vector2f()).add(aside);
    }

    /** Of length 1, from its start toward its end. */
    Vector2f way() {
        return from.equals(to) ? new Vector2f(1, 0) : new Vector2f(to).sub(from).normalize();
    }

    /** The corners of a part of it, as x and y in turn. */
    float[] corners(float start, float end, int pieces) {
        float[] corners = new float[2 * pieces + 2];
        for (int i = 0; i <= pieces; i++) {
            Vector2f point = at(start + (end - start) * i / pieces);
            corners[2 * i] = point.x;
            corners[2 * i + 1] = point.y;
        }
        return corners;
    }

    float[] corners() {
        return corners(0, 1, bow == 0 ? 1 : PIECES);
    }

    float distanceTo(Vector2fc point) {
        float[] line = corners();
        float least = Float.MAX_VALUE;
        for (int i = 0; i + 3 < line.length; i += 2) {
            least = Math.min(least, (float) Line2D.ptSegDist(line[i], line[i + 1], line[i + 2], line[i + 3], point.x(), point.y()));
        }
        return least;
    }

    boolean passes(Box box) {
        float[] line = corners();
        Rectangle2D area = new Rectangle2D.Float(box.x(), box.y(), box.width(), box.height());
        return IntStream.range(0, line.length / 2 - 1)
                .anyMatch(i -> area.intersectsLine(line[2 * i], line[2 * i + 1], line[2 * i + 2], line[2 * i + 3]));
    }
}
