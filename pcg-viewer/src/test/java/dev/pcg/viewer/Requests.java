package dev.pcg.viewer;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.window.Display;
import dev.pcg.cli.window.Viewer;
import dev.pcg.io.Formats;
import dev.pcg.viewer.draft.Draft;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

public final class Requests {
    private Requests() {}

    /** A request for a generator or a file, with settings such as {@code "seed=1"}. */
    public static Viewer.Request of(String subject, Viewer.Style style, Path screenshot, String... settings) {
        Catalog catalog = Catalog.load();
        Map<String, String> typed = new LinkedHashMap<>();
        Stream.of(settings).forEach(setting -> typed.put(setting.split("=", 2)[0], setting.split("=", 2)[1]));
        String focus = typed.remove("focus");
        String show = typed.remove("show");
        int height = Integer.parseInt(Objects.requireNonNullElse(typed.remove("window-height"), "800"));
        boolean isFile = subject.contains(".");
        Generator<?> generator =
                isFile ? Draft.ofFile(Path.of(subject), catalog).generator() : catalog.get(subject);
        return new Viewer.Request(
                catalog,
                Formats.load(),
                generator,
                isFile ? Path.of(subject) : null,
                typed,
                style,
                focus,
                show == null ? List.of() : List.of(show.split(",")),
                new Display(1280, height, screenshot),
                () -> false);
    }
}
