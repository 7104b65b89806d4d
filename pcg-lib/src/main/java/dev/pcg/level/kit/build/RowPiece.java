package dev.pcg.level.kit.build;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One piece of a row, and the span that it is stretched over. */
record RowPiece(KitPiece piece, AxisFit along) {
    /** A piece may be squeezed until it is this much longer than its place. */
    private static final double SQUEEZE = 1.25;

    /** The shortest that a piece counts as, in tiles, which bounds how many a row has. */
    private static final double SHORTEST = 0.125;

    /** Fills a span with pieces drawn by weight, and stretches them all alike to end with it. */
    static List<RowPiece> fill(KitSite site, List<KitPiece> pieces, double from, double to, Rng rng) {
        ToDoubleFunction<KitPiece> length =
                piece -> Math.max(SHORTEST * site.tile, site.zoom * piece.shape.size(PieceShape.X));
        KitPiece shortest = Collections.min(pieces, Comparator.comparingDouble(length));
        List<KitPiece> row = new ArrayList<>();
        double total = 0;
        while (row.isEmpty() || to - from - total > length.applyAsDouble(shortest) / 2) {
            double room = SQUEEZE * (to - from - total);
            List<KitPiece> fitting = pieces.stream()
                    .filter(piece -> length.applyAsDouble(piece) <= room)
                    .collect(toReadOnlyList());
            KitPiece next = fitting.isEmpty() ? shortest : KitPiece.draw(fitting, rng);
            row.add(next);
            total += length.applyAsDouble(next);
        }
        List<RowPiece> courses = new ArrayList<>();
        double start = from;
        for (KitPiece piece : row) {
            double end = start + length.applyAsDouble(piece) * (to - from) / total;
            courses.add(new RowPiece(piece, AxisFit.fitting(piece.shape, PieceShape.X, start, end)));
            start = end;
        }
        return courses;
    }
}
