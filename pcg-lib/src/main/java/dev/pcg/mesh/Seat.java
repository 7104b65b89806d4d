package dev.pcg.mesh;

import org.joml.Vector3fc;

/** A place that a model can be fitted to, such as a level's spawn point. */
public interface Seat {
    Vector3fc position();

    /** A unit vector; for a point on a surface, the surface's normal. */
    Vector3fc facing();

    /** How far around the point is free. */
    float radius();
}
