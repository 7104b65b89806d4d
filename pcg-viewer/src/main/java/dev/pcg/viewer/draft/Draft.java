package dev.pcg.viewer.draft;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.Seed;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.window.Viewer;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.param.FileType;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user has asked to see, as the words of a command line. It need not be valid.
 *
 * @param generator null for a model's file
 * @param file the model, or a recipe that the settings apply over
 * @param settings by the name of the flag: {@code seed}, {@code preset} and parameters
 */
public record Draft(
        @Nullable Generator<?> generator, @Nullable Path file, Map<String, String> settings) {
    public static final String SEED = "seed";
    public static final String PRESET = "preset";

    public Draft {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    public static Draft of(Viewer.Request request) {
        return new Draft(request.generator(), request.file(), request.settings()).seeded();
    }

    public static Draft ofFile(Path file, Catalog catalog) {
        return new Draft(Viewer.isModel(file) ? null : RecipeFile.read(file, catalog).recipe().generator(), file, Map.of()).seeded();
    }

    /** Sets one thing; empty text goes back to its default. */
    public Draft with(String name, String text) {
        Map<String, String> changed = new LinkedHashMap<>(settings);
        changed.put(name, text);
        changed.values().removeIf(String::isBlank);
        return new Draft(generator, file, changed).seeded();
    }

    /** Starts again from a preset, or with empty text from the defaults. The user's plan, rooms and other files stay. */
    public Draft restartedAs(String preset, String seed) {
        Map<String, String> kept = new LinkedHashMap<>(Map.of(SEED, seed));
        Objects.requireNonNull(generator).params().stream()
                .filter(param -> param.type() instanceof FileType && settings.containsKey(param.name()))
                // A bundled theme is a choice like any other, and presets make their own.
                .filter(param -> !(param.type() instanceof ThemeType type)
                        || type.namesFile(settings.getOrDefault(param.name(), "")))
                .forEach(param -> kept.put(param.name(), settings.get(param.name())));
        return new Draft(generator, null, kept).with(PRESET, preset);
    }

    /** Reads any files, and so belongs on the worker. */
    public RecipeFile<?> recipe() {
        return RecipeOptions.read(
                Objects.requireNonNull(generator),
                Optional.ofNullable(file),
                name -> Optional.ofNullable(settings.get(name)));
    }

    /** Draws a seed if there is none, so that further edits change only what they say. */
    private Draft seeded() {
        boolean hasSeed = generator == null
                || settings.containsKey(SEED)
                || (file != null
                        && RecipeFile.read(file, generator, name -> Optional.ofNullable(settings.get(name)))
                                .hasSeed());
        return hasSeed ? this : with(SEED, Seed.random().toString());
    }
}
