package dev.pcg.mesh.bake;

import dev.pcg.internal.IntList;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Ambient occlusion: for each cell of an atlas, the share of the sky that its point of the mesh sees, weighted as a matt
 * surface takes light. The mesh is drawn into depth maps from all round, which is many times quicker than casting rays.
 */
public final class Occlusion {
    private static final int CELLS = Atlas.CELLS;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    /** How far a point is lifted off its surface, in pixels of the depth maps, so that it does not shade itself. */
    private static final double LIFT = 0.9;
    /** The square of the distance in cells from which a blend of four cells can reach a triangle. */
    private static final float REACH = 2;
    /** Floats for each cell: a position and a normal. */
    private static final int STRIDE = 6;

    private final Atlas atlas;
    private final float[] samples = new float[STRIDE * CELLS * CELLS];
    private final float[] distances = new float[CELLS * CELLS];
    /** For each cell, its chart, or -1. */
    private final int[] charts = new int[CELLS * CELLS];

    private Occlusion(Atlas atlas) {
        this.atlas = atlas;
        Arrays.fill(distances, REACH);
        Arrays.fill(charts, -1);
    }

    /**
     * From 0, shut in, to 1, open, in rows of {@link Atlas#CELLS}.
     *
     * @param axes how many directions each point looks in
     */
    public static float[] of(Atlas atlas, int axes) {
        Occlusion occlusion = new Occlusion(atlas);
        double pixel = 1 / (atlas.density() * CELLS);
        IntList triangles = new IntList();
        for (Facet facet : atlas.facets()) {
            for (int corner = 2; corner < facet.size() && !atlas.isHidden(facet); corner++) {
                occlusion.sample(facet, corner, LIFT * pixel);
                triangles.add(facet.vertex(0));
                triangles.add(facet.vertex(corner - 1));
                triangles.add(facet.vertex(corner));
            }
        }
        return occlusion.smoothed(occlusion.openness(new DepthMaps(atlas.source(), triangles.toArray(), pixel), axes));
    }

    /** Gives the cells in and around one triangle of a facet a point on it, unless another triangle is nearer. */
    private void sample(Facet facet, int last, double lift) {
        double x = CELLS * atlas.u(facet, 0);
        double y = CELLS * atlas.v(facet, 0);
        double bx = CELLS * atlas.u(facet, last - 1) - x;
        double by = CELLS * atlas.v(facet, last - 1) - y;
        double cx = CELLS * atlas.u(facet, last) - x;
        double cy = CELLS * atlas.v(facet, last) - y;
        double perArea = 1 / (bx * cy - cx * by);
        int left = Math.max(0, (int) (x + Math.min(0, Math.min(bx, cx)) - 0.5));
        int right = Math.min(CELLS - 1, (int) (x + Math.max(0, Math.max(bx, cx)) + 0.5));
        int top = Math.max(0, (int) (y + Math.min(0, Math.min(by, cy)) - 0.5));
        int bottom = Math.min(CELLS - 1, (int) (y + Math.max(0, Math.max(by, cy)) + 0.5));
        Vector3dc a = facet.corner(0);
        Vector3d toB = new Vector3d(facet.corner(last - 1)).sub(a);
        Vector3d toC = new Vector3d(facet.corner(last)).sub(a);
        Vector3dc normal = facet.normal();
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int cell = row * CELLS + column;
                if (distances[cell] == 0) {
                    continue;
                }
                double px = column + 0.5 - x;
                double py = row + 0.5 - y;
                double b = (px * cy - cx * py) * perArea;
                double c = (bx * py - px * by) * perArea;
                float distance = 0;
                if (!(b >= 0 && c >= 0 && b + c <= 1)) {
                    // The nearest point is on an edge that the cell lies beyond.
                    if (b + c > 1) {
                        c = nearest(px - bx, py - by, cx - bx, cy - by);
                        b = 1 - c;
                    } else if (b < 0) {
                        c = nearest(px, py, cx, cy);
                        b = 0;
                    } else {
                        b = nearest(px, py, bx, by);
                        c = 0;
                    }
                    double offX = b * bx + c * cx - px;
                    double offY = b * by + c * cy - py;
                    distance = (float) (offX * offX + offY * offY);
                }
                if (distance < distances[cell]) {
                    distances[cell] = distance;
                    charts[cell] = atlas.chartOf(facet);
                    int at = STRIDE * cell;
                    samples[at] = (float) (a.x() + b * toB.x + c * toC.x + lift * normal.x());
                    samples[at + 1] = (float) (a.y() + b * toB.y + c * toC.y + lift * normal.y());
                    samples[at + 2] = (float) (a.z() + b * toB.z + c * toC.z + lift * normal.z());
                    samples[at + 3] = (float) normal.x();
                    samples[at + 4] = (float) normal.y();
                    samples[at + 5] = (float) normal.z();
                }
            }
        }
    }

    /** How far along an edge from the origin the point nearest to another lies, from 0 to 1. */
    private static double nearest(double x, double y, double edgeX, double edgeY) {
        return Math.max(0, Math.min(1, (x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
    }

    private float[] openness(DepthMaps maps, int axes) {
        float[] open = new float[charts.length];
        float[] sky = new float[charts.length];
        for (int i = 0; i < axes; i++) {
            // A spiral over the upper half of the sphere; each point uses the end of an axis that it faces.
            double height = (i + 0.5) / axes;
            double radius = Math.sqrt(1 - height * height);
            Vector3d axis = new Vector3d(
                    radius * StrictMath.cos(GOLDEN_ANGLE * i), height, radius * StrictMath.sin(GOLDEN_ANGLE * i));
            maps.look(axis);
            gather(maps, (float) axis.x, (float) axis.y, (float) axis.z, open, sky);
        }
        for (int cell = 0; cell < open.length; cell++) {
            open[cell] = charts[cell] < 0 ? 1 : open[cell] / sky[cell];
        }
        return open;
    }

    private void gather(DepthMaps maps, float x, float y, float z, float[] open, float[] sky) {
        for (int cell = 0; cell < charts.length; cell++) {
            if (charts[cell] >= 0) {
                int at = STRIDE * cell;
                float facing = samples[at + 3] * x + samples[at + 4] * y + samples[at + 5] * z;
                sky[cell] += Math.abs(facing);
                if (maps.isOpen(samples[at], samples[at + 1], samples[at + 2], facing > 0)) {
                    open[cell] += Math.abs(facing);
                }
            }
        }
    }

    /** Blurs away the edge of each direction's shadow, within each chart. */
    private float[] smoothed(float[] open) {
        return blurred(blurred(open, 1), CELLS);
    }

    private float[] blurred(float[] open, int step) {
        float[] blurred = open.clone();
        for (int cell = step; cell < open.length - step; cell++) {
            float before = open[charts[cell - step] == charts[cell] ? cell - step : cell];
            float after = open[charts[cell + step] == charts[cell] ? cell + step : cell];
            blurred[cell] = (before + 2 * open[cell] + after) / 4;
        }
        return blurred;
    }
}
