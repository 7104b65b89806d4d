package dev.pcg.viewer.gallery;

import dev.pcg.Recipe;
import java.util.Map;

/**
 * One result in the gallery.
 *
 * @param index its place before any sorting
 * @param name what its recipe is kept under, as a favourite
 * @param image as the canvas knows it
 */
record GalleryTile(int index, Recipe<?> recipe, String name, Map<String, Double> metrics, int image) {
    /** Not a number if it lacks the metric. */
    double value(String metric) {
        return metrics.getOrDefault(metric, Double.NaN);
    }
}
