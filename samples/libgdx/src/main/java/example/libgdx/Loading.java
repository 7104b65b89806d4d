package example.libgdx;

import dev.pcg.Listener;
import dev.pcg.Seed;
import java.util.concurrent.CompletableFuture;

/** Makes a floor on another thread. The listener is called there, so the render thread reads volatile fields. */
final class Loading implements Listener {
    volatile String phase = "starting";
    volatile float share;
    final CompletableFuture<Floor> floor;

    Loading(Crypt crypt, Seed run, int depth) {
        floor = CompletableFuture.supplyAsync(() -> new Floor(crypt, run, depth, this));
    }

    @Override
    public void phase(String name) {
        phase = name;
        share = 0;
    }

    @Override
    public void progress(double fraction) {
        share = (float) fraction;
    }
}
