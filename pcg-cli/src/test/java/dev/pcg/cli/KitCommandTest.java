package dev.pcg.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.io.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitCommandTest {
    @TempDir
    Path folder;

    private void copy(String... pieces) throws IOException {
        for (String piece : pieces) {
            Files.copy(Path.of("../samples/kits/keep", piece), folder.resolve(piece));
        }
    }

    private void refused(String command, String message) {
        Run run = Run.of(folder, command);
        assertEquals(2, run.status());
        assertTrue((run.out() + run.err()).contains(message), run.out() + run.err());
    }

    @Test
    void aDraftBuildsADungeonAndNeitherReplacesAFile() throws IOException {
        copy("floor.glb", "wall.glb", "torch.glb");
        Files.writeString(folder.resolve("wall_broken.glb"), "not a model");
        Run draft = Run.of(folder, "kit ~/. -o ~/kit.json");
        assertEquals(0, draft.status());
        assertTrue(draft.err().contains("left out: wall_broken.glb is not a GLB file"), draft.err());
        assertTrue(Run.of(folder, "kit ~/kit.json").result().endsWith("the kit can be used\n"));
        Run.of(folder, "dungeon --seed 1 --rooms 4 --kit ~/kit.json -o ~/level.glb")
                .result();
        assertTrue(new ModelFolder(folder)
                .open("level.glb")
                .nodeNames()
                .containsAll(List.of("room_0", "wall", "prop", "light")));

        assertTrue(Run.of(folder, "dungeon --seed 1 --rooms 4 --kit ~/kit.json -o ~/level.obj")
                .err()
                .contains("only in a GLB file"));
        refused("kit ~/. -o ~/kit.json", "is there already");
        refused("kit ~/. -o ~/elsewhere/kit.json", "names its pieces from its own folder");
        refused("dungeon --seed 1 --kit ~/kit.json -o ~/wall.glb", "it is an input of this command");
        Files.delete(folder.resolve("torch.glb"));
        refused("kit ~/kit.json", "torch.glb: there is no such file");
        refused("dungeon --kit ~/kit.json", "torch.glb: there is no such file");
    }

    @Test
    void aTileSetOfPlainNamesIsRemarkedOnOnlyForAGlbFile() {
        String grid = "grid --seed 1 --tile-set ../samples/tile-sets/station.json -o ~/level.";
        assertTrue(Run.of(folder, grid + "glb").err().contains("the GLB has plain walls"));
        assertEquals("", Run.of(folder, grid + "json").err());
    }
}
