package dev.pcg.level.kit;

import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One piece of a row, and the span that it is stretched over. */
record Course(Piece piece, Stretch along) {
    /** A piece may be squeezed until it is this much longer than its place. */
    private static final double SQUEEZE = 1.25;

    /** The shortest that a piece counts as, in tiles, which bounds how many a row has. */
    private static final double SHORTEST = 0.125;

    /** Fills a span with pieces drawn by weight, and stretches them all alike to end with it. */
    static List<Course> fill(Site site, List<Piece> pieces, double from, double to, Rng rng) {
        ToDoubleFunction<Piece> length = piece -> Math.max(SHORTEST * site.tile, site.zoom * piece.shape.size(Shape.X));
        Piece shortest = Collections.min(pieces, Comparator.comparingDouble(length));
        List<Piece> row = new ArrayList<>();
        double total = 0;
        while (row.isEmpty() || to - from - total > length.applyAsDouble(shortest) / 2) {
            double room = SQUEEZE * (to - from - total);
            List<Piece> fitting = pieces.stream()
                    .filter(piece -> length.applyAsDouble(piece) <= room)
                    .toList();
            Piece next = fitting.isEmpty() ? shortest : Piece.draw(fitting, rng);
            row.add(next);
            total += length.applyAsDouble(next);
        }
        List<Course> courses = new ArrayList<>();
        double start = from;
        for (Piece piece : row) {
            double end = start + length.applyAsDouble(piece) * (to - from) / total;
            courses.add(new Course(piece, Stretch.fitting(piece.shape, Shape.X, start, end)));
            start = end;
        }
        return courses;
    }
}
