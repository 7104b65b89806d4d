package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Catalog;
import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ParameterPageTest {
    /** For each generator, the page about it and a picture. */
    private static final Map<String, List<String>> GUIDES = Map.ofEntries(
            Map.entry("asteroid", List.of("planets.md", "asteroids.jpg")),
            Map.entry("cave", List.of("caves.md", "caves.jpg")),
            Map.entry("crystal", List.of("crystals.md", "crystals.png")),
            Map.entry("dungeon", List.of("dungeons.md", "dungeon.png")),
            Map.entry("galaxy", List.of("space.md#galaxies", "galaxies.jpg")),
            Map.entry("grid", List.of("grids.md", "station.png")),
            Map.entry("item", List.of("loot.md", "items.png")),
            Map.entry("planet", List.of("planets.md", "planets.jpg")),
            Map.entry("ship", List.of("ships.md", "ships.png")),
            Map.entry("system", List.of("space.md#systems", "system.png")),
            Map.entry("tunnels", List.of("mines.md", "mine.png")));

    /** Run with -Ddocs.write to bring the page up to date. */
    @Test
    void theParameterReferenceIsCurrent() throws IOException {
        StringBuilder page = new StringBuilder("""
                # Parameters

                Each name is a flag (`--rooms 5`), a key in a recipe's `params`, and a Java constant (`Tunnels.ROOMS`).
                This page is written from the code by `mvn verify -Ddocs.write`.
                """);
        Catalog.load().generators().forEach(generator -> describe(generator, page));
        Path file = Path.of("../docs/parameters.md");
        if (Boolean.getBoolean("docs.write")) {
            Files.writeString(file, page);
        }
        assertEquals(page.toString(), Files.readString(file));
    }

    private static <T extends Content> void describe(Generator<T> generator, StringBuilder page) {
        page.append("\n## " + generator.id() + "\n\n" + generator.summary()
                + "; see its [guide](" + GUIDES.get(generator.id()).get(0) + ").\n\n<img src=\"images/"
                + GUIDES.get(generator.id()).get(1) + "\" alt=\"" + generator.id() + "\" width=\"480\">"
                + "\n\n| Parameter | Default | Meaning | Values |\n|---|---|---|---|\n");
        for (Param<T, ?> param : generator.params()) {
            page.append("| `" + param + "` | " + (param.defaultText().replace(",", ", ") + " " + param.unit()).strip()
                    + " | " + param.help() + " | " + param.type().describe().replace("|", "\\|") + " |\n");
        }
        page.append("\n| Preset | Gives | Sets |\n|---|---|---|\n");
        for (Preset<T> preset : generator.presets()) {
            String sets = preset.values().params().stream()
                    .map(param -> "`" + param + " " + preset.values().format(param) + "`")
                    .collect(Collectors.joining(" "));
            page.append("| `" + preset.name() + "` | " + preset.help() + " | " + sets + " |\n");
        }
    }
}
