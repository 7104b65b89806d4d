package dev.pcg.level.built;

import dev.pcg.level.theme.Arch;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** The outlines of arches. */
final class ArchProfile {
    private ArchProfile() {}

    /**
     * The head of an opening, counter-clockwise from the top of its right side to that of its left.
     *
     * @param cutU how far from each side the corners begin, which is under half the width
     * @param cutV how far below the top they end
     * @param steps the straight pieces of a round corner
     */
    static List<Vector2d> head(Arch shape, Area opening, double cutU, double cutV, int steps) {
        int pieces = shape == Arch.ROUND ? steps : shape == Arch.SQUARE || shape == Arch.NONE ? 0 : 1;
        List<Vector2d> points = new ArrayList<>();
        for (int step = 0; step <= pieces; step++) {
            double angle = Math.PI / 2 * step / Math.max(1, pieces);
            points.add(
                    pieces == 0
                            ? new Vector2d(opening.u1(), opening.v1())
                            : new Vector2d(
                                    opening.u1() - cutU * (1 - StrictMath.cos(angle)),
                                    opening.v1() - cutV * (1 - StrictMath.sin(angle))));
        }
        for (int step = pieces; step >= 0; step--) {
            points.add(new Vector2d(opening.u0() + (opening.u1() - points.get(step).x), points.get(step).y));
        }
        return points;
    }

    /** The same, with both sides down to the foot. */
    static List<Vector2d> arch(Arch shape, Area opening, double cutU, double cutV, int steps) {
        List<Vector2d> points = head(shape, opening, cutU, cutV, steps);
        points.add(0, new Vector2d(opening.u1(), opening.v0()));
        points.add(new Vector2d(opening.u0(), opening.v0()));
        return points;
    }
}
