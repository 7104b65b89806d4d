package dev.pcg.viewer.session;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.gl.Window;
import dev.pcg.io.Documents;
import dev.pcg.io.Export;
import dev.pcg.io.Formats;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.Picture;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Snippets;
import dev.pcg.viewer.work.Worker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves and copies what is on show. A file that exists is replaced only when asked for twice. */
public final class Exports implements AutoCloseable {
    private static final String RECIPE = "recipe.json";

    private final Session session;
    private final SavedRecipes recipes;
    private final Formats formats;
    private final Window window;
    private final Worker worker;
    private String stem = "";
    private @Nullable Path warnedOf;

    public Exports(Session session, Formats formats, Window window) {
        this.session = session;
        recipes = new SavedRecipes(session);
        this.formats = formats;
        this.window = window;
        worker = new Worker(window::wake);
    }

    public Worker worker() {
        return worker;
    }

    /** The name that files get, without an extension: as typed, or after the recipe that is being edited, or else after the generator and seed. */
    public String stem() {
        Path file = session.draft().file();
        if (stem.isEmpty() && file != null && !session.draft().edits().isEmpty()) {
            return file.resolveSibling(Draft.stemOf(file)).toString();
        }
        return !stem.isEmpty()
                ? stem
                : session.latest()
                        .map(Session.Made::content)
                        .map(Content::recipe)
                        .map(recipe -> recipe.generator().id() + "-"
                                + Names.escape(
                                        recipe.seed().toString(),
                                        letter -> Character.isLetterOrDigit(letter) || letter == '-'))
                        .orElse("view");
    }

    public void rename(String typed) {
        stem = typed.strip();
    }

    public List<String> extensions() {
        return session.latest()
                .map(Session.Made::content)
                .map(content -> formats.extensionsFor(content.recipe().generator()))
                .orElse(List.of());
    }

    public void export(String extension) {
        session.latest()
                .map(Session.Made::content)
                .ifPresent(content ->
                        save(extension, (file, job) -> new Export(content, job).write(formats, List.of(file))));
    }

    /** A recipe with edits that was saved before in this run is replaced without asking, as in any editor. */
    public void saveRecipe() {
        withFile(RECIPE, file -> {
            if (session.latest().isPresent() && (recipes.isOwn(file) || mayReplace(file))) {
                start(recipes.saving(file), () -> {});
            }
        });
    }

    /** The file in which {@link #saveEdits} puts the recipe: the usual one, unless that would replace another's. */
    public Path fileForEdits() {
        return recipes.freeFile(stem());
    }

    /** Saves the recipe with no question asked, and goes on if that works. */
    public void saveEdits(Runnable goOn) {
        start(recipes.saving(fileForEdits()), goOn);
    }

    /** For when the viewer is ended from outside. Returns the file, if there was anything to save. */
    public Optional<Path> rescueEdits() {
        Optional<Path> file = Optional.of(fileForEdits()).filter(own -> session.hasUnsavedEdits());
        file.ifPresent(own -> recipes.saving(own).apply(Listener.NONE).run());
        return file;
    }

    public void saveScreenshot(BufferedImage image) {
        save("screenshot.png", (file, job) -> StagedFiles.write(file, Picture.png(image)));
    }

    public void copy(boolean java) {
        session.latest().ifPresent(made -> {
            Recipe<?> recipe = made.content().recipe();
            Function<Draft, Optional<String>> snippet =
                    draft -> java ? Optional.of(Snippets.java(draft, recipe)) : Snippets.command(draft);
            if (!made.draft().edits().isEmpty()) {
                copyByRecipeFile(recipe, snippet, "Your edits are");
            } else {
                snippet.apply(made.draft())
                        .ifPresentOrElse(
                                text -> copy(text, ""),
                                () -> copyByRecipeFile(
                                        recipe, snippet, "Shells would change some of this text, so it is"));
            }
        });
    }

    @Override
    public void close() {
        worker.close();
    }

    private void copy(String text, String preface) {
        window.setClipboard(text);
        session.say(preface + "Copied:\n" + text.strip());
    }

    private void copyByRecipeFile(Recipe<?> recipe, Function<Draft, Optional<String>> snippet, String subject) {
        try {
            Path inWorkingFolder = Path.of(recipe.generator().id());
            Path file = keep(inWorkingFolder, recipeOf(recipe, inWorkingFolder));
            copy(
                    snippet.apply(new Draft(recipe.generator(), file, Map.of())).orElseThrow(),
                    subject + " in " + file.toAbsolutePath() + "\n");
        } catch (IOException | UncheckedIOException | BadInputException fault) {
            session.complain("This can be copied only as a recipe file, and none could hold it: " + fault.getMessage());
        }
    }

    /** In the first of the files STEM-copied-N.recipe.json that is free, or holds the same already. */
    public static Path keep(Path stem, byte[] recipe) throws IOException {
        for (int number = 1; ; number++) {
            Path file = Path.of(stem + "-copied-" + number + ".recipe.json");
            if (!Files.exists(file)) {
                StagedFiles.write(file, recipe);
                return file;
            }
            if (Arrays.equals(recipe, Files.readAllBytes(file))) {
                return file;
            }
        }
    }

    /** It names any files of its own from the folder where it is to be. */
    public static byte[] recipeOf(Recipe<?> recipe, Path place) {
        return JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> Documents.write(recipe, place, out));
    }

    private void save(String extension, BiConsumer<Path, Listener> writing) {
        withFile(extension, file -> {
            if (mayReplace(file)) {
                start(
                        job -> {
                            writing.accept(file, job);
                            return () -> session.say("Wrote " + file.toAbsolutePath());
                        },
                        () -> {});
            }
        });
    }

    private void withFile(String extension, Consumer<Path> action) {
        try {
            action.accept(Path.of(stem() + "." + extension));
        } catch (InvalidPathException invalid) {
            session.complain(String.valueOf(invalid.getMessage()));
        }
    }

    private boolean mayReplace(Path file) {
        boolean may = !Files.exists(file) || file.equals(warnedOf);
        warnedOf = may ? null : file;
        if (!may) {
            session.complain(file + " exists; ask again to replace it");
        }
        return may;
    }

    /** @param writing returns what is then to be done on the window's thread */
    private void start(Function<Listener, Runnable> writing, Runnable goOn) {
        if (worker.current().isPresent()) {
            session.complain("Another file is still being written");
            return;
        }
        worker.start(
                writing::apply,
                report -> {
                    report.run();
                    goOn.run();
                },
                session::complain);
    }
}
