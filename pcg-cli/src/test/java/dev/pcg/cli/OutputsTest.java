package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.level.grid.Grid;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No output harms a file of the user's, or another output. */
class OutputsTest {
    /** What the first release wrote for these commands, with the seed 1. */
    private static final Path EARLY = Path.of("src/test/resources/frozen-companions");

    private static final String OBJ = "ship --preset classic -o ~/x.obj";
    private static final String TMX = "grid --width 3 --height 3 -o ~/m.tmx";
    private static final String COLOURS = "planet --map-size 16 -o ~/p.colour-cube.png";
    private static final String HEIGHTS = "planet --map-size 16 -o ~/p.height-cube.png";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({OBJ + ",x.mtl", TMX + ",m.tiles.png", COLOURS + ",p.colour-cube.positive-x.png"})
    void aFileThatWasNotNamedIsKept(String command, String companion) throws IOException {
        for (String contents : List.of("the user's own\n", "")) {
            Files.writeString(folder.resolve(companion), contents);
            assertRefused(command + " --seed 1", companion + ", which pcg did not write");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {OBJ, TMX, COLOURS, HEIGHTS})
    void ourOwnFilesAreReplacedEvenWithoutTheNamedOne(String command) throws IOException {
        run(command + " --seed 2").result();
        Map<String, String> fresh = contents();
        run(command + " --seed 1").result();
        assertNotEquals(fresh, contents());
        Files.delete(folder.resolve(command.substring(command.indexOf("~/") + 2)));
        run(command + " --seed 2").result();
        assertEquals(fresh, contents());
    }

    @ParameterizedTest
    @CsvSource({"(?m)^Kd .*,Kd 1 0 0", "(?m)^Kd \\S*,Kd 0.5", "(?m)^Ns .*,Ns 3", "illum 2,map_Kd rock.png", "\\z,# mine"
    })
    void editedMaterialsAreKept(String from, String to) throws IOException {
        run(OBJ + " --seed 1").result();
        for (Path original : List.of(folder.resolve("x.mtl"), EARLY.resolve("x.mtl"))) {
            Files.writeString(
                    folder.resolve("x.mtl"), Files.readString(original).replaceFirst(from, to));
            assertRefused(OBJ + " --seed 1", "x.mtl, which");
        }
    }

    @Test
    void otherLineEndsAreNoEdit() throws IOException {
        run(OBJ + " --seed 1").result();
        Path library = folder.resolve("x.mtl");
        Files.writeString(library, Files.readString(library).replace("\n", "\r\n"));
        run(OBJ + " --seed 2").result();
    }

    @Test
    void anEditedFaceIsKeptWhicheverReleaseWroteIt() throws IOException {
        run(HEIGHTS + " --seed 1").result();
        paintOnePixel("p.height-cube.positive-x.png");
        assertRefused(HEIGHTS + " --seed 1", "positive-x.png, which");
        copyEarlyFiles();
        paintOnePixel("p.height-cube.positive-x.png");
        assertRefused(HEIGHTS + " --seed 1", "positive-x.png, which");
    }

    @Test
    void aMapGoesOnShowingTheUsersArt() throws IOException {
        run(TMX + " --seed 1").result();
        paintOnePixel("m.tiles.png");
        Map<String, String> before = contents();
        run(TMX + " --seed 2").result();
        assertEquals(before.get("m.tiles.png"), contents().get("m.tiles.png"));
        assertNotEquals(before.get("m.tmx"), contents().get("m.tmx"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void filesOfTheFirstReleaseAreReplaced(int seed) throws IOException {
        copyEarlyFiles();
        Map<String, String> early = contents();
        for (String command : List.of(OBJ, TMX, COLOURS, HEIGHTS)) {
            run(command + " --seed " + seed).result();
        }
        assertTrue(contents().get("x.mtl").startsWith("# pcg checksum"));
        assertNotEquals(early.get("p.height-cube.positive-x.png"), contents().get("p.height-cube.positive-x.png"));
        assertEquals(early.get("x.mtl"), contents().get("x.mtl.bak"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grid --seed 1 -o ~/n.tiles.png -o ~/n.tmx|n.tiles.png",
                "grid --seed 1 -o ~/n.tmx --sheet ~/n.tiles.png|n.tiles.png",
                "grid --seeds 1..3 -o ~/sh/{seed}.png --sheet ~/sh/2.png|2.png",
                "grid --seeds 1..3 -o ~/{seed}.tmx --sheet ~/3.tiles.png|3.tiles.png",
                "grid --seeds 1..3 -o ~/{seed}.jsonl -o ~/3.jsonl|3.jsonl",
                "grid --seeds 1..3 -o ~/a.jsonl -o ~/a.jsonl|a.jsonl",
                "grid --seeds 1..11 -o ~/a{seed}.json -o ~/a1{seed}.json|a11.json",
                "grid --seeds 1..2 -o ~/{seed}/../a.json|a.json",
                "grid --seed 1 -o ~/a.json -o ~/A.json|A.json",
                "planet --seed 1 -o ~/p.colour-cube.png -o ~/p.colour-cube.positive-x.png|positive-x.png",
                "loot simulate -o ~/a.png -o ~/./a.png|a.png",
                "search item --seeds 1..2 --plot ~/a.svg --plot ~/a.svg|a.svg: it"
            })
    void twoOutputsNeverShareAFile(String command, String file) throws IOException {
        assertRefused(command, file + " is named twice");
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norDoTheyThroughALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.json"), Files.writeString(folder.resolve("2.json"), "old"));
        assertRefused("grid --seed 1 -o ~/2.json -o ~/link.json", "named twice");
        Files.createSymbolicLink(folder.resolve("here"), folder);
        assertRefused("grid --seeds 1..2 -o ~/here/{seed}.png --sheet ~/2.png", "named twice");
        Files.createSymbolicLink(folder.resolve("x.mtl"), folder.resolve("elsewhere"));
        assertRefused(OBJ + " --seed 1", "x.mtl, which");
    }

    @Test
    void aBatchOfTooManyFilesIsRefusedAtOnce() throws IOException {
        assertRefused("grid --seeds 1..5000001 -o ~/{seed}.obj", "up to 10000000 files");
    }

    @Test
    void javaIsHeldToTheSame() throws IOException {
        Files.writeString(folder.resolve("x.mtl"), "mine");
        assertThrows(BadInputException.class, () -> Export.write(Grid.recipe(1).generate(), folder.resolve("x.obj")));
        assertThrows(
                BadInputException.class,
                () -> Export.write(Grid.recipe(1).generate(), folder.resolve("n.tmx"), folder.resolve("n.tiles.png")));
        assertEquals(Map.of("x.mtl", "mine"), contents());
    }

    private void assertRefused(String command, String message) throws IOException {
        Map<String, String> before = contents();
        Run run = run(command);
        assertEquals(2, run.status(), run.err());
        assertTrue(run.err().contains(message), run.err());
        assertEquals(before, contents());
    }

    private void copyEarlyFiles() throws IOException {
        for (String name : Run.filesIn(EARLY)) {
            Files.write(folder.resolve(name), Files.readAllBytes(EARLY.resolve(name)));
        }
    }

    /** Changes the lowest bit of one sample. */
    private void paintOnePixel(String name) throws IOException {
        BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
        image.getRaster().setSample(3, 3, 0, image.getRaster().getSample(3, 3, 0) ^ 1);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (String name : Run.filesIn(folder)) {
            contents.put(name, Files.readString(folder.resolve(name), ISO_8859_1));
        }
        return contents;
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
