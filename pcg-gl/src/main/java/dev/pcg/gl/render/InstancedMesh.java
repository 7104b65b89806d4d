package dev.pcg.gl.render;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.crystal.Crystal;
import dev.pcg.data.BadInputException;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Ship;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** A generated mesh in the driver's memory, drawn in instances. */
public final class InstancedMesh implements DrawQueue.Drawable, AutoCloseable {
    private static final String TRIANGLES = "triangles";

    /** From its origin, before scaling. */
    public final float reach;

    /** Its brightest light. */
    public final Tint glow;

    public final List<Hardpoint> engines;
    public final List<InstancedMesh> shards;

    private final GpuMesh mesh;
    private final Shader shader;
    private final Consumer<Integer> firstRecord;

    private InstancedMesh(Mesh source, List<Hardpoint> engines, List<InstancedMesh> shards, Shader shader) {
        this.engines = engines;
        this.shards = shards;
        this.shader = shader;
        firstRecord = shader.integer("first");
        Bounds bounds = source.bounds();
        reach = new Vector3f(bounds.min())
                .absolute()
                .max(new Vector3f(bounds.max()).absolute())
                .length();
        glow = Tint.of(
                source.materials().stream().mapToInt(Material::emission).max().orElse(0));
        float[] albedo = source.vertexArray(Attribute.LINEAR_COLOUR);
        float[] emission = new float[3 * source.vertexCount()];
        int[] indices = source.indexArray();
        for (Mesh.Part part : source.parts()) {
            Tint light = Tint.of(part.material().emission());
            for (int at = 3 * part.firstTriangle(); at < 3 * (part.firstTriangle() + part.triangleCount()); at++) {
                int vertex = indices[at];
                albedo[4 * vertex + 3] = 1 - part.material().roughness();
                emission[3 * vertex] = light.red();
                emission[3 * vertex + 1] = light.green();
                emission[3 * vertex + 2] = light.blue();
            }
        }
        mesh = new GpuMesh()
                .attribute("position", 3, source.vertexArray(Attribute.POSITION))
                .attribute("normal", 3, source.vertexArray(Attribute.NORMAL))
                .attribute("albedo", 4, albedo)
                .attribute("emission", 3, emission)
                .indices(TRIANGLES, indices);
    }

    public static InstancedMesh of(Content content, Shader shader) {
        if (!(content instanceof Meshable solid)) {
            throw new BadInputException("a stage's model must have a mesh");
        }
        return new InstancedMesh(
                solid.mesh(),
                content instanceof Ship ship ? ship.hardpoints(Hardpoint.Kind.ENGINE) : List.of(),
                content instanceof Crystal crystal
                        ? crystal.shatter().stream()
                                .map(shard -> of(shard.mesh(), shader))
                                .toList()
                        : List.of(),
                shader);
    }

    public static InstancedMesh of(Mesh mesh, Shader shader) {
        return new InstancedMesh(mesh, List.of(), List.of(), shader);
    }

    /** Draws it once, in its own coordinates. */
    public void drawWith(Shader other) {
        mesh.drawTriangles(other, TRIANGLES);
    }

    @Override
    public void draw(int first, int count) {
        firstRecord.accept(first);
        mesh.drawTriangles(shader, TRIANGLES, count);
    }

    @Override
    public void close() {
        mesh.close();
        shards.forEach(InstancedMesh::close);
    }
}
