package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.io.DataFiles;
import dev.pcg.level.theme.Theme;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThemeCommandTest {
    @TempDir
    Path folder;

    /** A small wall and a red lamp; everything else shares the wall. */
    private Path writeSmallTheme() throws IOException {
        String shared = Theme.PLAIN.slots().stream()
                .filter(slot -> !slot.equals("wall") && !slot.equals("lamp"))
                .map(slot -> "'" + slot + "': 'wall'")
                .collect(Collectors.joining(", "));
        String json = "{'materials': {'wall': {'pixels': 32}, 'lamp': {'pattern': 'flat', 'colour': '#f00'}, " + shared
                + "}}";
        return Files.writeString(folder.resolve("small.json"), json.replace('\'', '"'));
    }

    private void refused(String command, String message) {
        Run run = Run.of(folder, command);
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }

    @Test
    void aCopySaysWhatItsThemeSaysAndReplacesNoFile() throws IOException {
        Run.of(folder, "theme grotto -o ~/mine.json").result();
        assertEquals(
                Run.of(folder, "theme grotto").result(),
                Run.of(folder, "theme ~/mine.json").result());
        String copy = Files.readString(folder.resolve("mine.json"));
        refused("theme crypt -o ~/sheet.png -o ~/mine.json", "is there already");
        assertEquals(copy, Files.readString(folder.resolve("mine.json")));
        assertFalse(Files.exists(folder.resolve("sheet.png")));
        refused("theme crypt -o ~/crypt.glb", "must end in .json or .png");
        refused("theme cript", "did you mean 'crypt'?");
        refused("theme ~/missing.json", "no such file");
    }

    @Test
    void itWritesEachTextureOnceAndASheetOfEverySlot() throws IOException {
        Theme theme = Theme.read(DataFiles.readJson(writeSmallTheme()));
        Run.of(folder, "theme ~/small.json --seed 5 --textures ~/maps -o ~/sheet.png")
                .result();
        assertEquals(3, folder.resolve("maps").toFile().list().length);
        assertArrayEquals(
                theme.palette(Seed.of(5)).material("floor").maps().normal().png(),
                Files.readAllBytes(folder.resolve("maps/wall_normal.png")));
        BufferedImage sheet = ImageIO.read(folder.resolve("sheet.png").toFile());
        long red = IntStream.of(sheet.getRGB(0, 0, sheet.getWidth(), sheet.getHeight(), null, 0, sheet.getWidth()))
                .filter(pixel -> (pixel >> 16 & 255) > 200 && (pixel & 255) < 80)
                .count();
        assertEquals(480 * 480, red, "one swatch is the lamp's");
    }

    @Test
    void anExportHoldsItsThemeSoTheFileIsNoLongerNeeded() throws IOException {
        Path theme = writeSmallTheme();
        String cave = "cave --seed 1 --rooms 3 --theme ~/small.json -o ~/";
        refused(cave + "small.json", "it is an input of this command");
        Run.of(folder, cave + "cave.json -o ~/first.glb").result();
        Files.delete(theme);
        Run.of(folder, "cave --recipe ~/cave.json -o ~/again.glb").result();
        assertEquals(-1, Files.mismatch(folder.resolve("first.glb"), folder.resolve("again.glb")));
        assertNotEquals(
                Run.of(folder, "cave --recipe ~/cave.json").result(),
                Run.of(folder, "cave --recipe ~/cave.json --theme ice").result());
    }
}
