package dev.pcg.viewer.draft;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Seed;
import dev.pcg.cli.command.RecipeOptions;
import dev.pcg.cli.window.Viewer;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.dungeon.Dungeon;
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
 * @param edits what was changed in the editor, over all of that
 */
public record Draft(
        @Nullable Generator<?> generator, @Nullable Path file, Map<String, String> settings, Edits edits) {
    public static final String SEED = "seed";
    public static final String PRESET = "preset";

    public Draft {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    public Draft(@Nullable Generator<?> generator, @Nullable Path file, Map<String, String> settings) {
        this(generator, file, settings, Edits.NONE);
    }

    public static Draft of(Viewer.Request request) {
        return new Draft(request.generator(), request.file(), request.settings()).seeded();
    }

    public static Draft ofFile(Path file, Catalog catalog) {
        return new Draft(
                        Viewer.isModel(file)
                                ? null
                                : RecipeFile.read(file, catalog).recipe().generator(),
                        file,
                        Map.of())
                .seeded();
    }

    /** Sets one thing; empty text goes back to its default. */
    public Draft with(String name, String text) {
        Map<String, String> changed = new LinkedHashMap<>(settings);
        changed.put(name, text);
        changed.values().removeIf(String::isBlank);
        return new Draft(generator, file, changed, edits.without(name)).seeded();
    }

    /** Edits take the place of any text for the same parameters, and the first edit of a plan that of its counts. */
    public Draft withEdits(Edits other) {
        Map<String, String> rest = new LinkedHashMap<>(settings);
        other.values().keySet().forEach(param -> rest.remove(param.name()));
        if (other.plan() != null && edits.plan() == null) {
            rest.remove(Edits.PLAN);
            rest.keySet().removeAll(Edits.COUNTS);
        }
        return new Draft(generator, file, rest, other);
    }

    /** What going to another draft would do to this one's edits, in a sentence; empty if it keeps them. */
    public Optional<String> lossOnGoingTo(Draft next) {
        if (!Objects.equals(generator, next.generator)) {
            return Optional.of("They do not carry over to another generator.");
        }
        if (next.edits.isEmpty()
                || (edits.get(Dungeon.PAINT).isPresent()
                        && next.edits.get(Dungeon.PAINT).isEmpty())) {
            return Optional.of("This would take their place.");
        }
        return Objects.equals(settings.get(PRESET), next.settings.get(PRESET)) && Objects.equals(file, next.file)
                ? Optional.empty()
                : Optional.of("A preset keeps your plan and your locked rooms, but makes all other rooms anew.");
    }

    /** Starts again from a preset, or with empty text from the defaults. The user's edits and files stay. */
    public Draft restartedAs(String preset, String seed) {
        Map<String, String> kept = new LinkedHashMap<>(Map.of(SEED, seed));
        Objects.requireNonNull(generator).params().stream()
                .filter(param -> param.type() instanceof FileType && settings.containsKey(param.name()))
                // A bundled theme is a choice like any other, and presets make their own.
                .filter(param -> !(param.type() instanceof ThemeType type)
                        || type.namesFile(settings.getOrDefault(param.name(), "")))
                .forEach(param -> kept.put(param.name(), settings.get(param.name())));
        return new Draft(generator, null, kept, edits).with(PRESET, preset);
    }

    /** Reads any files, and so belongs on the worker. */
    public RecipeFile<?> recipe() {
        return read(Objects.requireNonNull(generator));
    }

    /** {@code crypt} for {@code rooms/crypt.recipe.json}. */
    public static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.recipe)?\\.json$", "");
    }

    private <T extends Content> RecipeFile<T> read(Generator<T> own) {
        return RecipeOptions.read(
                own,
                Optional.ofNullable(file),
                name -> Optional.ofNullable(settings.get(name)),
                recipe -> edits.applyTo(recipe, settings.keySet()));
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
