package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.jgltf.model.MeshPrimitiveModel;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Placement;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.random.Rng;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureExportTest {
    private final Texture colour = noise("rock colour", 0xFF000000, Texture.Wrap.REPEAT);
    private final Texture cloud = noise("Rock.Colour", 0, Texture.Wrap.CLAMP);
    private final Texture normal = noise("normal", 0xFF000000, Texture.Wrap.REPEAT);
    private final Texture packed = noise("roughness", 0xFF000000, Texture.Wrap.REPEAT);
    private final Material rock =
            Material.matte("rock", 0x804020).withMaps(new TextureMaps(colour, normal, packed, null));
    private final Material lava =
            Material.glowing("lava", 0xFF4000).withGlow(6).withMaps(new TextureMaps(colour, null, null, colour));
    private final Material mist = Material.matte("mist", 0xFFFFFF)
            .withMaps(new TextureMaps(cloud, null, null, null))
            .withTranslucency(new Translucency(0.5f, 0, 1.5f, 0xFFFFFF, 1));
    private final Material glass =
            Material.matte("glass", 0x00FF00).withTranslucency(new Translucency(1, 0.75f, 2, 0xFF0000, 0.25f));

    @TempDir
    Path folder;

    @Test
    void aPngHasThePixelsAndAlphaOnlyIfItNeedsIt() throws IOException {
        assertFalse(assertShows(colour, colour.png()).getColorModel().hasAlpha());
        assertTrue(assertShows(cloud, cloud.png()).getColorModel().hasAlpha());
    }

    @Test
    void aGlbHoldsEachImageOnceAndMapsStandInForValues() throws IOException {
        Glb glb = glbOf(rock, lava, mist, glass);
        assertEquals(4, glb.model().getImageModels().size());
        assertShows(colour, imageOf(glb, glb.at("materials", 0, "pbrMetallicRoughness", "baseColorTexture")));
        assertShows(packed, imageOf(glb, glb.at("materials", 0, "pbrMetallicRoughness", "metallicRoughnessTexture")));
        assertShows(packed, imageOf(glb, glb.at("materials", 0, "occlusionTexture")));
        assertShows(normal, imageOf(glb, glb.at("materials", 0, "normalTexture")));
        assertShows(colour, imageOf(glb, glb.at("materials", 1, "emissiveTexture")));
        assertEquals(
                1,
                glb.at("materials", 0, "pbrMetallicRoughness", "baseColorFactor", 2)
                        .number());
        assertEquals(
                1,
                glb.at("materials", 0, "pbrMetallicRoughness", "metallicFactor").number());
        assertEquals(1, glb.at("materials", 1, "emissiveFactor", 2).number());
        assertEquals(
                6,
                extension(glb, 1, "emissive_strength")
                        .required("emissiveStrength")
                        .number());
        assertEquals("BLEND", glb.at("materials", 2, "alphaMode").text());
        assertEquals(
                1,
                glb.at("materials", 2, "pbrMetallicRoughness", "baseColorFactor", 3)
                        .number());
        assertEquals(
                0.75,
                extension(glb, 3, "transmission").required("transmissionFactor").number());
        assertEquals(
                0.25,
                extension(glb, 3, "volume").required("attenuationDistance").number());
        assertEquals(2, extension(glb, 3, "ior").required("ior").number());
        assertEquals(4, glb.at("extensionsUsed").items().size());
        assertEquals(
                List.of(10497, 10497, 10497, 33071),
                glb.model().getTextureModels().stream()
                        .map(each -> each.getWrapS())
                        .toList());
    }

    @Test
    void onlyWhatOutshinesItsColourGetsAnEmissiveStrength() throws IOException {
        Glb glb = glbOf(
                rock.withGlow(2).withMaps(lava.maps()),
                Material.glowing("ember", 0x800000).withGlow(2));
        assertTrue(glb.json().optional("extensionsUsed").isEmpty());
        assertEquals(1, glb.at("materials", 0, "emissiveFactor", 0).number());
        assertEquals(2 * 0.2158, glb.at("materials", 1, "emissiveFactor", 0).number(), 1e-3);
    }

    @Test
    void tangentsRunAlongUAndTheirSignPointsUpTheImage() throws IOException {
        List<MeshPrimitiveModel> primitives = Glb.primitivesOf(glbOf(rock, lava).node("body"));
        // The face looks along +z, with u along +x and v down.
        assertEquals(
                new Vector3f(1, 0, 0),
                Glb.vectorOf(primitives.get(0), "TANGENT", 0).add(0, 0, 0));
        assertEquals(-1, Glb.floatsOf(primitives.get(0), "TEXCOORD_0").get(2, 1));
        assertEquals(1, Glb.floatsOf(primitives.get(0), "TANGENT").get(0, 3));
        assertFalse(primitives.get(1).getAttributes().containsKey("TANGENT"));
    }

    @Test
    void verticesWithNoColourOfTheirOwnLeaveAMapAsItIs() {
        MeshBuilder mesh = new MeshBuilder().add(sculpture(rock, glass).mesh(), Placement.NONE);
        mesh.vertex(new Vector3f(), new Vector3f(0, 1, 0), 0, 0, 0x123456);
        assertEquals(0xFFFFFF, mesh.build().colours().orElseThrow().get(0));
        assertEquals(0x00FF00, mesh.build().colours().orElseThrow().get(3));
    }

    @Test
    void anObjNamesTheMapsThatImportersRead() throws IOException {
        Export.write(sculpture(rock, lava, mist), folder.resolve("my cave.obj"));
        assertEquals(
                List.of(
                        "map_Kd my%20cave.rock_colour.png",
                        "map_bump my%20cave.normal.png",
                        "map_Kd my%20cave.rock_colour.png",
                        "map_Ke my%20cave.rock_colour.png",
                        "map_Kd my%20cave.rock_colour_2.png"),
                Files.readAllLines(folder.resolve("my%20cave.mtl")).stream()
                        .filter(line -> line.startsWith("map_"))
                        .toList());
        assertShows(cloud, Files.readAllBytes(folder.resolve("my%20cave.rock_colour_2.png")));
        assertEquals(5, files().size());
    }

    @Test
    void anObjReplacesItsOwnMapsButNotOneThatWasPaintedOn() throws IOException {
        Export.write(sculpture(rock), folder.resolve("a.obj"));
        Export.write(sculpture(rock), folder.resolve("a.obj"));
        Files.write(folder.resolve("a.normal.png"), cloud.png());
        Files.delete(folder.resolve("a.obj"));
        List<Path> before = files();
        String message = assertThrows(
                        BadInputException.class, () -> Export.write(sculpture(rock, mist), folder.resolve("a.obj")))
                .getMessage();
        assertTrue(message.contains("a.normal.png"), message);
        assertEquals(before, files());
        assertArrayEquals(cloud.png(), Files.readAllBytes(folder.resolve("a.normal.png")));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private Glb glbOf(Material... materials) throws IOException {
        Export.write(sculpture(materials), folder.resolve("a.glb"));
        return Glb.read(folder.resolve("a.glb"));
    }

    private static Sculpture sculpture(Material... materials) {
        MeshBuilder mesh = new MeshBuilder();
        for (Material material : materials) {
            mesh.part("face", material).face(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
        }
        return new Sculpture(mesh.build());
    }

    private static DataNode extension(Glb glb, int material, String name) {
        return glb.at("materials", material, "extensions", "KHR_materials_" + name);
    }

    private static byte[] imageOf(Glb glb, DataNode use) {
        int texture = (int) use.required("index").integer();
        ByteBuffer data =
                glb.model().getTextureModels().get(texture).getImageModel().getImageData();
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        return bytes;
    }

    private static BufferedImage assertShows(Texture texture, byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        int[] expected = new int[texture.width() * texture.height()];
        texture.pixels().get(expected);
        assertArrayEquals(expected, image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, texture.width()));
        return image;
    }

    private static Texture noise(String name, int leastAlpha, Texture.Wrap wrap) {
        return new Texture(
                name,
                7,
                5,
                wrap,
                () -> IntStream.range(0, 35)
                        .map(at -> leastAlpha | (int) Rng.mix(at + name.hashCode()))
                        .toArray());
    }
}
