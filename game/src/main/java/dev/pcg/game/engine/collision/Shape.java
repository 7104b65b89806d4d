package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.ecs.Transform;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A convex solid: the hull of some points, grown by a radius. A sphere is one point. */
public final class Shape {
    private final double[] points;
    private final double radius;
    private final double reach;
    private final @Nullable Vector3dc halfSize;

    private Shape(List<? extends Vector3dc> corners, double radius, @Nullable Vector3dc halfSize) {
        points = corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray();
        this.radius = radius;
        this.halfSize = halfSize;
        reach = radius + corners.stream().mapToDouble(Vector3dc::length).max().orElseThrow();
    }

    public static Shape sphere(double radius) {
        return new Shape(List.of(new Vector3d()), radius, null);
    }

    public static Shape box(Vector3dc halfSize) {
        List<Vector3d> corners = IntStream.range(0, 8)
                .mapToObj(bits -> new Vector3d(halfSize).mul(1 - 2 * (bits & 1), 1 - (bits & 2), 1 - (bits & 4) / 2))
                .toList();
        return new Shape(corners, 0, new Vector3d(halfSize));
    }

    /** The points may be repeated, inside the hull, or all in a plane or a line. */
    public static Shape hull(List<? extends Vector3dc> points, double radius) {
        return new Shape(points, radius, null);
    }

    public double radius() {
        return radius;
    }

    /** No part of it is further than this from its origin. */
    public double reach() {
        return reach;
    }

    public boolean isSphere() {
        return reach == radius;
    }

    /** Null unless it is a box. */
    public @Nullable Vector3dc halfSize() {
        return halfSize;
    }

    /** Changes a direction in the world into the furthest of the points that way, in the world. */
    public Vector3d support(Transform pose, Vector3d direction) {
        pose.rotation.transformInverseUnit(direction);
        int best = 0;
        double furthest = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < points.length; at += 3) {
            double along = direction.dot(points[at], points[at + 1], points[at + 2]);
            if (along > furthest) {
                furthest = along;
                best = at;
            }
        }
        return pose.toWorld(direction.set(points[best], points[best + 1], points[best + 2]));
    }
}
