package dev.pcg.viewer.session;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.io.StagedFiles;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Unfinished;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Writes a session's recipe with its edits, and knows which files it has written. */
final class SavedRecipes {
    private static final String ENDING = ".recipe.json";

    private final Session session;
    /** The time of each file with edits, from just after it was written. */
    private final Map<Path, Long> written = new HashMap<>();

    SavedRecipes(Session session) {
        this.session = session;
    }

    /** Whether edits were saved in a file, and nothing else has changed it since. */
    boolean isOwn(Path file) {
        return !session.draft().edits().isEmpty()
                && Objects.equals(written.get(file), file.toFile().lastModified());
    }

    /** A stem's file if it is free or this session's own, and otherwise one with a number. */
    Path freeFile(String stem) {
        try {
            Path file = Path.of(stem + ENDING);
            for (int number = 2; Files.exists(file) && !isOwn(file); number++) {
                file = Path.of(stem + "-" + number + ENDING);
            }
            return file;
        } catch (InvalidPathException invalid) {
            return freeFile("edits");
        }
    }

    /**
     * The work of saving, which returns what is then to be done on the window's thread. Edits that give no level go in a
     * file of their own, beside the recipe of the last level that worked.
     */
    Function<Listener, Runnable> saving(Path file) {
        Draft draft = session.draft();
        Session.Made last = session.latest().orElseThrow();
        return job -> {
            Optional<Content> content = draft.edits().isEmpty() || draft.equals(last.draft())
                    ? Optional.of(last.content())
                    : make(draft, job);
            StagedFiles.write(
                    file, Exports.recipeOf(content.orElse(last.content()).recipe(), file));
            if (content.isEmpty()) {
                StagedFiles.write(Unfinished.fileFor(file), Unfinished.bytesOf(draft.edits()));
            }
            long time = file.toFile().lastModified();
            return () -> {
                if (!draft.edits().isEmpty()) {
                    written.put(file, time);
                }
                session.noteSaved(draft);
                session.say(
                        content.isPresent()
                                ? "Wrote " + file.toAbsolutePath()
                                : "Wrote the last level that worked to " + file.toAbsolutePath()
                                        + ", and your unfinished edits beside it. Open it and press E to resume them.");
            };
        };
    }

    private static Optional<Content> make(Draft draft, Listener listener) {
        try {
            return Optional.of(draft.recipe().recipe().generate(listener));
        } catch (BadInputException unfinished) {
            return Optional.empty();
        }
    }
}
