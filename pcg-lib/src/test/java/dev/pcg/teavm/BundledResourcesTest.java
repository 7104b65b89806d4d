package dev.pcg.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundledResourcesTest {
    private static final Path RESOURCES = Path.of("src/main/resources");

    @Test
    void everyResourceGoesWithTheClassThatReadsIt() throws IOException, ClassNotFoundException {
        List<String> readers = List.of("dev.pcg.level.theme.BundledThemes", "dev.pcg.item.TableSource");
        String shrinkerRules = Files.readString(RESOURCES.resolve("META-INF/proguard/pcg.pro"));
        for (String reader : readers) {
            assertTrue(
                    shrinkerRules.contains(
                            "-keepnames class " + Class.forName(reader).getName()),
                    reader);
        }
        try (Stream<Path> files = Files.walk(RESOURCES.resolve("dev"))) {
            assertEquals(
                    files.filter(Files::isRegularFile).sorted().toList(),
                    Stream.of(new BundledResources().supplyResources(readers))
                            .map(RESOURCES::resolve)
                            .sorted()
                            .toList());
        }
        assertEquals(0, new BundledResources().supplyResources(List.of()).length);
    }
}
