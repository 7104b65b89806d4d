package dev.pcg.preview.shade;

import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Which triangle is nearest at each pixel, in a parallel view that the mesh just fills. */
final class DepthView {
    static final int NOTHING = -1;

    private static final float FILL = 0.94f;

    final int width;
    final int height;
    final int[] triangles;
    /** In pixels, larger toward the eye. */
    final float[] depths;

    private final Matrix4f toPixels;
    private final float[] points;
    private final IntBuffer indices;

    /** Only some parts are drawn, though all count toward the size. */
    DepthView(Mesh mesh, List<Mesh.Part> parts, Matrix3fc rotation, int width, int height) {
        this.width = width;
        this.height = height;
        indices = mesh.indices();
        triangles = new int[width * height];
        depths = new float[triangles.length];
        Arrays.fill(triangles, NOTHING);
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        toPixels = fit(mesh.positions(), rotation);
        points = new float[3 * mesh.vertexCount()];
        FloatBuffer positions = mesh.positions();
        Vector3f point = new Vector3f();
        for (int at = 0; at < points.length; at += 3) {
            toPixels.transformPosition(point.set(positions.get(), positions.get(), positions.get()));
            points[at] = point.x;
            points[at + 1] = point.y;
            points[at + 2] = point.z;
        }
        int bands = Runtime.getRuntime().availableProcessors();
        IntStream.range(0, bands).parallel().forEach(band -> {
            for (Mesh.Part part : parts) {
                for (int i = 0; i < part.triangleCount(); i++) {
                    rasterize(part.firstTriangle() + i, band * height / bands, (band + 1) * height / bands);
                }
            }
        });
    }

    Matrix4fc toPixels() {
        return toPixels;
    }

    /** How much each corner of a triangle counts at the middle of a pixel; one is negative outside it. */
    Vector3d weights(int triangle, int x, int y, Vector3d weights) {
        int a = 3 * indices.get(3 * triangle);
        int b = 3 * indices.get(3 * triangle + 1);
        int c = 3 * indices.get(3 * triangle + 2);
        weights.set(side(b, c, x + 0.5, y + 0.5), side(c, a, x + 0.5, y + 0.5), side(a, b, x + 0.5, y + 0.5));
        return weights.mul(1 / (weights.x + weights.y + weights.z));
    }

    private Matrix4f fit(FloatBuffer positions, Matrix3fc rotation) {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (Vector3f point = new Vector3f(); positions.hasRemaining(); ) {
            rotation.transform(point.set(positions.get(), positions.get(), positions.get()));
            min.min(point);
            max.max(point);
        }
        float scale = FILL * Math.min(width / (max.x - min.x), height / (max.y - min.y));
        return new Matrix4f()
                .translate(width / 2f, height / 2f, 0)
                .scale(scale, -scale, scale)
                .translate(min.add(max).mul(-0.5f))
                .mul(new Matrix4f(rotation));
    }

    /** Fills a triangle's part of some rows, each between the places where its edges cross it. */
    private void rasterize(int triangle, int firstRow, int endRow) {
        int a = 3 * indices.get(3 * triangle);
        int b = 3 * indices.get(3 * triangle + 1);
        int c = 3 * indices.get(3 * triangle + 2);
        double area = side(a, b, points[c], points[c + 1]);
        if (area <= 0) {
            return;
        }
        int top = Math.max(firstRow, Math.round(Math.min(points[a + 1], Math.min(points[b + 1], points[c + 1]))));
        int bottom = Math.min(endRow, Math.round(Math.max(points[a + 1], Math.max(points[b + 1], points[c + 1]))));
        double slope =
                (depthAt(a, b, c, points[a] + 1.0, points[a + 1]) - depthAt(a, b, c, points[a], points[a + 1])) / area;
        for (int y = top; y < bottom; y++) {
            double middle = y + 0.5;
            int left = (int) Math.max(
                    0,
                    Math.ceil(Math.max(leftOf(a, b, middle), Math.max(leftOf(b, c, middle), leftOf(c, a, middle)))
                            - 0.5));
            int right = (int) Math.min(
                    width - 1,
                    Math.floor(Math.min(rightOf(a, b, middle), Math.min(rightOf(b, c, middle), rightOf(c, a, middle)))
                            - 0.5));
            double depth = depthAt(a, b, c, left + 0.5, middle) / area;
            for (int at = y * width + left; at <= y * width + right; at++, depth += slope) {
                if (depth > depths[at]) {
                    depths[at] = (float) depth;
                    triangles[at] = triangle;
                }
            }
        }
    }

    private double leftOf(int from, int to, double y) {
        return points[from + 1] < points[to + 1] ? crossing(from, to, y) : -1;
    }

    private double rightOf(int from, int to, double y) {
        return points[from + 1] > points[to + 1] ? crossing(to, from, y) : width + 1;
    }

    /** Both triangles of an edge work it out from its upper end, so they leave no gap. */
    private double crossing(int upper, int lower, double y) {
        return points[upper]
                + (y - points[upper + 1]) * (points[lower] - points[upper]) / (points[lower + 1] - points[upper + 1]);
    }

    /** Times twice the triangle's area. */
    private double depthAt(int a, int b, int c, double x, double y) {
        return side(b, c, x, y) * points[a + 2] + side(c, a, x, y) * points[b + 2] + side(a, b, x, y) * points[c + 2];
    }

    private double side(int from, int to, double x, double y) {
        return (points[to] - x) * (points[from + 1] - y) - (points[to + 1] - y) * (points[from] - x);
    }
}
