package dev.pcg.viewer.play;

import dev.pcg.cli.console.TypedWords;
import dev.pcg.data.BadInputException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The script that starts pcg. It knows how to start the game on this platform, and in a checkout builds it first. */
public record Launcher(Path script) {
    private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    /** That of the checkout or package which this viewer runs from. */
    public static Launcher own() {
        try {
            return above(Path.of(Launcher.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        } catch (URISyntaxException strange) {
            throw new BadInputException("cannot tell where pcg is installed: " + strange.getMessage(), strange);
        }
    }

    static Launcher above(Path classes) {
        String name = IS_WINDOWS ? "pcg.cmd" : "pcg";
        return Stream.iterate(classes.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Launcher::new)
                .orElseThrow(() -> new BadInputException("there is no " + name + " in any folder above " + classes
                        + "; save the recipe, and run: pcg play --level FILE"));
    }

    boolean isInCheckout() {
        return Files.exists(script.resolveSibling("pom.xml"));
    }

    /** It runs in the level's folder, so that no shell has a path to misread. */
    ProcessBuilder play(Path level) {
        List<String> command = new ArrayList<>(IS_WINDOWS ? List.of() : List.of("bash"));
        command.addAll(List.of(script.toString(), "play", "--level", String.valueOf(level.getFileName())));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(level.resolveSibling("").toFile());
        // These hold the words that started the viewer.
        builder.environment().keySet().removeAll(List.of(TypedWords.COMMAND_LINE, TypedWords.WORDS));
        return builder;
    }
}
