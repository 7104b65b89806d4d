package dev.pcg.level.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import dev.pcg.io.Export;
import dev.pcg.io.JsonWriter;
import dev.pcg.io.RecipeFile;
import dev.pcg.io.model.ModelFolder;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitFileTest {
    private static final String BARE = "\"floors\": \"floor.glb\", \"walls\": \"wall.glb\"";
    private static final ModelFolder KEEP = new ModelFolder(KeepPiecesTest.FOLDER);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "doors": "lost.glb"                                  | ERROR   | lost.glb: there is no such file
            "doors": "../kaykit-dungeon.glb"                     | ERROR   | is outside the folder
            "doors": "door.fbx"                                  | ERROR   | is not a .glb or .gltf file
            "doors": {"file": "door.glb", "only": "dor"}         | ERROR   | unknown node 'dor'
            "doors": {"file": "door.glb", "turn": 45}            | ERROR   | expected 0, 90, 180 or 270
            "doors": {"file": "door.glb", "weight": 0}           | ERROR   | weight: expected a number
            "doorways": "wall.glb"                               | ERROR   | has no opening
            "stairs": {"file": "stairs.glb", "turn": 180}        | ERROR   | no straight flight
            "ceilings": "wall.glb"                               | ERROR   | does not lie flat
            "celings": "ceiling.glb"                             | ERROR   | unknown key 'celings'
            "candidates": "chest"                                | ERROR   | unknown model for a spawn 'chest'
            "scatter": {"place": "roof", "pieces": "crate.glb"}  | ERROR   | 'roof'
            "ceilings": {"file": "ceiling.glb", "scale": 1.3}    | WARNING | ceiling.glb (2.6 x 0.31 x 2.6 m) is not a whole number of tiles of 2 m
            "tile": 2                                            | NOTE    | there are no ceilings, so floors are turned over
            """)
    void aCheckNamesTheFault(String fields, KitCheck.Severity severity, String message) {
        KitCheck.Finding first =
                KitCheck.run(KitSceneTest.document(BARE + ", " + fields), KEEP).get(0);
        assertEquals(severity, first.severity());
        assertTrue(first.message().contains(message), first.message());
        if (severity == KitCheck.Severity.ERROR) {
            assertEquals(
                    first.message(),
                    assertThrows(BadInputException.class, () -> KitSceneTest.kit(BARE + ", " + fields))
                            .getMessage());
        }
    }

    @Test
    void aCheckListsEveryError() {
        List<KitCheck.Finding> findings =
                KitCheck.run(KitSceneTest.document("\"walls\": [\"a.glb\", \"b.glb\"]"), KEEP);
        assertEquals(
                3,
                findings.stream()
                        .filter(finding -> finding.severity() == KitCheck.Severity.ERROR)
                        .count());
        assertTrue(findings.get(0).message().contains("there are no floors, which every kit needs"));
    }

    @Test
    void aDraftKnowsPiecesByTheirNamesAndTheSchemaAdmitsIt() throws IOException {
        KitDraft draft = new KitDraft(KEEP.list(), KEEP);
        byte[] json = JsonWriter.bytes(JsonWriter.Layout.INDENTED, draft::write);
        DataNode document = DataFiles.readJson(new ByteArrayInputStream(json), "draft");
        assertEquals(List.of(), draft.leftOut());
        assertEquals(2, document.required("tile").number());
        assertEquals(
                List.of("there are no trims, so lintels and the edges of terraces are plain"),
                KitCheck.run(document, KEEP).stream()
                        .map(KitCheck.Finding::message)
                        .toList());

        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(new String(
                        JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, Kit::writeSchema), StandardCharsets.UTF_8));
        for (String text : List.of(
                new String(json, StandardCharsets.UTF_8),
                Files.readString(KeepPiecesTest.FOLDER.resolve("kit.json")),
                Files.readString(KeepPiecesTest.FOLDER.resolveSibling("kaykit-dungeon.json")))) {
            assertEquals(List.of(), schema.validate(text.replaceAll("//.*", ""), InputFormat.JSON));
        }
        assertFalse(schema.validate("{" + BARE + ", \"doors\": [{\"fiel\": \"a.glb\"}]}", InputFormat.JSON)
                .isEmpty());
    }

    /** An L with arms toward -x and -z, which has to be turned to serve as an inner corner. */
    @Test
    void aCornerWithArmsIsTurnedToFitAndReplacesTheWallsThatItCovers() throws IOException {
        copyPieces();
        Files.write(
                folder.resolve("bend.glb"),
                new Carver("bend")
                        .box(0, -1.2, 0.2, 0, 4, -0.2, 0.2)
                        .box(0, -0.2, 0.2, 0, 4, -1.2, -0.2)
                        .glb());
        Kit kit = Kit.read(
                KitSceneTest.document(BARE + ", \"innerCorners\": \"bend.glb\", \"outerCorners\": \"bend.glb\""),
                new ModelFolder(folder));
        DungeonLevel level = Dungeon.recipe(1)
                .with(Dungeon.KIT, Optional.of(kit))
                .with(Dungeon.ROOMS, 8)
                .generate();
        Scene scene = level.scene().orElseThrow();
        SceneGeometry walls = new SceneGeometry(scene, each -> each.kind().equals("wall"));
        Set<String> kinds = new TreeSet<>();
        for (Instance bend : scene.instances().stream()
                .filter(each -> each.model().name().equals("bend.glb"))
                .toList()) {
            kinds.add(bend.kind());
            for (Vector3d arm : List.of(new Vector3d(-1, 0, 0), new Vector3d(0, 0, -1))) {
                Vector3d way = bend.rotation().apply(arm);
                Vector3d inside = bend.point(new Vector3d(arm).mul(1.1).add(0, 2, 0));
                assertTrue(level.isWall(new Vector3f().set(inside)));
                assertEquals(0.1, walls.cast(inside, way, 1).get(0).distance(), 0.005);
            }
        }
        assertEquals(Set.of("inner-corner", "outer-corner"), kinds);
    }

    @Test
    void aRecipeFindsItsKitAndNoticesAChangedPiece() throws IOException {
        copyPieces();
        Recipe<DungeonLevel> recipe = RecipeFile.withText(
                Dungeon.recipe(1).with(Dungeon.ROOMS, 4),
                Dungeon.KIT,
                folder.resolve("kit.json").toString());
        Path saved = Files.createDirectory(folder.resolve("levels")).resolve("one.json");
        Export.write(recipe.generate(), saved);
        assertTrue(Files.readString(saved).contains("\"../kit.json\""));
        RecipeFile<DungeonLevel> again = RecipeFile.read(saved, new Dungeon());
        assertEquals(recipe.get(Dungeon.KIT), again.recipe().get(Dungeon.KIT));
        assertEquals(List.of(), again.notices());
        assertTrue(again.inputs().stream().anyMatch(input -> input.endsWith("wall.glb")));

        Files.copy(folder.resolve("wall_mossy.glb"), folder.resolve("wall.glb"), StandardCopyOption.REPLACE_EXISTING);
        assertTrue(RecipeFile.read(saved, new Dungeon()).notices().get(0).contains("does not match the hash"));
    }

    private void copyPieces() throws IOException {
        for (String name :
                Stream.concat(KEEP.list().stream(), Stream.of("kit.json")).toList()) {
            Files.copy(KeepPiecesTest.FOLDER.resolve(name), folder.resolve(name));
        }
    }
}
