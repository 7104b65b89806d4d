package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.PointLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Triangle;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.SceneGraphVisitorAdapter;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.plugins.gltf.GltfModelKey;
import com.jme3.scene.plugins.gltf.LightsPunctualExtensionLoader;
import com.jme3.texture.image.ImageRaster;
import com.jme3.util.BufferUtils;
import dev.pcg.Recipe;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.scene.PlacedLight;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Loads exports with jMonkeyEngine's own loaders. */
class JmeImportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("example.Exported#recipes")
    void obj(Recipe<?> recipe) {
        Exported exported = Exported.of(recipe, folder.resolve("my model.obj"));
        for (Geometry geometry : check(exported)) {
            Material ours = exported.material(geometry.getMaterial().getName()).orElseThrow();
            ColorRGBA colour = geometry.getMaterial().getParamValue("Diffuse");
            Exported.assertColour(Exported.factorOf(ours), colour.r, colour.g, colour.b);
            assertShows(exported, geometry, "DiffuseMap", ours, ours.maps().colour());
            assertShows(exported, geometry, "NormalMap", ours, ours.maps().normal());
        }
    }

    @ParameterizedTest
    @MethodSource("example.Exported#recipes")
    void glb(Recipe<?> recipe) {
        Exported exported = Exported.of(recipe, folder.resolve("my model.glb"));
        List<Geometry> geometries = check(exported);
        for (Geometry geometry : geometries) {
            Material ours = exported.material(geometry.getMaterial().getName()).orElse(null);
            // jME keeps only the emission and normals of a material that is brighter than white.
            if (ours != null && isBright(ours)) {
                assertShows(exported, geometry, "EmissiveMap", ours, ours.maps().emission());
                continue;
            }
            boolean painted = ours == null || exported.mesh().colours().isPresent();
            ColorRGBA colour =
                    geometry.getMaterial().<ColorRGBA>getParamValue("BaseColor").getAsSrgb();
            int wanted = ours == null || painted ? 0xFFFFFF : Exported.factorOf(ours);
            // jME undoes sRGB with a plain power, which is a little off in dark colours.
            assertEquals((wanted >> 8) & 255, 255 * colour.g, 9);
            assertEquals(painted, geometry.getMesh().getBuffer(VertexBuffer.Type.Color) != null);
            if (ours != null) {
                TextureMaps maps = ours.maps();
                float roughness = maps.roughness() == null ? ours.roughness() : 1;
                assertEquals(roughness, geometry.getMaterial().<Float>getParamValue("Roughness"));
                assertEquals(maps.normal() != null, geometry.getMesh().getBuffer(VertexBuffer.Type.Tangent) != null);
                assertShows(exported, geometry, "BaseColorMap", ours, maps.colour());
                assertShows(exported, geometry, "NormalMap", ours, maps.normal());
                assertShows(exported, geometry, "MetallicRoughnessMap", ours, maps.roughness());
                assertShows(exported, geometry, "EmissiveMap", ours, maps.emission());
            }
        }
        assertEquals(
                recipe.equals(Exported.LARGE), geometries.stream().anyMatch(each -> each.getVertexCount() > 65_535));
    }

    @Test
    @Tag("slow")
    void moreVerticesThanShortsCanIndex() {
        obj(Exported.LARGE);
        glb(Exported.LARGE);
    }

    @Test
    void eachLightShinesFromItsOwnPlace() {
        Exported exported = Exported.of(Exported.THEMED, folder.resolve("crypt.glb"));
        DesktopAssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(folder.toString(), FileLocator.class);
        GltfModelKey key = new GltfModelKey("crypt.glb");
        key.registerExtensionLoader("KHR_lights_punctual", new LightsPunctualExtensionLoader());
        Spatial model = assets.loadModel(key);
        model.updateLogicalState(0);
        List<Vector3f> places = new ArrayList<>();
        model.getLocalLightList()
                .forEach(light -> places.add(
                        new Vector3f(((PointLight) light).getPosition().toArray(null))));
        List<PlacedLight> lights = ((Level) exported.content()).lights();
        assertTrue(lights.stream().map(PlacedLight::light).distinct().count() < lights.size());
        lights.forEach(light -> assertTrue(places.stream().anyMatch(place -> place.distance(light.position()) < 1e-3)));
    }

    @Test
    void spawnPointsAreNodes() {
        Exported exported = Exported.of(Tunnels.recipe(1), folder.resolve("mine.glb"));
        Spawn spawn = ((Level) exported.content()).spawns(SpawnKind.EXIT).get(0);
        Spatial node = ((Node) load(exported)).getChild("spawn_exit");
        assertEquals(
                0,
                spawn.position()
                        .distance(Exported.point(node.getWorldTranslation().toArray(null), 0)
                                .get(new Vector3f())),
                1e-4);
        assertEquals(
                0,
                spawn.facing()
                        .distance(Exported.point(
                                        node.getWorldRotation()
                                                .getRotationColumn(2)
                                                .toArray(null),
                                        0)
                                .get(new Vector3f())),
                1e-4);
    }

    private static boolean isBright(Material material) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> material.glow() * Colours.linear(material.emission() >> shift & 255) > 1);
    }

    /** The importer's UVs and image give the same pixel as ours at a triangle's middle, so neither is upside down. */
    private static void assertShows(
            Exported exported, Geometry geometry, String slot, Material ours, @Nullable Texture map) {
        com.jme3.texture.Texture loaded = geometry.getMaterial().getParamValue(slot);
        assertEquals(map == null, loaded == null, slot + " of " + ours.name());
        if (map == null) {
            return;
        }
        Triangle triangle = new Triangle();
        geometry.getMesh().getTriangle(0, triangle);
        FloatBuffer uvs = geometry.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord);
        IndexBuffer indices = geometry.getMesh().getIndexBuffer();
        ImageRaster image = ImageRaster.create(loaded.getImage());
        int x = Exported.pixelAlong(uvs, indices::get, 0, image.getWidth());
        int y = Exported.pixelAlong(uvs, indices::get, 1, image.getHeight());
        int wanted = exported.pixelAt(Exported.point(triangle.getCenter().toArray(null), 0), ours, map);
        // A middle that lies on the edge of a pixel may round either way.
        assertTrue(
                IntStream.range(0, 9)
                        .mapToObj(near -> image.getPixel(
                                Math.floorMod(x + near % 3 - 1, image.getWidth()),
                                Math.floorMod(y + near / 3 - 1, image.getHeight())))
                        .anyMatch(pixel -> Math.round(255 * pixel.r) == (wanted >> 16 & 255)
                                && Math.round(255 * pixel.g) == (wanted >> 8 & 255)),
                slot);
    }

    private List<Geometry> check(Exported exported) {
        List<Geometry> geometries = new ArrayList<>();
        load(exported).depthFirstTraversal(new SceneGraphVisitorAdapter() {
            @Override
            public void visit(Geometry geometry) {
                geometries.add(geometry);
            }
        });
        Exported.Totals totals = new Exported.Totals();
        for (Geometry geometry : geometries) {
            float[] points = BufferUtils.getFloatArray(geometry.getMesh().getFloatBuffer(VertexBuffer.Type.Position));
            IndexBuffer indices = geometry.getMesh().getIndexBuffer();
            totals.add(
                    geometry.getMaterial().getName(),
                    geometry.getTriangleCount(),
                    corner -> Exported.point(points, 3 * indices.get(corner)));
        }
        exported.assertSame(totals);
        return geometries;
    }

    private Spatial load(Exported exported) {
        DesktopAssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(folder.toString(), FileLocator.class);
        return assets.loadModel(exported.file().getFileName().toString());
    }
}
