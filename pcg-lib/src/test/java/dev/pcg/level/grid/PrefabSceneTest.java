package dev.pcg.level.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.GlbWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.Side;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.scene.Instance;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabSceneTest {
    @TempDir
    Path folder;

    /** Each model is one triangle that points to the middle of the cell's north side. */
    private Recipe<GridLevel> recipe(String extension) throws IOException {
        List<String> tiles = new ArrayList<>();
        for (TileKind kind : TileKind.values()) {
            Mesh arrow = new MeshBuilder()
                    .part("arrow", Material.matte("paint", 0))
                    .face(
                            new Vector3d(0, 0, -Grid.CELL_SIZE.defaultValue() / 2),
                            new Vector3d(-0.1, 0, 0),
                            new Vector3d(0.1, 0, 0))
                    .build();
            try (OutputStream out = Files.newOutputStream(folder.resolve(Names.of(kind) + ".glb"))) {
                GlbWriter.write(arrow, List.of(), null, out);
            }
            tiles.add("{\"kind\": \"" + Names.of(kind) + "\", \"prefab\": \"" + Names.of(kind) + extension + "\"}");
        }
        Files.writeString(folder.resolve("tiles.json"), "{\"tiles\": " + tiles + "}");
        return load();
    }

    private Recipe<GridLevel> load() {
        return RecipeFile.withText(
                Grid.recipe(1), Grid.TILE_SET, folder.resolve("tiles.json").toString());
    }

    @Test
    void eachOpenCellGetsItsModelTurnedToItsOpenings() throws IOException {
        GridLevel level = recipe(".glb").generate();
        assertEquals(List.of(), PrefabScene.notices(level.recipe()));
        List<Instance> instances = level.scene().orElseThrow().instances();
        assertEquals(
                IntStream.range(0, level.cells().remaining())
                        .filter(cell -> level.openings(cell) != 0)
                        .count(),
                instances.size());
        for (Instance instance : instances) {
            int cell = level.cellAt(new Vector3f(instance.position()).add(0, 0.1f, 0))
                    .orElseThrow();
            assertEquals(
                    level.tile(cell).orElseThrow().prefab(), instance.model().name());
            Vector3d north = instance.rotation().apply(new Vector3d(0, 0, -1));
            assertTrue(Side.COMPASS.stream()
                    .anyMatch(
                            side -> level.opens(cell, side) && north.distance(new Vector3d(side.direction())) < 1e-6));
        }
    }

    @Test
    void aSavedRecipeFindsTheModelsAgain() throws IOException {
        GridLevel level = recipe(".glb").generate();
        Export.write(level, folder.resolve("level.json"), folder.resolve("level.glb"));
        Export.write(
                RecipeFile.read(folder.resolve("level.json"), new Grid())
                        .recipe()
                        .generate(),
                folder.resolve("again.glb"));
        assertEquals(-1, Files.mismatch(folder.resolve("level.glb"), folder.resolve("again.glb")));
    }

    @Test
    void aMissingFileIsNamedAndChangesNoHash() throws IOException {
        String hash = recipe(".glb").generate().hash();
        Files.delete(folder.resolve("tee.glb"));
        GridLevel level = load().generate();
        assertEquals(hash, level.hash());
        assertTrue(
                PrefabScene.notices(level.recipe()).get(0).startsWith("the prefab 'tee.glb' is left out of the GLB"));
        assertTrue(level.scene().orElseThrow().instances().stream()
                .anyMatch(each -> each.kind().equals("walls")));
        Export.write(level, folder.resolve("level.glb"));
    }

    @Test
    void plainNamesGiveNoSceneAndSaySo() throws IOException {
        Recipe<GridLevel> recipe = recipe("");
        assertEquals(Optional.empty(), recipe.generate().scene());
        assertTrue(PrefabScene.notices(recipe).get(0).startsWith("the GLB has plain walls"));
    }
}
