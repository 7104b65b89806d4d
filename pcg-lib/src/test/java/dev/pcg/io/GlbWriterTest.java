package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.Recipe;
import dev.pcg.crystal.Crystals;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Ships;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GlbWriterTest {
    @TempDir
    Path folder;

    static Stream<Recipe<?>> recipes() {
        // The last has more vertices in a face than 16 bits can count.
        return Stream.of(
                Tunnels.recipe(1),
                Grid.recipe(1).preset("tower"),
                Ships.recipe(1),
                Crystals.recipe(1),
                Planets.recipe(1).preset("gas-giant").with(Planets.RESOLUTION, 7),
                Asteroids.recipe(1).with(Asteroids.RESOLUTION, 256));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void anotherReaderGetsTheSameMeshAndMarkers(Recipe<?> recipe) throws IOException {
        Content content = recipe.generate();
        Mesh mesh = ((Meshable) content).mesh();
        try (OutputStream out = Files.newOutputStream(folder.resolve("a.glb"))) {
            GlbWriter.write(mesh, ((Meshable) content).markers(), recipe, out);
        }
        GltfModel model = new GltfModelReader().read(folder.resolve("a.glb"));
        Iterator<MeshPrimitiveModel> primitives = model.getMeshModels().stream()
                .flatMap(each -> each.getMeshPrimitiveModels().stream())
                .iterator();
        mesh.parts().forEach(part -> checkPart(mesh, part, primitives.next()));
        assertFalse(primitives.hasNext());
        Iterator<NodeModel> empties = model.getNodeModels().stream()
                .skip(1)
                .filter(node -> node.getMeshModels().isEmpty())
                .iterator();
        for (Marker marker : ((Meshable) content).markers()) {
            NodeModel node = empties.next();
            Matrix4f transform = new Matrix4f().set(node.computeGlobalTransform(null));
            assertEquals(0, transform.getTranslation(new Vector3f()).distance(marker.position()));
            assertEquals(0, transform.transformDirection(new Vector3f(0, 0, 1)).distance(marker.facing()), 1e-5);
            assertTrue(node.getName().startsWith(marker.name()) && !((Map<?, ?>) node.getExtras()).isEmpty());
        }
        assertEquals(
                model.getNodeModels().size(),
                model.getNodeModels().stream()
                        .map(NodeModel::getName)
                        .distinct()
                        .count());
        assertTrue(Files.readString(folder.resolve("a.glb"), StandardCharsets.ISO_8859_1)
                .contains("\"recipe\":{\"generator\":\"" + recipe.generator().id()));
    }

    private static void checkPart(Mesh mesh, Mesh.Part part, MeshPrimitiveModel primitive) {
        MaterialModelV2 material = (MaterialModelV2) primitive.getMaterialModel();
        assertEquals(part.material().name(), material.getName());
        // A map takes the place of the material's own emission.
        boolean mapped = part.material().maps().emission() != null;
        assertEquals(mapped, material.getEmissiveTexture() != null);
        assertEquals(mapped ? 1 : linear(part.material().emission()), material.getEmissiveFactor()[2], 1e-5);
        AccessorData indices = primitive.getIndices().getAccessorData();
        assertEquals(3 * part.triangleCount(), indices.getNumElements());
        for (int corner = 0; corner < indices.getNumElements(); corner += 1 + corner / 100) {
            int theirs = indices instanceof AccessorIntData ints
                    ? ints.get(corner)
                    : ((AccessorShortData) indices).getInt(corner);
            int ours = mesh.indices().get(3 * part.firstTriangle() + corner);
            Map.of("POSITION", mesh.positions(), "NORMAL", mesh.normals(), "TEXCOORD_0", mesh.uvs())
                    .forEach((name, numbers) -> {
                        AccessorFloatData data = (AccessorFloatData)
                                primitive.getAttributes().get(name).getAccessorData();
                        assertEquals(numbers.get(ours * data.getNumComponentsPerElement() + 1), data.get(theirs, 1));
                    });
            double tint = mesh.colours().isEmpty()
                    ? 1
                    : ((AccessorShortData) primitive
                                            .getAttributes()
                                            .get("COLOR_0")
                                            .getAccessorData())
                                    .getInt(theirs, 2)
                            / 65_535.0;
            assertEquals(
                    linear(mesh.colours()
                            .map(colours -> colours.get(ours))
                            .orElse(part.material().colour())),
                    tint * material.getBaseColorFactor()[2],
                    1e-4);
        }
    }

    /** Of the blue channel. */
    private static double linear(int rgb) {
        double share = (rgb & 255) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
