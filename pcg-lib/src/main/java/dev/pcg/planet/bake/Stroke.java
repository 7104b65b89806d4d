package dev.pcg.planet.bake;

import dev.pcg.planet.CubeFace;
import java.util.function.IntConsumer;
import org.joml.Vector3d;

/** Some points of one face, gathered so that a brush can paint them together. */
final class Stroke {
    /** What the brush found at the point that was told last. */
    final Texel texel = new Texel();

    private final CubeFace face;
    private final Vector3d point = new Vector3d();
    private final double[] x;
    private final double[] y;
    private final double[] z;
    private int count;

    /** It must be given just so many points. */
    Stroke(int face, int points) {
        this.face = CubeFace.ALL.get(face);
        x = new double[points];
        y = new double[points];
        z = new double[points];
    }

    /** Adds a point of the face's plane, where the face itself spans -1 to 1 each way. */
    void add(double right, double down) {
        face.point(1, right, down, point);
        x[count] = point.x;
        y[count] = point.y;
        z[count++] = point.z;
    }

    /** Tells the index of each point in turn. */
    void paint(SurfaceBrush brush, IntConsumer painted) {
        if (count > 0) {
            brush.paint(x, y, z, texel, painted);
        }
    }
}
