package dev.pcg.level.kit.piece;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.internal.Lazy;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * Finds the surfaces of a piece that have to meet the layout's. Its bounds will not do: a wall has a plinth, a floor has
 * weeds, and stairs have banisters.
 */
public final class Measures {
    private static final int GRID = 27;
    private static final int STEPS = 200;
    /** Rays keep this share of a piece's size from its edges, which are often bevelled. */
    private static final double MARGIN = 0.1;
    /** The deepest notch in a wall's top that is hidden above the ceiling, as a share of its height. */
    public static final double DEEPEST_NOTCH = 0.025;

    /** The hole in a doorway. */
    public record Opening(double left, double right, double top) {}

    /**
     * The part of stairs that one walks on.
     *
     * @param riser its highest step
     */
    public record Treads(double left, double right, double top, double riser) {}

    /** The point at which the middles of a corner's two arms cross. */
    public record Elbow(double x, double z) {}

    /** The deepest part of the front of a wall. */
    public final Lazy<Double> face;
    /** The height up to which a wall has no notch. */
    public final Lazy<Double> solidTop;
    /** The ground of a floor. */
    public final Lazy<Double> surface;
    /** The plane of a ceiling. */
    public final Lazy<Double> underside;

    public final Lazy<Optional<Opening>> opening;
    /** Empty unless it climbs toward -z. */
    public final Lazy<Optional<Treads>> treads;
    /** Empty for a post. One arm runs toward -x, and the other along z. */
    public final Lazy<Optional<Elbow>> elbow;

    private final PieceShape shape;

    Measures(PieceShape shape) {
        this.shape = shape;
        face = new Lazy<>(() -> Arrays.stream(hits(Y, shape::front)).min().orElse(shape.max(Z)));
        solidTop = new Lazy<>(this::findSolidTop);
        surface = new Lazy<>(() -> median(hits(Z, shape::top), shape.max(Y)));
        underside = new Lazy<>(() -> median(hits(Z, shape::bottom), shape.min(Y)));
        opening = new Lazy<>(this::findOpening);
        treads = new Lazy<>(this::findTreads);
        elbow = new Lazy<>(this::findElbow);
    }

    /** Whether one can see through it, from the front. */
    public boolean hasHoles() {
        return hits(Y, shape::front).length < GRID * GRID;
    }

    /** Whether one can see through it, from above. */
    public boolean hasPits() {
        return hits(Z, shape::top).length < GRID * GRID;
    }

    /** Where a grid of rays over x and another axis meet it, in order. */
    private double[] hits(int other, DoubleBinaryOperator ray) {
        return IntStream.range(0, GRID * GRID)
                .mapToDouble(i -> ray.applyAsDouble(inner(X, i % GRID), inner(other, i / GRID)))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    private double inner(int axis, int index) {
        return shape.at(axis, MARGIN + (1 - 2 * MARGIN) * index / (GRID - 1));
    }

    private static double median(double[] sorted, double otherwise) {
        return sorted.length == 0 ? otherwise : sorted[sorted.length / 2];
    }

    private double findSolidTop() {
        double lowest = IntStream.range(1, STEPS)
                .mapToDouble(i -> shape.top(shape.at(X, (double) i / STEPS), shape.at(Z, 0.5)))
                .filter(Double::isFinite)
                .min()
                .orElse(shape.max(Y));
        return Math.max(lowest, shape.at(Y, 1 - DEEPEST_NOTCH));
    }

    private Optional<Opening> findOpening() {
        double middle = shape.at(X, 0.5);
        double waist = shape.at(Y, 0.25);
        DoublePredicate isClear = x -> Double.isNaN(shape.front(x, waist));
        return isClear.test(middle)
                ? Optional.of(new Opening(
                        end(X, middle, -1, isClear),
                        end(X, middle, 1, isClear),
                        end(Y, waist, 1, y -> Double.isNaN(shape.front(middle, y)))))
                : Optional.empty();
    }

    private Optional<Treads> findTreads() {
        double middle = shape.at(X, 0.5);
        double[] profile = IntStream.range(0, STEPS)
                .mapToDouble(i -> shape.top(middle, shape.at(Z, 1 - (i + 0.5) / STEPS)))
                .filter(Double::isFinite)
                .toArray();
        if (profile.length == 0 || profile[profile.length - 1] - profile[0] <= shape.size(Y) / 4) {
            return Optional.empty();
        }
        double riser = profile[0] - shape.min(Y);
        for (int i = 1; i < profile.length; i++) {
            riser = Math.max(riser, profile[i] - profile[i - 1]);
        }
        // Not at the very middle, where a step is likely to have its edge.
        double z = shape.at(Z, 0.47);
        double tread = shape.top(middle, z);
        double tolerance = Math.max(riser / 2, shape.size(Y) / STEPS);
        DoublePredicate isTread = x -> Math.abs(shape.top(x, z) - tread) < tolerance;
        boolean hasTread = isTread.test(middle);
        return Optional.of(new Treads(
                hasTread ? end(X, middle, -1, isTread) : shape.min(X),
                hasTread ? end(X, middle, 1, isTread) : shape.max(X),
                profile[profile.length - 1],
                riser));
    }

    private Optional<Elbow> findElbow() {
        double z = shape.middleWithin(Z, X, shape.min(X), shape.at(X, MARGIN));
        boolean runsSouth = z < shape.at(Z, 0.5);
        double x = runsSouth
                ? shape.middleWithin(X, Z, shape.at(Z, 1 - MARGIN), shape.max(Z))
                : shape.middleWithin(X, Z, shape.min(Z), shape.at(Z, MARGIN));
        return x > shape.at(X, 0.5 + MARGIN) && Math.abs(z - shape.at(Z, 0.5)) > MARGIN * shape.size(Z)
                ? Optional.of(new Elbow(x, z))
                : Optional.empty();
    }

    /** The first coordinate along an axis at which a condition fails, or the end of the piece. */
    private double end(int axis, double start, int sign, DoublePredicate holds) {
        double at = start;
        for (int step = 1; step <= STEPS && holds.test(at); step++) {
            at = start + sign * step * shape.size(axis) / STEPS;
        }
        return Math.max(shape.min(axis), Math.min(shape.max(axis), at));
    }
}
