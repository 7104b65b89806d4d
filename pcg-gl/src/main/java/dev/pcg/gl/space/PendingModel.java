package dev.pcg.gl.space;

import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.mesh.Mesh;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A mesh that is made on a worker, and handed to the driver when it is first asked for after that. */
public final class PendingModel implements AutoCloseable {
    private final SpaceScene space;
    private final CompletableFuture<Mesh> mesh;
    private @Nullable InstancedMesh model;

    public PendingModel(SpaceScene space, Supplier<Mesh> maker, Executor worker) {
        this.space = space;
        mesh = CompletableFuture.supplyAsync(maker, worker);
    }

    /** Null until it is made. */
    public @Nullable InstancedMesh get() {
        if (model == null && mesh.isDone()) {
            model = InstancedMesh.of(mesh.join(), space.bodyShader);
        }
        return model;
    }

    /** Waits until it is made. */
    public void settle() {
        mesh.join();
    }

    @Override
    public void close() {
        mesh.cancel(false);
        if (model != null) {
            model.close();
        }
    }
}
