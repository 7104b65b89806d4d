package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.ecs.Directions;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Directions that spread about an aim. */
public final class Cones {
    private Cones() {}

    /**
     * A unit direction on a cone.
     *
     * @param cone in metres aside for each metre along the aim
     * @param turns how far round it, from 0 to 1
     */
    public static Vector3d onRing(Vector3dc aim, double cone, double turns, Vector3d result, Vector3d scratch) {
        if (cone == 0) {
            return result.set(aim);
        }
        double angle = 2 * Math.PI * turns;
        Directions.across(aim, scratch)
                .cross(aim, result)
                .mul(StrictMath.sin(angle))
                .fma(StrictMath.cos(angle), scratch);
        return result.mul(cone).add(aim).normalize();
    }
}
