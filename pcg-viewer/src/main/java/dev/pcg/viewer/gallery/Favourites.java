package dev.pcg.viewer.gallery;

import dev.pcg.ContentHash;
import dev.pcg.Generator;
import dev.pcg.Recipe;
import dev.pcg.io.StagedFiles;
import dev.pcg.viewer.session.Exports;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The results that the user has starred, each as a recipe file that the command line also takes. */
public final class Favourites implements AutoCloseable {
    private static final String ENDING = ".recipe.json";
    private static final int DIGITS_OF_NAME = 12;

    private final Path folder;
    private final Set<String> names = new TreeSet<>();
    /** Their files stay until the viewer closes, as one may be open or in its history. */
    private final Set<String> dropped = new TreeSet<>();

    public Favourites(Path folder) {
        this.folder = folder;
    }

    /** Within the folder that PCG_HOME names, or else .pcg in the user's own. */
    public static Path usualFolder() {
        return Optional.ofNullable(System.getenv("PCG_HOME"))
                .filter(text -> !text.isEmpty())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".pcg"))
                .resolve("favourites");
    }

    /** Equal recipes have one name. */
    static String nameOf(Recipe<?> recipe) {
        return recipe.generator().id() + "-" + ContentHash.of(recipe::write).substring(0, DIGITS_OF_NAME);
    }

    /** Looks at the folder again, which another viewer or the user may have changed. */
    void refresh() {
        names.clear();
        Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(file -> file.endsWith(ENDING))
                .forEach(file -> names.add(file.substring(0, file.length() - ENDING.length())));
        names.removeAll(dropped);
    }

    boolean has(String name) {
        return names.contains(name);
    }

    /** From the first that was starred. */
    List<String> of(Generator<?> generator) {
        return names.stream()
                .filter(name -> name.startsWith(generator.id() + "-"))
                .sorted(Comparator.comparingLong(name -> fileOf(name).toFile().lastModified()))
                .toList();
    }

    Path fileOf(String name) {
        return folder.resolve(name + ENDING);
    }

    void toggle(String name, Recipe<?> recipe) {
        if (names.remove(name)) {
            dropped.add(name);
            return;
        }
        if (!dropped.remove(name)) {
            StagedFiles.makeFolderFor(fileOf(name));
            StagedFiles.write(fileOf(name), Exports.recipeOf(recipe, fileOf(name)));
        }
        names.add(name);
    }

    @Override
    public void close() {
        dropped.forEach(name -> fileOf(name).toFile().delete());
    }
}
