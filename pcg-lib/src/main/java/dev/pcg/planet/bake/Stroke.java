package dev.pcg.planet.bake;

import dev.pcg.planet.CubeFace;
import java.util.function.IntConsumer;
import org.joml.Vector3d;

/** Some points of one face, gathered so that a brush can paint them together. One thread reuses it. */
final class Stroke {
    /** What the brush found at the point that was told last. */
    final Texel texel = new Texel();

    private final SurfaceBrush brush;
    private final CubeFace face;
    private final Vector3d point = new Vector3d();
    private final double[] x;
    private final double[] y;
    private final double[] z;
    private int count;

    Stroke(SurfaceBrush brush, int face, int mostPoints) {
        this.brush = brush;
        this.face = CubeFace.ALL.get(face);
        x = new double[mostPoints];
        y = new double[mostPoints];
        z = new double[mostPoints];
    }

    /** Adds a point of the face's plane, where the face itself spans -1 to 1 each way. */
    void add(double right, double down) {
        face.point(1, right, down, point);
        x[count] = point.x;
        y[count] = point.y;
        z[count++] = point.z;
    }

    /** Adds the points where some upright lines cross a level one. */
    void addRow(int[] columns, double[] lines, int row) {
        for (int column : columns) {
            add(lines[column], lines[row]);
        }
    }

    /** Tells the index of each point in turn, and then forgets them. */
    void paint(IntConsumer painted) {
        if (count > 0) {
            brush.paint(x, y, z, count, texel, painted);
        }
        count = 0;
    }
}
