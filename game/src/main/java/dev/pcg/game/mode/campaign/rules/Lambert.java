package dev.pcg.game.mode.campaign.rules;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Lambert's problem in the plane: the ellipse from one point to another in a given time, within one turn. */
final class Lambert {
    private static final int HALVINGS = 22;

    private Lambert() {}

    /** Sets the velocities at both ends, flying from +x toward +z. Returns false if no ellipse does it. */
    static boolean solve(
            double gravity, Vector3dc from, Vector3dc to, double seconds, Vector3d leaving, Vector3d arriving) {
        double start = from.length();
        double end = to.length();
        double chord = Math.copySign(
                Math.sqrt(Math.max(0, start * end + from.dot(to))), from.x() * to.z() - from.z() * to.x());
        // The time grows with the eccentric anomaly that is swept, so that is bisected.
        double low = 0;
        double high = 2 * Math.PI;
        double lift = 0;
        for (int i = 0; i < HALVINGS; i++) {
            double sweep = (low + high) / 2;
            double cosine = StrictMath.cos(sweep / 2);
            double sine = Math.sqrt(1 - cosine * cosine);
            lift = start + end - Math.sqrt(2) * chord * cosine;
            double size = lift / (2 * sine * sine);
            double scaledTime = size * Math.sqrt(size) * (sweep - 2 * sine * cosine) + chord * Math.sqrt(lift);
            boolean isTooQuick = scaledTime < seconds * Math.sqrt(gravity);
            low = isTooQuick ? sweep : low;
            high = isTooQuick ? high : sweep;
        }
        double lag = chord * Math.sqrt(lift / gravity);
        // Across exactly half a turn the two points do not fix the velocity.
        if (low == 0 || !(Math.abs(lag) > 1e-2)) {
            return false;
        }
        leaving.set(to).fma(lift / start - 1, from).div(lag);
        arriving.set(to).mul(1 - lift / end).sub(from).div(lag);
        return true;
    }
}
