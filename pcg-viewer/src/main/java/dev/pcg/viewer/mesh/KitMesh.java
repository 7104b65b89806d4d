package dev.pcg.viewer.mesh;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.data.BadInputException;
import dev.pcg.inspect.ModelMeshes;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Assembled;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Owner;
import dev.pcg.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A level's kit pieces as one mesh. Each part is named by its tag in {@link LitData}. */
public final class KitMesh {
    /** About a gigabyte, with the copies that drawing takes. */
    private static final int MOST_TRIANGLES = 5_000_000;

    private KitMesh() {}

    /** Empty if its recipe names no models. */
    public static Optional<Scene> sceneOf(Content content) {
        return content instanceof Assembled assembled ? assembled.scene() : Optional.empty();
    }

    public static Mesh of(List<Instance> instances, ModelMeshes models, Listener listener) {
        Progress progress = new Progress(listener);
        progress.phase("placing the kit's pieces");
        long triangles = instances.stream()
                .mapToLong(instance -> models.of(instance.model()).triangleCount())
                .sum();
        if (triangles > MOST_TRIANGLES) {
            throw new BadInputException("the viewer shows a kit of up to " + MOST_TRIANGLES
                    + " triangles, and this level has " + triangles + "; make it smaller, or use another style");
        }
        List<Mesh> pieces = new ArrayList<>();
        for (Instance instance : instances) {
            int marker = instance.owner().marker();
            int tag = marker != Owner.NO_MARKER
                    ? marker
                    : instance.kind().equals("ceiling") ? LitData.CEILING : LitData.FIXED;
            pieces.add(models.of(instance, Integer.toString(tag)));
            progress.report(pieces.size(), instances.size());
        }
        return Mesh.join(pieces);
    }
}
