package dev.pcg.planet.landform;

import static dev.pcg.internal.Easing.ramp;

import dev.pcg.planet.geology.PlateBorder;
import org.joml.Vector3dc;

/**
 * What two plates do to each other at one point. Each number runs from 0 to 1, so that one landform fades into the next.
 *
 * @param upperLand how far the crust of the plate that rides higher is continental there
 */
record Margin(double converging, double diverging, double upperLand, double lowerLand) {
    private static final double SLOWEST = 0.05;
    private static final double FULL_SPEED = 0.65;
    /** Below this, a border builds too little to be named for it. */
    private static final double NOTABLE = 0.3;

    /** The crust's level is how far it would ride above the sea on a plate with no buoyancy. */
    static Margin between(Plates plates, int upper, int lower, Vector3dc point, double crustLevel) {
        double speed = plates.closingSpeed(upper, lower, point);
        return new Margin(
                ramp(speed, SLOWEST, FULL_SPEED),
                ramp(-speed, SLOWEST, FULL_SPEED),
                ramp(crustLevel + plates.buoyancy(upper), -0.12, 0.06),
                ramp(crustLevel + plates.buoyancy(lower), -0.12, 0.06));
    }

    double land() {
        return (upperLand + lowerLand) / 2;
    }

    PlateBorder.Kind kind() {
        if (converging > NOTABLE) {
            return lowerLand > 0.5
                    ? PlateBorder.Kind.COLLISION
                    : upperLand > 0.5 ? PlateBorder.Kind.SUBDUCTION : PlateBorder.Kind.ISLAND_ARC;
        }
        if (diverging > NOTABLE) {
            return land() > 0.6 ? PlateBorder.Kind.RIFT : PlateBorder.Kind.RIDGE;
        }
        return PlateBorder.Kind.TRANSFORM;
    }
}
