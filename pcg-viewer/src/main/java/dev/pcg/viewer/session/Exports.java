package dev.pcg.viewer.session;

import dev.pcg.Recipe;

import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Listener;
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
import dev.pcg.viewer.scene.Scene;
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
import org.jspecify.annotations.Nullable;

/** Saves and copies what is on show. A file that exists is replaced only when asked for twice. */
public final class Exports implements AutoCloseable {
    private final Session session;
    private final Formats formats;
    private final Window window;
    private final Worker worker;
    private String stem = "";
    private @Nullable Path warnedOf;

    public Exports(Session session, Formats formats, Window window) {
        this.session = session;
        this.formats = formats;
        this.window = window;
        worker = new Worker(window::wake);
    }

    public Worker worker() {
        return worker;
    }

    /** The name that files get, without an extension: as typed, or else after the generator and seed. */
    public String stem() {
        return !stem.isEmpty()
                ? stem
                : session.scene()
                        .flatMap(Scene::content)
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
        return session.scene()
                .flatMap(Scene::content)
                .map(content -> formats.extensionsFor(content.recipe().generator()))
                .orElse(List.of());
    }

    public void export(String extension) {
        session.scene()
                .flatMap(Scene::content)
                .ifPresent(content ->
                        save(extension, (file, job) -> new Export(content, job).write(formats, List.of(file))));
    }

    public void saveRecipe() {
        session.scene()
                .flatMap(Scene::content)
                .ifPresent(content ->
                        save("recipe.json", (file, job) -> StagedFiles.write(file, recipeOf(content.recipe(), file))));
    }

    public void saveScreenshot(BufferedImage image) {
        save("screenshot.png", (file, job) -> StagedFiles.write(file, Picture.png(image)));
    }

    public void copy(boolean java) {
        session.scene()
                .ifPresent(scene -> scene.content().ifPresent(content -> {
                    Optional<String> text = java
                            ? Optional.of(Snippets.java(scene.draft(), content.recipe()))
                            : Snippets.command(scene.draft());
                    text.ifPresentOrElse(found -> copy(found, ""), () -> copyByRecipeFile(content));
                }));
    }

    @Override
    public void close() {
        worker.close();
    }

    private void copy(String text, String preface) {
        window.setClipboard(text);
        session.say(preface + "Copied:\n" + text.strip());
    }

    private void copyByRecipeFile(Content content) {
        try {
            Generator<?> generator = content.recipe().generator();
            Path inWorkingFolder = Path.of(generator.id());
            Path file = keep(inWorkingFolder, recipeOf(content.recipe(), inWorkingFolder));
            copy(
                    Snippets.command(new Draft(generator, file, Map.of())).orElseThrow(),
                    "Shells would change some of this text, so it is in " + file.toAbsolutePath() + "\n");
        } catch (IOException | UncheckedIOException | BadInputException fault) {
            session.complain(
                    "Shells would change some of this text, and no recipe file could hold it: " + fault.getMessage());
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
        try {
            Path file = Path.of(stem() + "." + extension);
            if (worker.current().isPresent()) {
                session.complain("Another file is still being written");
            } else if (Files.exists(file) && !file.equals(warnedOf)) {
                warnedOf = file;
                session.complain(file + " exists; ask again to replace it");
            } else {
                warnedOf = null;
                worker.start(
                        job -> {
                            writing.accept(file, job);
                            return "Wrote " + file.toAbsolutePath();
                        },
                        session::say,
                        session::complain);
            }
        } catch (InvalidPathException invalid) {
            session.complain(String.valueOf(invalid.getMessage()));
        }
    }
}
