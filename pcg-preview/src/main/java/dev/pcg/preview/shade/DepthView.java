package dev.pcg.preview.shade;

import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Which triangle is nearest at each pixel, in a parallel view that the mesh just fills. */
final class DepthView {
    static final int NOTHING = -1;

    private static final float FILL = 0.94f;

    final int width;
    final int height;
    /** Each is one more than its index, so that a new array shows nothing. */
    private final int[] triangles;
    /** In pixels, from 1 at the back of the mesh toward the eye; 0 where there is nothing. */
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

    /** The triangle at an index of {@link #depths}, or {@link #NOTHING}. */
    int triangleAt(int pixel) {
        return triangles[pixel] - 1;
    }

    /** For each triangle of the mesh, whether any pixel shows it. */
    boolean[] shownTriangles() {
        boolean[] shown = new boolean[indices.limit() / 3];
        for (int number : triangles) {
            if (number > 0) {
                shown[number - 1] = true;
            }
        }
        return shown;
    }

    /** A vertex's x, y or depth. */
    float place(int vertex, int axis) {
        return points[3 * vertex + axis];
    }

    /** Whether two triangles have a vertex in common, and so lie on one smooth surface. */
    boolean areJoined(int first, int second) {
        int a = indices.get(3 * first);
        int b = indices.get(3 * first + 1);
        int c = indices.get(3 * first + 2);
        for (int corner = 3 * second; corner < 3 * second + 3; corner++) {
            int vertex = indices.get(corner);
            if (vertex == a || vertex == b || vertex == c) {
                return true;
            }
        }
        return false;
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
                .translate(width / 2f, height / 2f, 1 + scale * (max.z - min.z) / 2)
                .scale(scale, -scale, scale)
                .translate(min.add(max).mul(-0.5f))
                .mul(new Matrix4f(rotation));
    }

    /** Fills a triangle's part of some rows, each between the places where its edges cross it. */
    private void rasterize(int triangle, int firstRow, int endRow) {
        int a = 3 * indices.get(3 * triangle);
        int b = 3 * indices.get(3 * triangle + 1);
        int c = 3 * indices.get(3 * triangle + 2);
        double abX = points[b] - points[a];
        double abY = points[b + 1] - points[a + 1];
        double acX = points[c] - points[a];
        double acY = points[c + 1] - points[a + 1];
        double area = acX * abY - abX * acY;
        if (area <= 0) {
            return;
        }
        int high = higher(a, higher(b, c));
        int low = high == a ? b + c - higher(b, c) : high == b ? a + c - higher(a, c) : a + b - higher(a, b);
        int middle = a + b + c - high - low;
        int top = Math.max(firstRow, firstAfter(points[high + 1]));
        int bottom = Math.min(endRow, firstAfter(points[low + 1]));
        if (top >= bottom) {
            return;
        }
        double abZ = points[b + 2] - points[a + 2];
        double acZ = points[c + 2] - points[a + 2];
        double perColumn = (acZ * abY - abZ * acY) / area;
        double perRow = (abZ * acX - acZ * abX) / area;
        double longSlope = slope(high, low);
        double upperSlope = slope(high, middle);
        double lowerSlope = slope(middle, low);
        for (int y = top; y < bottom; y++) {
            double row = y + 0.5;
            // Both triangles of an edge work it out from its upper end, so they leave no gap.
            double one = points[high] + (row - points[high + 1]) * longSlope;
            double other = row < points[middle + 1]
                    ? points[high] + (row - points[high + 1]) * upperSlope
                    : points[middle] + (row - points[middle + 1]) * lowerSlope;
            int left = Math.max(0, firstAfter(Math.min(one, other)));
            int right = Math.min(width, firstAfter(Math.max(one, other)));
            float first =
                    (float) (points[a + 2] + (left + 0.5 - points[a]) * perColumn + (row - points[a + 1]) * perRow);
            float step = (float) perColumn;
            for (int i = 0, at = y * width + left; i < right - left; i++, at++) {
                float depth = first + i * step;
                if (depth > depths[at]) {
                    depths[at] = depth;
                    triangles[at] = triangle + 1;
                }
            }
        }
    }

    private int higher(int first, int second) {
        return points[second + 1] < points[first + 1] ? second : first;
    }

    private double slope(int upper, int lower) {
        return ((double) points[lower] - points[upper]) / ((double) points[lower + 1] - points[upper + 1]);
    }

    /** The first row or column whose middle is not before a place. */
    private static int firstAfter(double place) {
        return (int) Math.ceil(place - 0.5);
    }
}
