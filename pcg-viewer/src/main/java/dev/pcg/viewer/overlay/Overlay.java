package dev.pcg.viewer.overlay;

import dev.pcg.data.DataWriter;
import dev.pcg.gl.Lines;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Lines over a mesh that can be turned on and off together.
 *
 * @param legend what its colours mean
 * @param things what can be clicked while it is on
 */
public record Overlay(String name, boolean startsOn, Lines lines, Map<String, Integer> legend, List<Thing> things) {
    /** Something to inspect: a point if its bounds have no size. Its details are one JSON object. */
    public record Thing(String title, Bounds bounds, Consumer<DataWriter> details) {}

    Overlay(String name, boolean startsOn) {
        this(name, startsOn, new Lines(), new LinkedHashMap<>(), new ArrayList<>());
    }

    /** Enters a colour in the legend, and returns it opaque. */
    public int colour(String meaning, int rgb) {
        legend.putIfAbsent(meaning, rgb | 0xFF000000);
        return rgb | 0xFF000000;
    }
}
