package dev.pcg.game.engine.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where a user's settings, scores and replays are kept. */
public record UserFolder(Path path) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    /** The usual place on this platform, or the folder that ASCENT_HOME names. */
    public static UserFolder usual() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static UserFolder of(String system, Path home, Map<String, String> environment) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(text -> !text.isEmpty())
                .map(Path::of);
        Path usual = system.startsWith("Windows")
                ? variable.apply("APPDATA")
                        .orElse(home.resolve("AppData/Roaming"))
                        .resolve("Ascent")
                : system.startsWith("Mac")
                        ? home.resolve("Library/Application Support/Ascent")
                        : variable.apply("XDG_DATA_HOME")
                                .orElse(variable.apply("HOME").orElse(home).resolve(".local/share"))
                                .resolve("ascent");
        return new UserFolder(variable.apply("ASCENT_HOME").orElse(usual));
    }

    /** Makes an empty file for a run that starts now. */
    public Path newReplay() throws IOException {
        Files.createDirectories(replays());
        return claim(replays(), stamp(), ".replay");
    }

    /** The files in a folder, from the one that was written last. */
    public static List<Path> newestFirst(Path folder, String ending) {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(ending) && !name.startsWith("."));
        // Each time is read once, as another open game may change it during the sort.
        return Stream.of(files == null ? new File[0] : files)
                .map(file -> Map.entry(file, file.lastModified()))
                .sorted(Map.Entry.<File, Long>comparingByValue()
                        .thenComparing(Map.Entry.comparingByKey())
                        .reversed())
                .map(entry -> entry.getKey().toPath())
                .toList();
    }

    static String stamp() {
        return STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    }

    Path saves() {
        return path.resolve("saves");
    }

    public Path replays() {
        return path.resolve("replays");
    }

    /** Makes an empty file under a name that nothing has, even while another program does the same. */
    static Path claim(Path folder, String stem, String ending) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(stem + (number == 1 ? "" : "_" + number) + ending));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }
}
