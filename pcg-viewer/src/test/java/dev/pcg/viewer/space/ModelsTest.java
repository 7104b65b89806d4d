package dev.pcg.viewer.space;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelsTest {
    @Test
    void cancellingLosesNoMeshThatWasAskedFor() {
        Semaphore delivered = new Semaphore(0);
        CompletableFuture<String> gate = new CompletableFuture<>();
        try (Models models = new Models(delivered::release, fault -> {})) {
            // It holds the worker's thread, so that the first mesh is cancelled before it starts.
            models.worker().start(job -> gate.join(), done -> {}, fault -> {});
            models.worker().cancel();
            List<CompletableFuture<Integer>> meshes = Stream.of(1, 2)
                    .map(number -> CompletableFuture.supplyAsync(() -> number, models))
                    .toList();
            models.worker().cancel();
            gate.complete("open");
            models.startNext();
            while (models.worker().current().isPresent()) {
                delivered.acquireUninterruptibly();
                models.worker().collect();
            }
            assertEquals(
                    List.of(1, 2), meshes.stream().map(mesh -> mesh.getNow(0)).toList());
        }
    }
}
