package dev.pcg.cli.window;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.output.Outputs;
import dev.pcg.io.Formats;
import dev.pcg.scene.ModelSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The window behind {@code pcg view}. It is a service, so that the other commands need no graphics library. */
public interface Viewer {
    /** How surfaces are drawn. */
    enum Style {
        WIREFRAME,
        FLAT,
        SHADED_WIRES,
        SMOOTH,
        NORMALS,
        UV_CHECKER,
        /** Back faces and open edges stand out. */
        FAULTS,
        /** With its textures, under its own lights if it has any. */
        LIT
    }

    /**
     * What to show.
     *
     * @param generator null for a model's file, or for whichever a recipe file names
     * @param settings as typed, by the name of the flag: {@code seed}, {@code preset} and parameters
     * @param focus in a galaxy or a system, the name of the star or body to start at; in a level, a room to stand in
     * @param show the overlays and views to turn on at the start
     */
    record Request(
            Catalog catalog,
            Formats formats,
            @Nullable Generator<?> generator,
            @Nullable Path file,
            Map<String, String> settings,
            Style style,
            @Nullable String focus,
            List<String> show,
            Display display,
            BooleanSupplier interrupted) {}

    /** Whether a file is an OBJ or glTF one, by its name. */
    static boolean isModel(Path file) {
        return Outputs.hasExtension(file, "obj") || ModelSource.namesModel(file.toString());
    }

    /** Returns when the window is closed, or the screenshot is written. */
    void show(Request request) throws IOException;
}
