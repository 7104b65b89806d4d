package dev.pcg.viewer.open;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.BadInputException;
import dev.pcg.io.DataFiles;
import dev.pcg.viewer.draft.Draft;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells what a file is for, from its name and its first fields, and so how to show it. */
public final class FileKinds {
    private static final List<String> EXTENSIONS =
            List.of("json", "jsonl", "obj", "glb", "gltf", "tmx", "txt", "xlsx", "xlsm", "csv");

    /** A parameter, and the generator to use if the one on show does not have it. */
    private record Use(String param, String generator) {}

    private static final Use TABLE = new Use("table", "item");
    private static final Use MAP = new Use("map", "dungeon");
    private static final Use THEME = new Use("theme", "dungeon");
    private static final Use KIT = new Use("kit", "dungeon");
    private static final Use PLAN = new Use("plan", "dungeon");
    /** By a field that a JSON file has, in the order in which they are tried. */
    private static final List<Map.Entry<String, Use>> BY_FIELD = List.of(
            Map.entry("rooms", PLAN),
            Map.entry("links", PLAN),
            Map.entry("templates", new Use("templates", "dungeon")),
            Map.entry("bases", TABLE),
            Map.entry("tiles", new Use("tile-set", "grid")),
            Map.entry("walls", KIT),
            Map.entry("floors", KIT),
            Map.entry("extends", THEME),
            Map.entry("materials", THEME),
            Map.entry("built", THEME),
            Map.entry("rock", THEME));

    private FileKinds() {}

    static boolean mayOpen(Path file) {
        return EXTENSIONS.contains(extensionOf(file));
    }

    /** A recipe or a model takes the place of the draft. Any other file becomes one of its settings. */
    public static Draft opened(Path file, Draft draft, String seed, Catalog catalog) {
        if (Viewer.isModel(file)) {
            return Draft.ofFile(file, catalog);
        }
        String extension = Files.isDirectory(file) ? "xlsx" : extensionOf(file);
        if (extension.equals("csv")) {
            return opened(file.toAbsolutePath().resolveSibling(""), draft, seed, catalog);
        }
        Optional<Use> use = switch (extension) {
            case "xlsx", "xlsm" -> Optional.of(TABLE);
            case "tmx", "txt" -> Optional.of(MAP);
            case "jsonl" -> Optional.empty();
            case "json" -> useOf(DataFiles.readJson(file, "content").fields().keySet());
            default ->
                throw new BadInputException(
                        "cannot open " + file + ": the viewer takes ." + String.join(", .", EXTENSIONS));
        };
        if (use.isEmpty()) {
            return Draft.ofFile(file, catalog);
        }
        // A plan or a map is a new level, which the settings of the last one may not fit.
        boolean isLevel = use.get().equals(PLAN) || use.get().equals(MAP);
        Generator<?> shown = draft.generator();
        boolean fits = shown != null
                && shown.params().stream().anyMatch(param -> param.name().equals(use.get().param));
        Draft base = fits && !isLevel
                ? draft
                : new Draft(fits ? shown : catalog.get(use.get().generator), null, Map.of()).with(Draft.SEED, seed);
        for (String look : fits && isLevel ? List.of(THEME.param, KIT.param) : List.<String>of()) {
            base = base.with(look, draft.settings().getOrDefault(look, ""));
        }
        return base.with(use.get().param, file.toString());
    }

    private static Optional<Use> useOf(Set<String> fields) {
        return BY_FIELD.stream()
                .filter(known -> fields.contains(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
