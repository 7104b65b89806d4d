package dev.pcg.level.nav;

import org.joml.Vector3fc;

/** A place on a {@link NavMesh}, and the id of the polygon that it lies in. */
public record NavPoint(int polygon, Vector3fc position) {}
