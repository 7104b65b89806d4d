package dev.pcg.mesh.solid;

import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** A straight stretch. A share of 0 is its start, and 1 its end. */
public record Segment(Vector3dc from, Vector3dc to) {
    public static Segment of(Vector3fc from, Vector3fc to) {
        return new Segment(new Vector3d(from), new Vector3d(to));
    }

    public Vector3d way() {
        return new Vector3d(to).sub(from);
    }

    public Vector3d at(double share) {
        return Vectors.between(from, to, share);
    }

    /** The share at which it comes nearest to a point. */
    public double nearest(Vector3dc point) {
        Vector3d way = way();
        double squared = Vectors.dot(way, way);
        return squared == 0 ? 0 : clamp(Vectors.dot(new Vector3d(point).sub(from), way) / squared);
    }

    /** The share at which it comes nearest to another. */
    public double nearest(Segment other) {
        Vector3d across = Vectors.cross(way(), other.way());
        double squared = Vectors.dot(across, across);
        Vector3d offset = new Vector3d(other.from).sub(from);
        double onLines = squared == 0 ? 0 : clamp(Vectors.dot(Vectors.cross(offset, other.way()), across) / squared);
        return nearest(other.at(other.nearest(at(onLines))));
    }

    public double distanceTo(Vector3dc point) {
        return Vectors.distance(at(nearest(point)), point);
    }

    private static double clamp(double share) {
        return Math.max(0, Math.min(1, share));
    }
}
