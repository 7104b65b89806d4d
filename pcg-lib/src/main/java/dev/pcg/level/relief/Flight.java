package dev.pcg.level.relief;

import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import org.joml.Vector3fc;

/**
 * Stairs or a ramp, as built. The edges of its steps lie on the straight line from its foot to its head.
 *
 * @param bounds from the floor at its foot to the floor at its head
 * @param steps how many risers it has, or 0 for a ramp
 */
public record Flight(Bounds bounds, Side up, int steps) {
    /** The height of that line at a point. */
    public float heightAt(Vector3fc point) {
        int axis = up.axis();
        float share = (point.get(axis) - bounds.min().get(axis)) / bounds.size().get(axis);
        return bounds.min().y() + bounds.size().y() * (up.sign() > 0 ? share : 1 - share);
    }
}
