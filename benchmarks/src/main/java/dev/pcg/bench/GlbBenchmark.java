package dev.pcg.bench;

import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveModels;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import dev.pcg.io.GlbWriter;
import dev.pcg.mesh.Mesh;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A million triangles with normals and UVs as GLB, into a stream that drops them. */
@State(Scope.Thread)
public class GlbBenchmark {
    private final Mesh mesh = Meshes.terrain();

    @Benchmark
    @Work(value = "GLB, 1M triangles", peer = "jgltf 2.0.4", goals = 50)
    public void ours() throws IOException {
        GlbWriter.write(mesh, List.of(), null, OutputStream.nullOutputStream());
    }

    @Benchmark
    public void peer() throws IOException {
        DefaultMeshModel shape = new DefaultMeshModel();
        shape.addMeshPrimitiveModel(
                MeshPrimitiveModels.create(mesh.indices(), mesh.positions(), mesh.normals(), mesh.uvs()));
        DefaultNodeModel node = new DefaultNodeModel();
        node.addMeshModel(shape);
        DefaultSceneModel scene = new DefaultSceneModel();
        scene.addNode(node);
        GltfModelBuilder model = GltfModelBuilder.create();
        model.addSceneModel(scene);
        new GltfModelWriter().writeBinary(model.build(), OutputStream.nullOutputStream());
    }
}
