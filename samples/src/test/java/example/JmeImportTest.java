package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.SceneGraphVisitorAdapter;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.util.BufferUtils;
import dev.pcg.Recipe;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.TextureMaps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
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
            ColorRGBA colour = geometry.getMaterial().getParamValue("Diffuse");
            Exported.assertColour(
                    exported.material(geometry.getMaterial().getName()).colour(), colour.r, colour.g, colour.b);
        }
    }

    @ParameterizedTest
    @MethodSource("example.Exported#recipes")
    void glb(Recipe<?> recipe) {
        Exported exported = Exported.of(recipe, folder.resolve("my model.glb"));
        boolean painted = exported.mesh().colours().isPresent();
        List<Geometry> geometries = check(exported);
        for (Geometry geometry : geometries) {
            Material loaded = geometry.getMaterial();
            ColorRGBA colour = loaded.<ColorRGBA>getParamValue("BaseColor").getAsSrgb();
            TextureMaps maps = exported.material(loaded.getName()).maps();
            int wanted = painted || maps.colour() != null
                    ? 0xFFFFFF
                    : exported.material(loaded.getName()).colour();
            assertEquals(maps.colour() != null, loaded.getTextureParam("BaseColorMap") != null);
            assertEquals(maps.normal() != null, loaded.getTextureParam("NormalMap") != null);
            // jME undoes sRGB with a plain power, which is a little off in dark colours.
            assertEquals((wanted >> 8) & 255, 255 * colour.g, 9);
            assertEquals(
                    maps.roughness() != null
                            ? 1
                            : exported.material(loaded.getName()).roughness(),
                    loaded.<Float>getParamValue("Roughness"));
            assertEquals(painted, geometry.getMesh().getBuffer(VertexBuffer.Type.Color) != null);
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
