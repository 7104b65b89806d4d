package dev.pcg.io;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.crystal.Crystals;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Pivot;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import java.util.List;

/** Content made by hand, for the writers. It borrows a crystal's recipe. */
record Sculpture(
        Mesh mesh, List<Marker> markers, List<Pivot> pivots, List<String> intangiblePieces, List<PlacedLight> lights)
        implements Content, Meshable, Lit {
    Sculpture(Mesh mesh) {
        this(mesh, List.of(), List.of(), List.of(), List.of());
    }

    @Override
    public Mesh mesh(Listener listener) {
        return mesh;
    }

    @Override
    public Recipe<?> recipe() {
        return Crystals.recipe(1);
    }

    @Override
    public Metrics metrics() {
        return Metrics.NONE;
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject().endObject();
    }
}
