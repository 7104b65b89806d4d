package dev.pcg.viewer.scene;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.cli.report.Facts;
import dev.pcg.data.DataWriter;
import dev.pcg.gl.Lines;
import dev.pcg.inspect.ModelMeshes;
import dev.pcg.inspect.ObjFile;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.ModelSource;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.overlay.FileOverlays;
import dev.pcg.viewer.overlay.Layer;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** The scenes of OBJ and glTF files. */
final class ModelScenes {
    /** What either kind of file gives. */
    private record Model(
            Mesh mesh, MeshData data, List<Layer> layers, Consumer<DataWriter> fields, List<String> warnings) {}

    private ModelScenes() {}

    static PreparedScene read(Draft draft, boolean lit, Listener listener) {
        long start = System.nanoTime();
        Path file = Objects.requireNonNull(draft.file());
        Set<Path> inputs = new LinkedHashSet<>(List.of(file));
        Model model =
                ModelSource.namesModel(file.toString()) ? readGltf(file, inputs, listener) : readObj(file, listener);
        List<Map.Entry<String, String>> extent = Facts.of(out -> {
            model.fields.accept(out.beginObject());
            out.name("size").point(model.data.report().bounds().size());
            out.name("groups")
                    .value(model.mesh.parts().stream()
                            .map(Mesh.Part::name)
                            .distinct()
                            .count());
            out.endObject();
        });
        return new PreparedScene(
                draft,
                null,
                model.data,
                lit ? new LitData(model.mesh, List.of(), false, listener) : null,
                null,
                model.layers,
                new Lines(),
                List.of(),
                PreparedScene.concat(
                        PreparedScene.concat(model.data.facts(), extent),
                        List.of(PreparedScene.since("read in", start))),
                model.warnings,
                List.copyOf(inputs));
    }

    private static Model readObj(Path file, Listener listener) {
        ObjFile obj = ObjFile.read(file, listener);
        Consumer<DataWriter> fields = out -> {
            obj.writeLooseCounts(out);
            if (obj.site().origin().length() > 0) {
                out.name("axesAt").point(obj.site().origin());
            }
            out.name("min").point(obj.site().min()).name("max").point(obj.site().max());
        };
        return new Model(obj.mesh(), MeshData.of(obj, listener), FileOverlays.of(obj), fields, obj.warnings());
    }

    private static Model readGltf(Path file, Set<Path> inputs, Listener listener) {
        new Progress(listener).phase("reading " + file.getFileName());
        ModelMeshes models = new ModelMeshes(true);
        Mesh mesh = models.read(file, inputs::add);
        return new Model(
                mesh,
                MeshData.of(mesh, listener),
                List.of(FileOverlays.groups(mesh, new Vector3d())),
                mesh.bounds()::writeFields,
                models.warnings());
    }
}
