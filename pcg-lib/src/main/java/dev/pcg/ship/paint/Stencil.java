package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Paints shapes on one plate, with smooth edges. Its own coordinates are in dots, with y growing downward. */
final class Stencil {
    /** A shape, as the distance to its edge; negative inside. */
    interface Shape {
        float distance(float x, float y);
    }

    /** An overlap between plates, in texels, which closes the cracks that rounding would leave. */
    private static final float HAIR = 0.02f;

    private final PaintLayers canvas;
    private final TexelPolygon outline;
    private final float originX;
    private final float originY;
    /** The texels that one dot to the right moves by, and one dot down. */
    private final float rightX;

    private final float rightY;
    private final float downX;
    private final float downY;

    /** @param right a unit vector along the plate */
    Stencil(PaintLayers canvas, HullPlate plate, Vector3dc origin, Vector3dc right, double dotsPerMetre) {
        this(canvas, plate, origin, right, plate.facet().normal(), dotsPerMetre);
    }

    /** One that is held square to another direction than the plate's normal, and projected along it. */
    Stencil(
            PaintLayers canvas,
            HullPlate plate,
            Vector3dc origin,
            Vector3dc right,
            Vector3dc facing,
            double dotsPerMetre) {
        this.canvas = canvas;
        outline = plate.outline(canvas, HAIR);
        Vector3d across = new Vector3d(right).mul(dotsPerMetre);
        Vector3d down = Vectors.cross(across, facing);
        // Two diagonals, known both on the ship and on the canvas, give the map from one to the other.
        int half = plate.corners().size() / 2;
        HullPlate.Corner a = plate.corner(0);
        HullPlate.Corner b = plate.corner(half);
        HullPlate.Corner c = plate.corner(1);
        HullPlate.Corner d = plate.corner(half + 1);
        Vector3d first = new Vector3d(b.point()).sub(a.point());
        Vector3d second = new Vector3d(d.point()).sub(c.point());
        double firstRight = Vectors.dot(first, across);
        double firstDown = Vectors.dot(first, down);
        double secondRight = Vectors.dot(second, across);
        double secondDown = Vectors.dot(second, down);
        double area = firstRight * secondDown - secondRight * firstDown;
        rightX = (float) (((b.x() - a.x()) * secondDown - (d.x() - c.x()) * firstDown) / area);
        rightY = (float) (((b.y() - a.y()) * secondDown - (d.y() - c.y()) * firstDown) / area);
        downX = (float) (((d.x() - c.x()) * firstRight - (b.x() - a.x()) * secondRight) / area);
        downY = (float) (((d.y() - c.y()) * firstRight - (b.y() - a.y()) * secondRight) / area);
        Vector3d offset = new Vector3d(origin).sub(a.point());
        originX = (float) (a.x() + Vectors.dot(offset, across) * rightX + Vectors.dot(offset, down) * downX);
        originY = (float) (a.y() + Vectors.dot(offset, across) * rightY + Vectors.dot(offset, down) * downY);
    }

    double canvasX(double x, double y) {
        return originX + x * rightX + y * downX;
    }

    double canvasY(double x, double y) {
        return originY + x * rightY + y * downY;
    }

    /** How many times larger a box about a point could be, and still lie on the plate. */
    double room(double x, double y, double halfWidth, double halfHeight) {
        double room = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < outline.edges; edge++) {
            double reach = halfWidth * Math.abs(outline.normalX[edge] * rightX + outline.normalY[edge] * rightY)
                    + halfHeight * Math.abs(outline.normalX[edge] * downX + outline.normalY[edge] * downY);
            room = Math.min(
                    room, outline.depth(edge, (float) canvasX(x, y), (float) canvasY(x, y)) / Math.max(reach, 1e-9));
        }
        return room;
    }

    /** How far the plate reaches to both sides of the origin. */
    double halfWidth() {
        return room(0, 0, 1, 0);
    }

    double halfHeight() {
        return room(0, 0, 0, 1);
    }

    void box(double x, double y, double halfWidth, double halfHeight, Ink ink) {
        fill(x, y, halfWidth, halfHeight, 0, ink, chamfered(halfWidth, halfHeight, 0));
    }

    void disc(double x, double y, double radius, Ink ink) {
        fill(x, y, radius, radius, 0, ink, (u, v) -> length(u, v) - (float) radius);
    }

    /** A line along the edge of a shape. */
    void trace(double x, double y, double halfWidth, double halfHeight, double thickness, Ink ink, Shape shape) {
        fill(
                x,
                y,
                halfWidth + thickness,
                halfHeight + thickness,
                0,
                ink,
                (u, v) -> Math.abs(shape.distance(u, v)) - (float) thickness / 2);
    }

    /**
     * Paints a shape that lies within a box about a point, and measures from that point.
     *
     * @param blur the dots over which its edge fades, or 0 for a sharp one
     */
    void fill(double x, double y, double halfWidth, double halfHeight, double blur, Ink ink, Shape shape) {
        float middleX = (float) canvasX(x, y);
        float middleY = (float) canvasY(x, y);
        double reachX = (halfWidth + blur) * Math.abs(rightX) + (halfHeight + blur) * Math.abs(downX) + 0.5;
        double reachY = (halfWidth + blur) * Math.abs(rightY) + (halfHeight + blur) * Math.abs(downY) + 0.5;
        float perArea = 1 / (rightX * downY - downX * rightY);
        float sharpness = 1 / Math.max((float) blur, 1 / canvas.texelsPerDot);
        int bottom = Math.min(outline.bottom, (int) (middleY + reachY + 0.5));
        for (int row = Math.max(outline.top, (int) (middleY - reachY + 0.5)); row < bottom; row++) {
            int end = Math.min(outline.end(row, 0), (int) (middleX + reachX + 0.5));
            float dy = row + 0.5f - middleY;
            for (int column = Math.max(outline.start(row, 0), (int) (middleX - reachX + 0.5)); column < end; column++) {
                float dx = column + 0.5f - middleX;
                float share = 0.5f
                        - sharpness
                                * shape.distance(
                                        (dx * downY - downX * dy) * perArea, (rightX * dy - dx * rightY) * perArea);
                if (share > 0) {
                    canvas.dab(row * canvas.side + column, ink, Math.min(1, share));
                }
            }
        }
    }

    /** A box with its corners cut off. */
    static Shape chamfered(double halfWidth, double halfHeight, double chamfer) {
        float width = (float) halfWidth;
        float height = (float) halfHeight;
        float cut = (float) chamfer;
        return (x, y) -> {
            float outX = Math.abs(x) - width;
            float outY = Math.abs(y) - height;
            return Math.max(Math.max(outX, outY), 0.707f * (outX + outY + cut));
        };
    }

    /** The distance to the nearest of endless bars, so far apart, that cover a share of the way. */
    static float bars(float along, float pitch, float share) {
        return Math.abs(along - pitch * (float) Math.rint(along / pitch)) - share * pitch / 2;
    }

    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
