package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;

/** A convex polygon on the canvas, in texels, as the lines through its edges. Paint may run on past each by a margin. */
final class TexelPolygon {
    final int edges;
    /** For each edge, its inward unit normal and the offset that makes {@link #depth} 0 on it. */
    final float[] normalX;

    final float[] normalY;
    private final float[] offsets;
    private final float[] margins;
    private final int left;
    private final int right;
    final int top;
    final int bottom;

    /** The corners go counter-clockwise as the page is seen. */
    TexelPolygon(double[] x, double[] y, float[] margins, int side) {
        edges = x.length;
        this.margins = margins;
        normalX = new float[edges];
        normalY = new float[edges];
        offsets = new float[edges];
        double minX = side;
        double minY = side;
        double maxX = 0;
        double maxY = 0;
        double margin = 0;
        for (int edge = 0; edge < edges; edge++) {
            double alongX = x[(edge + 1) % edges] - x[edge];
            double alongY = y[(edge + 1) % edges] - y[edge];
            double length = Math.max(1e-9, Vectors.length(alongX, alongY, 0));
            normalX[edge] = (float) (alongY / length);
            normalY[edge] = (float) (-alongX / length);
            offsets[edge] = (float) -(normalX[edge] * x[edge] + normalY[edge] * y[edge]);
            minX = Math.min(minX, x[edge]);
            minY = Math.min(minY, y[edge]);
            maxX = Math.max(maxX, x[edge]);
            maxY = Math.max(maxY, y[edge]);
            margin = Math.max(margin, margins[edge]);
        }
        left = Math.max(0, (int) (minX - margin + 0.5));
        top = Math.max(0, (int) (minY - margin + 0.5));
        right = Math.min(side, (int) (maxX + margin + 0.5));
        bottom = Math.min(side, (int) (maxY + margin + 0.5));
    }

    /** How far inside an edge a point is. */
    float depth(int edge, float x, float y) {
        return normalX[edge] * x + normalY[edge] * y + offsets[edge];
    }

    /** The first texel of a row, with the margins and less an inset. */
    int start(int row, float inset) {
        float start = left;
        for (int edge = 0; edge < edges; edge++) {
            float depth = depth(edge, 0, row + 0.5f) + margins[edge] - inset;
            if (normalX[edge] > 1e-5f) {
                start = Math.max(start, 0.5f - depth / normalX[edge]);
            } else if (normalX[edge] >= -1e-5f && depth + normalX[edge] * left < 0) {
                return right;
            }
        }
        return (int) Math.min(right, start);
    }

    /** The texel after its last. */
    int end(int row, float inset) {
        float end = right;
        for (int edge = 0; edge < edges; edge++) {
            if (normalX[edge] < -1e-5f) {
                end = Math.min(end, 0.5f - (depth(edge, 0, row + 0.5f) + margins[edge] - inset) / normalX[edge]);
            }
        }
        return (int) Math.max(left, end);
    }
}
