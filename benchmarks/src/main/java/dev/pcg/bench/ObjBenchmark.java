package dev.pcg.bench;

import de.javagl.obj.Obj;
import de.javagl.obj.Objs;
import dev.pcg.io.ObjWriter;
import dev.pcg.mesh.Mesh;
import java.io.IOException;
import java.io.OutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A million triangles with normals and UVs as OBJ, into a stream that drops them. */
@State(Scope.Thread)
public class ObjBenchmark {
    private final Mesh mesh = Meshes.terrain();
    private final Obj obj =
            Objs.createFromIndexedTriangleData(mesh.indices(), mesh.positions(), mesh.uvs(), mesh.normals());

    @Benchmark
    @Work(value = "OBJ, 1M triangles", peer = "javagl Obj 0.4.0", goals = 12)
    public void ours() throws IOException {
        ObjWriter.write(mesh, "ground.mtl", OutputStream.nullOutputStream());
    }

    @Benchmark
    public void peer() throws IOException {
        de.javagl.obj.ObjWriter.write(obj, OutputStream.nullOutputStream());
    }
}
