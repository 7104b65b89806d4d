package dev.pcg.ship;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * A piece of a ship that can be aimed or shot off.
 *
 * @param name that of its piece in the ship's mesh
 * @param carrier the mount that it moves with, if it is not fixed to the hull
 * @param pivot in the ship's coordinates
 * @param axis the unit vector that it turns about
 * @param hardpoints the muzzles or nozzle that move with it, in the ship's coordinates
 */
public record Mount(
        String name, Kind kind, Optional<Mount> carrier, Vector3fc pivot, Vector3fc axis, List<Hardpoint> hardpoints) {
    public enum Kind {
        /** Turns on its deck. */
        TURRET,
        /** A positive angle lifts it away from its deck. */
        BARREL,
        /** A positive angle lifts its front. */
        ENGINE
    }
}
