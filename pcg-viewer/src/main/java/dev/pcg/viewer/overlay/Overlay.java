package dev.pcg.viewer.overlay;

import dev.pcg.data.DataWriter;
import dev.pcg.gl.Lines;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.mesh.MeshData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is marked on a mesh, by what each colour means. */
public final class Overlay {
    /** How its entries are shown. */
    public enum Form {
        /** Lines and icons, with a legend. */
        MARKS,
        /** The same, but its tint shows only in a wireframe, and its lines not in a plan. */
        ROOMS,
        /** The titles of its things, where they are. */
        LABELS,
        /** The titles of its things, in a list. */
        LIST,
        /** One entry at a time, whose mesh stands in for the scene's. */
        ALTERNATIVES
    }

    /**
     * Something to inspect: a point if its bounds have no size.
     *
     * @param room the id of the room that it is or stands in, or {@link Room#NONE}
     * @param details writes one JSON object
     */
    public record Thing(
            String title, Bounds bounds, int room, @Nullable Icon icon, Consumer<DataWriter> details) {}

    /**
     * One line of the legend, with all that is drawn in its colour.
     *
     * @param id the same in every scene, so that a filter outlasts an edit
     */
    public record Entry(
            String id,
            String meaning,
            int colour,
            Form form,
            Lines lines,
            List<Thing> things,
            Tint tint,
            @Nullable MeshData standIn) {}

    private final String name;
    private final Form form;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private String note = "";

    Overlay(String name) {
        this(name, Form.MARKS);
    }

    /** Overlays of one name are filtered together. */
    Overlay(String name, Form form) {
        this.name = name;
        this.form = form;
    }

    public Form form() {
        return form;
    }

    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** A line for under the legend. */
    public String note() {
        return note;
    }

    Overlay noting(String text) {
        note = text;
        return this;
    }

    /** Adds it to the legend if it is new. */
    Entry entry(String meaning, int rgb) {
        return entry(meaning, rgb, null);
    }

    Entry entry(String meaning, int rgb, @Nullable MeshData standIn) {
        return entries.computeIfAbsent(
                meaning,
                absent -> new Entry(
                        name + "/" + meaning,
                        meaning,
                        rgb | 0xFF000000,
                        form,
                        new Lines(),
                        new ArrayList<>(),
                        new Tint(),
                        standIn));
    }
}
