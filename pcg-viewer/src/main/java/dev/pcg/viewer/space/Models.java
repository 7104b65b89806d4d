package dev.pcg.viewer.space;

import dev.pcg.Listener;
import dev.pcg.Meshable;
import dev.pcg.Recipe;
import dev.pcg.gl.GpuMesh;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.work.Worker;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The meshes of the bodies in view, made one at a time off the window's thread, the largest on the screen first. */
final class Models implements AutoCloseable {
    /** How finely a body is meshed, from the radius in points at which it takes over. A smaller one is a dot. */
    enum Detail {
        COARSE(2.5),
        /** Just as its recipe says. */
        OWN(36),
        /** Only the focus gets it. */
        FINE(220);

        final double from;

        Detail(double from) {
            this.from = from;
        }
    }

    private static final int COARSE_PLANET = 28;
    private static final int COARSE_ASTEROID = 7;
    private static final int FINE_PLANET = 224;
    private static final int MOST_IN_VIEW = 80;

    private record Key(Sight sight, Detail detail) {}

    private final Worker worker;
    private final Consumer<String> onFault;

    /** In order of use. */
    private final Map<Key, GpuMesh> meshes = new LinkedHashMap<>(16, 0.75f, true);

    private long made;

    Models(Runnable wake, Consumer<String> onFault) {
        worker = new Worker(wake);
        this.onFault = onFault;
    }

    Worker worker() {
        return worker;
    }

    /** The best that there is yet. */
    Optional<GpuMesh> of(Vista.Seen seen) {
        return Stream.of(Detail.values())
                .filter(any -> seen.radius() >= Detail.COARSE.from)
                .sorted(Comparator.comparingDouble(detail -> seen.radius() >= detail.from ? -detail.from : detail.from))
                .map(detail -> meshes.get(new Key(seen.sight(), detail)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** How many it has made, which tells whether a picture is out of date. */
    long made() {
        return made;
    }

    /** Starts on a mesh that is missing, unless one is under way. */
    void request(Vista vista) {
        if (worker.current().isEmpty()) {
            missing(vista)
                    .findFirst()
                    .ifPresent(key -> worker.start(job -> build(key, job), data -> keep(key, data), onFault));
        }
    }

    void finish(Vista vista) {
        missing(vista).toList().forEach(key -> keep(key, build(key, Listener.NONE)));
    }

    void clear() {
        worker.cancel();
        meshes.values().forEach(GpuMesh::close);
        meshes.clear();
    }

    @Override
    public void close() {
        clear();
        worker.close();
    }

    private Stream<Key> missing(Vista vista) {
        return vista.all.stream()
                .filter(seen ->
                        seen.sight().solid != null && seen.radius() >= Detail.COARSE.from && vista.isInView(seen))
                .sorted(Comparator.comparingDouble(seen -> -seen.radius()))
                .limit(MOST_IN_VIEW)
                .map(seen -> new Key(seen.sight(), detailFor(seen, vista.focus)))
                .filter(key -> meshes.get(key) == null);
    }

    private static Detail detailFor(Vista.Seen seen, Sight focus) {
        boolean isWorld = focus.kind == Sight.Kind.PLANET || focus.kind == Sight.Kind.MOON;
        if (seen.radius() >= Detail.FINE.from && isWorld && seen.sight().equals(focus)) {
            return Detail.FINE;
        }
        return seen.radius() >= Detail.OWN.from ? Detail.OWN : Detail.COARSE;
    }

    /** Drops the mesh that was used longest ago, and keeps only one that is fine. */
    private void keep(Key key, MeshData data) {
        made++;
        meshes.put(key, data.upload());
        for (Key old : List.copyOf(meshes.keySet())) {
            if (meshes.size() > 3 * MOST_IN_VIEW
                    || (key.detail == Detail.FINE && old.detail == Detail.FINE && !old.equals(key))) {
                Objects.requireNonNull(meshes.remove(old)).close();
            }
        }
    }

    private static MeshData build(Key key, Listener listener) {
        Recipe<?> recipe = Objects.requireNonNull(key.sight.solid).recipe().get();
        if (key.detail != Detail.OWN && recipe.generator().type() == Planet.class) {
            recipe = recipe.as(Planet.class)
                    .with(Planets.RESOLUTION, key.detail == Detail.FINE ? FINE_PLANET : COARSE_PLANET);
        } else if (key.detail == Detail.COARSE && recipe.generator().type() == Asteroid.class) {
            recipe = recipe.as(Asteroid.class).with(Asteroids.RESOLUTION, COARSE_ASTEROID);
        }
        return MeshData.of(((Meshable) recipe.generate(listener)).mesh(listener), listener);
    }
}
