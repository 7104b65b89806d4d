package dev.pcg.preview.level;

import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A parallel view from above and to one side, fitted to an area. */
final class Axonometry {
    private static final double PITCH = Math.toRadians(38);
    /** Off the diagonals, so that edges in line with the eye do not hide each other. */
    private static final List<Double> YAWS = List.of(
            25.0, 38.0, 52.0, 65.0, 115.0, 128.0, 142.0, 155.0, 205.0, 218.0, 232.0, 245.0, 295.0, 308.0, 322.0, 335.0);
    /** How finely the picture is divided to judge how much of it is in use. */
    private static final int SAMPLES = 96;

    private final Matrix3f rotation;
    private final Rectangle2D extent;
    private final Rectangle2D area;
    private final double scale;

    private Axonometry(double yaw, List<Bounds> boxes, Rectangle2D area) {
        this.area = area;
        rotation = new Matrix3f().rotateX((float) PITCH).rotateY((float) Math.toRadians(-yaw));
        extent = boxes.stream()
                .map(this::outlineOf)
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        scale = Math.min(area.getWidth() / extent.getWidth(), area.getHeight() / extent.getHeight());
    }

    /** The view in which the boxes cover the most: they are large, and hide little of each other. */
    static Axonometry fitting(List<Bounds> boxes, Rectangle2D area) {
        return YAWS.stream()
                .map(yaw -> new Axonometry(yaw, boxes, area))
                .map(view -> Map.entry(view, view.coverage(boxes)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private double coverage(List<Bounds> boxes) {
        double step = Math.max(extent.getWidth(), extent.getHeight()) / (SAMPLES - 1);
        BitSet covered = new BitSet();
        double total = 0;
        for (Bounds box : boxes) {
            Rectangle2D outline = outlineOf(box);
            int left = (int) ((outline.getMinX() - extent.getX()) / step);
            int right = (int) ((outline.getMaxX() - extent.getX()) / step) + 1;
            for (int row = (int) ((outline.getMinY() - extent.getY()) / step);
                    row <= (outline.getMaxY() - extent.getY()) / step;
                    row++) {
                covered.set(row * SAMPLES + left, row * SAMPLES + right);
                total += right - left;
            }
        }
        return scale * Math.pow(covered.cardinality() / total, 2);
    }

    /** Pixels to a metre. */
    double scale() {
        return scale;
    }

    Dimension usedSize() {
        return new Dimension((int) Math.ceil(extent.getWidth() * scale), (int) Math.ceil(extent.getHeight() * scale));
    }

    Point2D place(Vector3fc point) {
        Vector3f seen = rotation.transform(point, new Vector3f());
        return new Point2D.Double(
                area.getCenterX() + scale * (seen.x - extent.getCenterX()),
                area.getCenterY() + scale * (-seen.y - extent.getCenterY()));
    }

    /** Larger toward the eye. */
    float nearness(Vector3fc point) {
        return rotation.transform(point, new Vector3f()).z;
    }

    /** The side along an axis that faces the eye. */
    Side nearSide(int axis) {
        return Side.of(axis, rotation.get(axis, 2) > 0);
    }

    /** A corner of one face of a box, and the two next to it. */
    List<Point2D> face(Bounds box, Side side) {
        int u = (side.axis() + 1) % 3;
        int v = (side.axis() + 2) % 3;
        Vector3f corner = new Vector3f(box.min())
                .setComponent(side.axis(), (side.sign() > 0 ? box.max() : box.min()).get(side.axis()));
        return List.of(
                place(corner),
                place(new Vector3f(corner).setComponent(u, box.max().get(u))),
                place(corner.setComponent(v, box.max().get(v))));
    }

    private Rectangle2D outlineOf(Bounds box) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        new Matrix4f(rotation).transformAab(box.min(), box.max(), min, max);
        return new Rectangle2D.Double(min.x, -max.y, max.x - min.x, max.y - min.y);
    }
}
