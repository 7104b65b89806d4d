package dev.pcg.game.engine.client;

import dev.pcg.Listener;
import dev.pcg.game.engine.replay.Feed;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.mesh.Texture;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;

/** A level being generated on another thread. */
final class Loading implements Listener {
    /** Most levels take a few milliseconds; this is time to read which one it is. */
    private static final double LEAST_SECONDS = 0.9;

    private final List<String> phases = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> work;
    private double seconds;

    Loading(Feed feed) {
        work = CompletableFuture.runAsync(() -> {
            feed.load(this);
            paint(feed.stage());
        });
    }

    @Override
    public void phase(String name) {
        phases.add(name);
    }

    List<String> phases() {
        return List.copyOf(phases);
    }

    /** Throws whatever the work did. */
    boolean isDoneAfter(double moreSeconds) {
        seconds += moreSeconds;
        if (!work.isDone() || seconds < LEAST_SECONDS) {
            return false;
        }
        await();
        return true;
    }

    void await() {
        try {
            work.join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException fault ? fault : wrapped;
        }
    }

    /** Walls would otherwise be bare for their first moments. */
    private void paint(Stage stage) {
        List<Texture> textures = stage.sections().stream()
                .flatMap(section -> section.materials().stream())
                .flatMap(material -> material.maps().all().stream())
                .distinct()
                .toList();
        if (!textures.isEmpty()) {
            phase("painting textures");
            textures.parallelStream().forEach(Texture::pixels);
        }
    }
}
