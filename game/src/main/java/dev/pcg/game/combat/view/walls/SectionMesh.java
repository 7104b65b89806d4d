package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Vector3fc;

/** One section's triangles in the driver's memory, with a list of indices for each material. */
final class SectionMesh implements AutoCloseable {
    private static final String ALL = "all";

    private record Batch(Clusters triangles, WallMaterial material) {}

    private final GpuMesh mesh = new GpuMesh();
    private final List<Batch> batches = new ArrayList<>();

    /** @param dimming multiplies every colour */
    SectionMesh(Mesh source, float dimming, Function<Material, WallMaterial> materials) {
        float[] positions = source.vertexArray(Attribute.POSITION);
        float[] tints = source.vertexArray(Attribute.LINEAR_COLOUR);
        Mesh.byMaterial(source.parts()).forEach((material, parts) -> {
            int[] indices = parts.stream()
                    .flatMapToInt(part -> IntStream.range(
                            3 * part.firstTriangle(), 3 * (part.firstTriangle() + part.triangleCount())))
                    .map(source.indices()::get)
                    .toArray();
            if (source.colours().isEmpty() && material.maps().colour() != null) {
                IntStream.of(indices).forEach(vertex -> Arrays.fill(tints, 4 * vertex, 4 * vertex + 3, 1));
            }
            Clusters triangles = new Clusters(mesh, String.valueOf(batches.size()), indices, positions);
            batches.add(new Batch(triangles, materials.apply(material)));
        });
        for (int i = 0; i < tints.length; i++) {
            tints[i] *= dimming;
        }
        float[] tangents = new float[4 * source.vertexCount()];
        source.tangents().get(tangents);
        mesh.attribute("position", 3, positions)
                .attribute("normal", 3, source.vertexArray(Attribute.NORMAL))
                .attribute("tangent", 4, tangents)
                .attribute("place", 2, source.vertexArray(Attribute.UV))
                .attribute("tint", 4, tints)
                .indices(ALL, source.indexArray());
    }

    /** Props come after the walls in a mesh, and are drawn first, as they hide some of them. */
    void draw(Camera camera, boolean hasShadows) {
        for (int i = batches.size() - 1; i >= 0; i--) {
            Batch batch = batches.get(i);
            batch.triangles.draw(camera.frustum, camera.eye, () -> batch.material.use(hasShadows));
        }
    }

    /** Draws what a lamp sees. */
    void drawDepths(Shader shader, FrustumIntersection view, Vector3fc lamp) {
        batches.forEach(batch -> batch.triangles.draw(view, lamp, () -> shader));
    }

    void drawWith(Shader shader) {
        mesh.drawTriangles(shader, ALL);
    }

    @Override
    public void close() {
        mesh.close();
    }
}
