package dev.pcg.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Recipe;
import dev.pcg.io.Export;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.RasterPen;
import dev.pcg.preview.draw.RoleInks;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LevelMapTest {
    static List<Level> levels() {
        return List.of(
                Tunnels.recipe(1).with(Tunnels.KEYS, 2).generate(),
                Tunnels.recipe(1).with(Tunnels.ROOMS, 900).with(Tunnels.KEYS, 2).generate(),
                Grid.recipe(1).preset("tower").generate(),
                Grid.recipe(1)
                        .with(Grid.WIDTH, 1)
                        .with(Grid.HEIGHT, 20)
                        .with(Grid.KEYS, 2)
                        .generate(),
                Grid.recipe(1)
                        .with(Grid.WIDTH, 1500)
                        .with(Grid.HEIGHT, 60)
                        .with(Grid.KEYS, 2)
                        .generate());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aMapShowsItsKeysApartFromTheLegend(Level level) {
        Figure map = Figures.of(new Export(level, Listener.NONE));
        Dimension size = map.size();
        BufferedImage image = RasterPen.paint(size.width, size.height, pen -> map.draw(pen, new Rectangle(size)));
        int[] pixels = image.getRGB(0, 0, size.width, size.height, null, 0, size.width);
        for (KeyColour key : List.of(KeyColour.RED, KeyColour.BLUE, KeyColour.PURPLE)) {
            assertEquals(
                    key != KeyColour.PURPLE,
                    IntStream.of(pixels).anyMatch(pixel -> (pixel & 0xFFFFFF) == key.rgb()),
                    key.name());
        }
    }

    @Test
    void eachOfAUsersRolesHasAColourAndALineOfTheLegend() {
        List<String> roles = List.of("boss", "shrine", "crypt", "library", "armoury", "well", "prison", "garden");
        Recipe<DungeonLevel> recipe = Dungeon.recipe(1).with(Dungeon.PLAN, Plan.parse(String.join(", ", roles)));
        DungeonLevel level = recipe.generate();
        List<Color> colours = roles.stream().map(new RoleInks(level)::of).toList();
        assertEquals(roles.size(), Set.copyOf(colours).size());
        assertEquals(
                colours,
                roles.stream()
                        .map(new RoleInks(recipe.withSeed(2).generate())::of)
                        .toList());
        List<String> legend = Figures.of(new Export(level, Listener.NONE)).legend().stream()
                .map(Figure.Entry::meaning)
                .toList();
        roles.forEach(role -> assertTrue(legend.contains(role + " room"), role));
    }

    @Test
    void rolesForWhichNoColourIsLeftDoNotPassForOthers() {
        DungeonLevel level = Dungeon.recipe(1)
                .with(Dungeon.PLAN, Plan.parse("a, b, c, d, e, f, g, h, i, j, k, l"))
                .generate();
        RoleInks inks = new RoleInks(level);
        assertEquals(
                List.of("k", "l"),
                level.rooms().stream()
                        .map(Room::role)
                        .filter(role -> inks.of(role).equals(inks.of("l")))
                        .sorted()
                        .toList());
    }

    @Test
    void aSeedStaysTextInSvg(@TempDir Path folder) throws Exception {
        Export.write(Tunnels.recipe("</text><b a='&x;'>\u0001\u6d1e").generate(), folder.resolve("a.svg"));
        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("a.svg").toFile())
                .getDocumentElement()
                .getTextContent();
        assertTrue(text.contains("seed </text><b a='&x;'>?\u6d1e") && text.contains("red key"), text.strip());
    }
}
