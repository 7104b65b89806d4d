package dev.pcg.io.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.io.GlbWriter;
import dev.pcg.mesh.Marker;
import dev.pcg.random.Rng;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Light;
import dev.pcg.scene.Model;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Rotation;
import dev.pcg.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfReaderTest {
    private static final byte[] IMAGE = {(byte) 0x89, 'P', 'N', 'G', 1, 2, 3};
    /** A triangle with interleaved positions and UVs, used by a frame and by the leaf within it. */
    private static final String PIECE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
             "nodes": [{"name": "doorway", "mesh": 0, "children": [1], "scale": [2, 2, 2]},
                       {"name": "leaf", "mesh": 0, "translation": [0, 0, 1], "rotation": [0, 1, 0, 0]}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorTexture":
                 {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}}}],
             "textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728}],
             "images": [{"uri": "maps/old%20stone.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 60, "byteStride": 20}],
             "buffers": [{"uri": "piece.bin", "byteLength": 60}]}
            """;

    @TempDir
    Path outer;

    private Model open(String json) throws IOException {
        Path folder = Files.createDirectories(outer.resolve("kit/maps")).getParent();
        ByteBuffer vertices = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
        vertices.asFloatBuffer().put(new float[] {0, 0, 0, 9, 9, 1, 0, 0, 9, 9, 0, 1, 0, 9, 9});
        Files.write(folder.resolve("piece.bin"), vertices.array());
        Files.write(folder.resolve("maps/old stone.png"), IMAGE);
        Files.write(outer.resolve("private.png"), IMAGE);
        Files.writeString(folder.resolve("piece.gltf"), json);
        return new ModelFolder(folder).open("piece.gltf");
    }

    private static byte[] glb(Scene scene) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GlbWriter.write(scene, null, bytes);
        return bytes.toByteArray();
    }

    private static Instance use(String kind, Model model, Owner owner) {
        return new Instance(kind, model, new Vector3f(5, 1, 2), Rotation.clockwise(90), new Vector3f(1, 2, 3), owner);
    }

    @Test
    void nodesKeepTheirTransformsAlsoWhenTakenAlone() throws IOException {
        Model piece = open(PIECE);
        assertEquals(
                FloatBuffer.wrap(new float[] {0, 0, 0, 2, 0, 0, 0, 2, 0}),
                piece.without("leaf").triangles());
        assertEquals(
                FloatBuffer.wrap(new float[] {0, 0, 2, -2, 0, 2, 0, 2, 2}),
                piece.only("leaf").triangles());
    }

    @Test
    void aSceneHoldsWhatItsPiecesShareOnceAndPutsEachWhereItsInstanceSays() throws IOException {
        Model leaf = open(PIECE).only("leaf");
        Model other = open(PIECE.replace("doorway", "arch").replace("[2, 2, 2]", "[1, 1, 1]"));
        Marker door = new Marker(
                "door",
                new Vector3f(3, 0, 3),
                new Vector3f(1, 0, 0),
                out -> out.beginObject().endObject());
        Owner room = new Owner(0, "room_0");
        Instance shut = use("leaf", leaf, room.withMarker(0));
        byte[] bytes = glb(new Scene(
                List.of(shut, use("frame", open(PIECE).without("leaf"), room), use("frame", other, room)),
                List.of(new PlacedLight(new Light(0xFF0000, 5, 9), new Vector3f(), room)),
                List.of(door)));

        GltfFile file = new GltfFile("scene.glb", bytes, link -> new byte[0]);
        for (String list : List.of("materials", "textures", "samplers", "images")) {
            assertEquals(1, file.all(list).size(), list);
        }
        assertEquals(2, file.all("accessors").size());
        assertEquals(ByteBuffer.wrap(IMAGE), file.view(file.all("images").get(0).required("bufferView")));
        assertEquals(
                List.of("KHR_lights_punctual", "KHR_texture_transform"),
                file.all("extensionsUsed").stream().map(DataNode::text).toList());
        Model scene = GltfReader.read("scene.glb", bytes, link -> new byte[0]);
        assertEquals(
                List.of("door"),
                scene.nodeNames().stream()
                        .filter(name -> name.startsWith("door"))
                        .toList());
        FloatBuffer found = scene.only("door").triangles();
        FloatBuffer local = leaf.triangles();
        while (local.hasRemaining()) {
            Vector3d expected = shut.point(new Vector3d(local.get(), local.get(), local.get()));
            assertEquals(0, expected.distance(found.get(), found.get(), found.get()), 1e-5);
        }
        assertFalse(found.hasRemaining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            maps/old%20stone.png | ../private.png                        | is outside the folder
            maps/old%20stone.png | maps/%2E%2E/%2e%2e/private.png        | is outside the folder
            maps/old%20stone.png | /private.png                          | is outside the folder
            maps/old%20stone.png | file:private.png                      | is outside the folder
            maps/old%20stone.png | maps/100%.png                         | is not a valid URI
            maps/old%20stone.png | piece.bin                             | neither PNG nor JPEG
            maps/old%20stone.png | maps                                  | is not a file
            "children": [1]      | "children": [0]                       | is in the scene twice
            "children": [1]      | "children": [7]                       | there is no entry 7 in nodes
            "count": 3           | "count": 2000000000                   | reaches past the end
            "byteLength": 60,    | "byteLength": 64,                     | reaches past the end
            "material": 0        | "mode": 5                             | strips and fans
            "material": 0        | "mode": 1                             | has no triangles
            "scenes"             | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | without compression
            """)
    void aFaultIsNamed(String good, String bad, String message) {
        BadInputException fault = assertThrows(BadInputException.class, () -> open(PIECE.replace(good, bad)));
        assertTrue(fault.getMessage().contains(message), fault.getMessage());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkLeadsNoFurtherThanAName() throws IOException {
        open(PIECE);
        Files.createSymbolicLink(outer.resolve("kit/link.png"), outer.resolve("private.png"));
        BadInputException fault =
                assertThrows(BadInputException.class, () -> open(PIECE.replace("maps/old%20stone", "link")));
        assertTrue(fault.getMessage().contains("is outside the folder"), fault.getMessage());
    }

    @Test
    void damageIsBadInputAndNothingWorse() throws IOException {
        byte[] whole = glb(new Scene(List.of(use("wall", open(PIECE), new Owner(0, "room_0"))), List.of(), List.of()));
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThrows(BadInputException.class, () -> GltfReader.read("cut.glb", cut, link -> new byte[0]));
        }
        Rng rng = Seed.of(1).rng();
        int refused = 0;
        for (int attempt = 0; attempt < 1500; attempt++) {
            byte[] damaged = whole.clone();
            damaged[rng.below(damaged.length)] = (byte) (rng.chance(0.7) ? '0' + rng.below(10) : rng.below(256));
            try {
                assertTrue(GltfReader.read("damaged.glb", damaged, link -> new byte[0])
                        .triangles()
                        .hasRemaining());
            } catch (BadInputException named) {
                refused++;
            }
        }
        assertTrue(refused > 500, "only " + refused + " were refused");
    }
}
