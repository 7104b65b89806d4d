package dev.pcg.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.io.Export;
import dev.pcg.level.Level;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TriangleTree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelMeshesTest {
    @TempDir
    Path folder;

    private static MeshReport report(Mesh mesh) {
        return MeshReport.of(mesh, Edges.of(mesh));
    }

    @Test
    void anExportComesBackWithItsShapeGroupsAndColours() {
        Level level = Tunnels.recipe(1).with(Tunnels.ROOMS, 3).generate();
        Export.write(level, folder.resolve("mine.glb"));
        Mesh read = new ModelMeshes(true).read(folder.resolve("mine.glb"), file -> {});
        assertEquals(level.mesh().bounds(), read.bounds());
        assertEquals(level.mesh().triangleCount(), read.triangleCount());
        assertEquals(report(level.mesh()).volume(), report(read).volume(), 1e-3);
        assertTrue(report(read).closed());
        assertTrue(read.parts().stream()
                .anyMatch(part -> part.name().equals(level.sections().get(0).name())));
        assertEquals(coloursOf(level.mesh()), coloursOf(read));
    }

    private static Set<Integer> coloursOf(Mesh mesh) {
        return mesh.parts().stream()
                .map(part -> mesh.colours()
                        .map(own -> own.get(mesh.indices().get(3 * part.firstTriangle())))
                        .orElse(part.material().colour()))
                .collect(Collectors.toSet());
    }

    @Test
    void transformsNestAndAMirrorKeepsTheFrontOutside() throws IOException {
        Mesh mesh = new ModelMeshes(true).read(triangle("{}", new byte[0]), file -> {});
        assertEquals(new Bounds(new Vector3f(3, 0, 0), new Vector3f(5, 1, 0)), mesh.bounds());
        assertEquals("outer", mesh.parts().get(0).name());
        assertEquals(1, mesh.normals().get(2), 1e-6);
        assertEquals(1, TriangleTree.of(mesh).normal(0).z, 1e-6);
    }

    @Test
    void aTextureIsTintedByItsFactorAndABrokenOneIsOnlyAWarning() throws IOException {
        byte[] png = new Texture("dot", 1, 1, Texture.Wrap.REPEAT, () -> new int[] {0xFF80C040}).png();
        String material = """
                {"name": "paint", "emissiveFactor": "none",
                 "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1], "baseColorTexture": {"index": 0}}}""";
        Texture map = new ModelMeshes(true)
                .read(triangle(material, png), file -> {})
                .materials()
                .get(0)
                .maps()
                .colour();
        assertEquals(0xFF800040, map.pixels().get(0));
        ModelMeshes models = new ModelMeshes(true);
        assertEquals(
                0xFF00FF,
                models.read(triangle(material, Arrays.copyOf(png, 20)), file -> {})
                        .materials()
                        .get(0)
                        .colour());
        assertTrue(
                models.warnings().get(0).startsWith("a texture of 'paint' is left out"),
                models.warnings().toString());
    }

    /** With no normals or indices, mirrored in an unnamed node within one that is moved. */
    private Path triangle(String material, byte[] image) throws IOException {
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        Files.write(folder.resolve("a.png"), image);
        return Files.writeString(folder.resolve("a.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
                 "nodes": [{"name": "outer", "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1], "children": [1]},
                           {"scale": [-2, 1, 1], "mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "materials": [%s], "textures": [{"source": 0}], "images": [{"uri": "a.png"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,%s"}]}""".formatted(
                        material, Base64.getEncoder().encodeToString(corners.array())));
    }
}
