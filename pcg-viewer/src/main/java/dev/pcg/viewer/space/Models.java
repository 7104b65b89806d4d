package dev.pcg.viewer.space;

import dev.pcg.Meshable;
import dev.pcg.Recipe;
import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.space.PendingModel;
import dev.pcg.gl.space.PlanetView;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.space.Satellite;
import dev.pcg.viewer.work.Worker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The meshes of the bodies in view, made one at a time off the window's thread, in the order that they are asked for. */
final class Models implements Executor, AutoCloseable {
    /** The radius in points from which a body is meshed; a smaller one is a dot. */
    static final double LEAST_POINTS = 2.5;

    static final int MOST_IN_VIEW = 80;

    /** From this radius in points an asteroid is meshed just as its recipe says. */
    private static final double OWN_MESH_POINTS = 36;

    private static final double THIN_AIR = 0.5;
    private static final int COARSE_ASTEROID = 7;
    private static final PlanetView.Fineness PLANETS = new PlanetView.Fineness(64, 5.5, 3);

    private record Key(Sight sight, boolean isCoarse) {}

    private final Worker worker;
    private final Consumer<String> onFault;
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final GpuCache<Sight, PlanetView> planets = new GpuCache<>(PlanetView::close);
    private final GpuCache<Key, PendingModel> solids = new GpuCache<>(PendingModel::close);
    private final List<PlanetView> inView = new ArrayList<>();
    private boolean isSettling;
    private long made;

    Models(Runnable wake, Consumer<String> onFault) {
        worker = new Worker(wake);
        this.onFault = onFault;
    }

    Worker worker() {
        return worker;
    }

    PlanetView planet(SpaceScene space, Sight sight, double pixels) {
        Satellite satellite =
                Objects.requireNonNull(Objects.requireNonNull(sight.solid).satellite());
        PlanetView planet = planets.get(sight, absent -> new PlanetView(space, satellite, THIN_AIR, this));
        inView.add(planet);
        planet.sharpen(pixels, PLANETS);
        return planet;
    }

    /** The best that there is yet of anything but a planet or a moon. */
    @Nullable
    InstancedMesh solid(SpaceScene space, Vista.Seen seen) {
        Key coarse = new Key(seen.sight(), true);
        boolean isSmall = seen.sight().kind == Sight.Kind.ROCK && seen.radius() < OWN_MESH_POINTS;
        InstancedMesh wanted = solid(space, new Key(seen.sight(), isSmall));
        return wanted == null && solids.has(coarse) ? solid(space, coarse) : wanted;
    }

    /** Starts a picture. It forgets the planets of other systems, and once there are many meshes, those that are out of view. */
    void keepOnly(Vista vista, List<Vista.Seen> shown) {
        inView.clear();
        planets.keepOnly(planet -> planet.star().equals(vista.focus.star()));
        if (solids.all().size() > 3 * MOST_IN_VIEW) {
            solids.keepOnly(key -> shown.stream().anyMatch(seen -> seen.sight().equals(key.sight)));
        }
    }

    /** It changes with each mesh that arrives, which tells whether a picture is out of date. */
    long made() {
        return made;
    }

    /** Whether the next picture would be finer, with no more work by the worker. */
    boolean isUploading() {
        return inView.stream().anyMatch(PlanetView::isUploading);
    }

    @Override
    public void execute(Runnable job) {
        if (isSettling) {
            job.run();
        } else {
            jobs.add(job);
            startNext();
        }
    }

    /** A job stays in line until it is done, so one that the user cancelled starts again here. */
    void startNext() {
        if (worker.current().isEmpty() && !jobs.isEmpty()) {
            Runnable next = jobs.element();
            worker.start(
                    job -> {
                        next.run();
                        return next;
                    },
                    done -> {
                        jobs.remove(done);
                        made++;
                        startNext();
                    },
                    onFault);
        }
    }

    /** Makes all that has been asked for, on this thread. */
    void settle() {
        isSettling = true;
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
        solids.all().forEach(PendingModel::settle);
        planets.all().forEach(PlanetView::settle);
        isSettling = false;
        made++;
    }

    void clear() {
        worker.cancel();
        jobs.clear();
        inView.clear();
        planets.close();
        solids.close();
    }

    @Override
    public void close() {
        clear();
        worker.close();
    }

    private @Nullable InstancedMesh solid(SpaceScene space, Key key) {
        return solids.get(key, absent -> new PendingModel(space, () -> build(key), this))
                .get();
    }

    private static Mesh build(Key key) {
        Recipe<?> own = Objects.requireNonNull(key.sight.solid).recipe().get();
        Recipe<?> recipe = key.isCoarse ? own.as(Asteroid.class).with(Asteroids.RESOLUTION, COARSE_ASTEROID) : own;
        return ((Meshable) recipe.generate()).mesh();
    }
}
