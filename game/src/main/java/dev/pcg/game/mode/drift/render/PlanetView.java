package dev.pcg.game.mode.drift.render;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.Model;
import dev.pcg.gl.render.Tint;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Planet;
import dev.pcg.space.Satellite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One planet or moon. It shows the cover that it has until the whole of the next is ready, and never waits for that. */
final class PlanetView implements AutoCloseable {
    private static final int UPLOADS_PER_FRAME = 24;
    private static final double AIR_RADII = 1.14;

    private record Shown(Model model, Vector3dc middle, double span) {}

    private final SpaceScene space;
    private final Satellite satellite;
    private final Executor worker;
    private final int quads;
    private final GpuCache<PlanetCover.Piece, Shown> uploaded = new GpuCache<>(patch -> patch.model.close());
    private final Vector3d eye = new Vector3d();
    private final Vector3d point = new Vector3d();
    private @Nullable CompletableFuture<PlanetCover> coming;
    private @Nullable PlanetCover cover;
    private List<Shown> shown = List.of();

    PlanetView(SpaceScene space, Satellite satellite, int quads, Executor worker) {
        this.space = space;
        this.satellite = satellite;
        this.quads = quads;
        this.worker = worker;
    }

    /** Returns false, and draws nothing, until it has its first cover. */
    boolean submit(Transform pose, double scale, Vector3dc sun, Vector3dc pole, Tint outline) {
        pose.rotation.transformInverseUnit(space.eye.sub(pose.position, eye)).div(scale);
        refine(UPLOADS_PER_FRAME);
        if (cover == null) {
            return false;
        }
        Planet planet = cover.planet();
        double radius = scale * planet.radius();
        for (Shown patch : shown) {
            if (!PlanetCover.isHidden(planet, patch.middle, patch.span, eye)
                    && space.sees(
                            pose.toWorld(patch.middle.mul(radius, point)),
                            radius * patch.span + scale * planet.heightLimit())) {
                space.model(SpaceScene.Solid.GROUND, patch.model, pose, scale, sun, outline, 1.2f);
            }
        }
        if (satellite.air() != 0) {
            space.globe(
                    SpaceScene.Globe.AIR,
                    pose.position,
                    radius,
                    planet.heightLimit() > 0 ? AIR_RADII : 1.05,
                    Tint.of(satellite.air()),
                    1,
                    sun,
                    pole,
                    0);
        }
        for (Planet.Ring ring : planet.rings()) {
            space.globe(
                    SpaceScene.Globe.RING,
                    pose.position,
                    radius,
                    ring.outer() / planet.radius(),
                    Tint.of(ring.colour()),
                    1,
                    sun,
                    pole,
                    ring.inner() / planet.radius());
        }
        return true;
    }

    /** Waits until it is as fine as it will get from where it was last seen. */
    void settle() {
        while (coming != null) {
            coming.join();
            refine(Integer.MAX_VALUE);
        }
    }

    @Override
    public void close() {
        if (coming != null) {
            coming.cancel(false);
        }
        uploaded.close();
    }

    private void refine(int mostUploads) {
        if (coming != null && coming.isDone() && upload(coming.join(), mostUploads)) {
            adopt(coming.join());
            coming = null;
        }
        PlanetCover before = cover;
        if (coming == null && (before == null || before.isStale(eye))) {
            Vector3dc from = new Vector3d(eye);
            coming = CompletableFuture.supplyAsync(
                    () -> PlanetCover.of(
                            before == null ? satellite.recipe().as(Planet.class).generate() : before.planet(),
                            from,
                            quads,
                            before),
                    worker);
        }
    }

    /** Returns whether all of it is now with the driver. */
    private boolean upload(PlanetCover next, int most) {
        int left = most;
        for (Map.Entry<PlanetCover.Piece, Mesh> piece : next.meshes().entrySet()) {
            if (!uploaded.has(piece.getKey())) {
                if (left-- == 0) {
                    return false;
                }
                Patch patch = piece.getKey().patch();
                uploaded.get(
                        piece.getKey(),
                        absent -> new Shown(
                                Model.of(piece.getValue(), space.bodyShader),
                                PlanetCover.middleOf(next.planet(), patch),
                                PlanetCover.spanOf(next.planet(), patch)));
            }
        }
        return true;
    }

    private void adopt(PlanetCover next) {
        cover = next;
        uploaded.keepOnly(next.meshes()::containsKey);
        shown = List.copyOf(uploaded.all());
    }
}
