package dev.pcg.viewer.gallery;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Which tiles are shown, and in what order: by one metric, between two bounds that may be infinite. */
record Query(String metric, Order order, double least, double most) {
    static final Query ALL = new Query("", Order.BY_SEED, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    enum Order {
        BY_SEED,
        LOWEST_FIRST,
        HIGHEST_FIRST
    }

    /** Bounds on one metric mean nothing for another. */
    Query about(String other) {
        return new Query(other, order, ALL.least, ALL.most);
    }

    Query in(Order other) {
        return new Query(metric, other, least, most);
    }

    Query between(double from, double to) {
        return new Query(metric, order, from, to);
    }

    boolean filters() {
        return Double.isFinite(least) || Double.isFinite(most);
    }

    boolean admits(double value) {
        return !filters() || (value >= least && value <= most);
    }

    /** Ties go by seed, and a tile that lacks the metric comes last. */
    List<GalleryTile> applyTo(Collection<GalleryTile> tiles) {
        int sign = order == Order.HIGHEST_FIRST ? -1 : 1;
        return tiles.stream()
                .filter(tile -> admits(tile.value(metric)))
                .sorted(Comparator.comparingDouble(
                                (GalleryTile tile) -> order == Order.BY_SEED ? 0 : sign * tile.value(metric))
                        .thenComparingInt(GalleryTile::index))
                .toList();
    }
}
