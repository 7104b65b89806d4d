package dev.pcg.cli.loot;

import dev.pcg.cli.command.UnavailableException;
import dev.pcg.data.Sheet;
import dev.pcg.io.loot.WorkbookFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds pcg-workbook in the folder {@code workbook} beside this jar, where the launchers keep it. On the class path, its ten
 * jars would be opened at the start of every command.
 */
public final class LateWorkbooks implements WorkbookFormat {
    private static @Nullable WorkbookFormat loaded;

    @Override
    public List<Sheet> read(Path file, Predicate<String> wanted) throws IOException {
        return format().read(file, wanted);
    }

    @Override
    public void write(List<Sheet> sheets, OutputStream out) throws IOException {
        format().write(sheets, out);
    }

    private static synchronized WorkbookFormat format() {
        if (loaded == null) {
            loaded = load();
        }
        return loaded;
    }

    private static WorkbookFormat load() {
        try {
            Path folder = Path.of(LateWorkbooks.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling("workbook");
            List<URL> jars = new ArrayList<>();
            try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
                for (Path jar : files.sorted().toList()) {
                    jars.add(jar.toUri().toURL());
                }
            }
            return ServiceLoader.load(
                            WorkbookFormat.class,
                            new URLClassLoader(jars.toArray(new URL[0]), LateWorkbooks.class.getClassLoader()))
                    .stream()
                    .filter(provider -> provider.type() != LateWorkbooks.class)
                    .findFirst()
                    .orElseThrow(() -> new UnavailableException(
                            "the jars for .xlsx files are missing from " + folder + "; unpack pcg again", null))
                    .get();
        } catch (IOException | URISyntaxException fault) {
            throw new UnavailableException("the jars for .xlsx files cannot be read: " + fault.getMessage(), fault);
        }
    }
}
