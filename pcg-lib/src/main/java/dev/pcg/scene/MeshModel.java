package dev.pcg.scene;

import dev.pcg.ContentHash;
import dev.pcg.data.BadInputException;
import dev.pcg.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** A model that the library made itself, such as the plain block that stands in for a piece which a kit lacks. */
public record MeshModel(String name, Mesh mesh) implements Model {
    @Override
    public String hash() {
        return ContentHash.of(mesh::writeOutline);
    }

    @Override
    public FloatBuffer triangles() {
        IntBuffer indices = mesh.indices();
        FloatBuffer positions = mesh.positions();
        float[] corners = new float[9 * mesh.triangleCount()];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = positions.get(3 * indices.get(i / 3) + i % 3);
        }
        return FloatBuffer.wrap(corners).asReadOnlyBuffer();
    }

    @Override
    public List<String> nodeNames() {
        return List.of();
    }

    @Override
    public Model only(String node) {
        throw new BadInputException(name + " has no nodes");
    }

    @Override
    public Model without(String node) {
        return only(node);
    }
}
