package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @Test
    void givesWhatTheLibraryGives() {
        String hash = Tunnels.recipe(42)
                .preset("flat")
                .with(Tunnels.ROOMS, 7)
                .generate()
                .hash();
        assertTrue(run("tunnels --rooms 7 --seed 42 --preset flat").result().contains(hash));
    }

    @Test
    void writesEveryFormat() throws IOException {
        assertEquals(
                "",
                run("grid --seed 1 -o ~/a.obj -o ~/a.JSON -o ~/a.png -o ~/a.svg -o ~/a.txt -o ~/a.jsonl")
                        .result());
        assertEquals(List.of("a.JSON", "a.jsonl", "a.mtl", "a.obj", "a.png", "a.svg", "a.txt"), Run.filesIn(folder));
    }

    @Test
    void aDrawnSeedIsShownAndWorks() {
        Run drawn = run("grid");
        assertEquals(
                drawn.result(),
                run("grid --seed " + drawn.err().replace("pcg: seed", "").strip())
                        .result());
    }

    @Test
    void flagsBeatTheRecipeAndTheRecipeBeatsThePreset() throws IOException {
        Files.writeString(folder.resolve("r.json"), "{\"seed\": 5, \"params\": {\"rooms\": 9, \"loops\": 4}}");
        assertEquals(
                run("tunnels --seed 5 --preset warren --rooms 9 --loops 1").result(),
                run("tunnels --loops 1 --recipe ~/r.json --preset warren").result());
    }

    @Test
    void aBatchIsTheSameOnAnyNumberOfThreads() throws IOException {
        run("tunnels --seeds -3..40 --threads 3 -o ~/all.jsonl -o ~/each/{seed}.jsonl")
                .result();
        String all = Files.readString(folder.resolve("all.jsonl"));
        assertEquals(run("tunnels --seeds -3..40 --threads 1").result(), all);
        assertEquals(44, all.lines().count());
        assertTrue(all.startsWith(Files.readString(folder.resolve("each/-3.jsonl"))));
    }

    @Test
    void aSheetHoldsTheWholeBatch() throws IOException {
        run("grid --seeds 1..5 --sheet ~/s.png").result();
        BufferedImage sheet = ImageIO.read(folder.resolve("s.png").toFile());
        assertEquals(List.of(976, 588), List.of(sheet.getWidth(), sheet.getHeight()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up", "@file", "${user.home}", "\"quoted\"", "a b", "100%"})
    void aSeedIsOnlyEverText(String seed) throws IOException {
        Run.of(List.of("grid", "--seed", seed, "-o", folder + "/{seed}.json")).result();
        assertEquals(1, Run.filesIn(folder).size());
        assertTrue(Files.readString(folder.resolve(Run.filesIn(folder).get(0)))
                .contains(Grid.recipe(seed).generate().hash()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "tunels|did you mean 'tunnels'?",
                "tunnels --room 5|did you mean '--rooms'?",
                "tunnels --preset clasic|--preset: unknown preset 'clasic'; did you mean 'classic'?",
                "tunnels --rooms 1|--rooms: expected a whole number or a range A..B, from 2 to 10000",
                "tunnels --rooms|--rooms",
                "tunnels --rooms 3 --rooms 4|--rooms",
                "tunnels --rooms 3 --loops 9|--loops: 9 is too many: at most 2 fit",
                "tunnels --wrap NaN|--wrap",
                "tunnels --seeds 9..1|--seeds: the range 9..1 is reversed",
                "tunnels --seed 1 --seeds 1..2|not both",
                "tunnels --threads 0|--threads",
                "tunnels --seeds 1..2 -o ~/a.json|2 seeds would overwrite each other",
                "tunnels -o ~/a.json -o ~/a.txt|tunnels has .json",
                "tunnels -o ~/a.json -o ~/./a.json|named twice",
                "tunnels --recipe ~/none.json|no such file",
                "tunnels --plugin ~/none.jar|--plugin",
                "grid --recipe ../samples/recipes/boss-mine.json|this recipe is for 'tunnels'",
                "grid --tile-set ../samples/masks/skull.txt|--tile-set: ../samples/masks/skull.txt, line",
                "grid --width 4096 --height 4096 --preset classic -o ~/a.obj|--width",
                "schema nothing|choose from",
                "view shp|did you mean 'ship'?",
                "view ship --rooms 3|unknown option",
                "view --seed 1 ship|straight after view",
                "inspect ~/a.fbx|.gltf or .json"
            })
    void badInputIsNamedAndWritesNothing(String line, String message) throws IOException {
        Run run = run(line);
        assertEquals(2, run.status(), run.err());
        assertTrue(
                run.err().replace('\\', '/').contains(message)
                        && run.err().lines().count() == 1,
                run.err());
        assertEquals(List.of(), Run.filesIn(folder));
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path recipe = Files.writeString(folder.resolve("r.json"), "{}");
        assertEquals(2, run("grid --recipe ~/r.json -o ~/r.json").status());
        assertEquals("{}", Files.readString(recipe));
    }

    private Run run(String line) {
        return Run.of(folder, line);
    }
}
