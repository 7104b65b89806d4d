package dev.pcg.gl.space;

import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Patch;
import dev.pcg.planet.Planet;
import dev.pcg.space.Satellite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One planet or moon. It shows the cover that it has until the whole of the next is ready, and never waits for that. */
public final class PlanetView implements AutoCloseable {
    private static final int UPLOADS_PER_FRAME = 24;
    private static final double AIR_HEIGHT = 0.14;
    /** Over a gas giant, which has no peaks to cover. Both are in radii. */
    private static final double GIANT_AIR_HEIGHT = 0.05;

    /** How many pixels a quad of a far planet may span, at the middle of its disc. */
    private static final double QUAD_PIXELS = 2;

    private static final int FEWEST_QUADS = 4;

    /**
     * How finely a planet is meshed from nearby.
     *
     * @param quads along each patch's edge; a power of two from 16
     * @param reach a patch is split when the eye is within so many of its edges
     * @param deepest the most times that a face of the cube is split
     */
    public record Fineness(int quads, double reach, int deepest) {}

    private record Shown(InstancedMesh model, Vector3dc middle, double span) {}

    private final SpaceScene space;
    private final Satellite satellite;
    private final double air;
    private final Executor worker;
    private Fineness wanted = new Fineness(FEWEST_QUADS, 0, 0);
    private final GpuCache<PlanetCover.Piece, Shown> uploaded = new GpuCache<>(patch -> patch.model.close());
    private final Vector3d eye = new Vector3d();
    private final Vector3d point = new Vector3d();
    private @Nullable CompletableFuture<PlanetCover> coming;
    private @Nullable PlanetCover cover;
    private List<Shown> shown = List.of();

    /** The air scales the height of any atmosphere; with less than 1 the ground is clearer. */
    public PlanetView(SpaceScene space, Satellite satellite, double air, Executor worker) {
        this.space = space;
        this.satellite = satellite;
        this.air = air;
        this.worker = worker;
    }

    /** Asks for a mesh that suits a radius of so many pixels. A small planet has fewer quads than the finest. */
    public void sharpen(double pixels, Fineness finest) {
        double quads = Math.min(finest.quads, Math.max(FEWEST_QUADS, pixels * Math.PI / 2 / QUAD_PIXELS));
        // It gets coarser only well after it could, so that it does not go to and fro.
        if (quads > wanted.quads || quads < wanted.quads / 3.0 || quads == finest.quads) {
            int count = Integer.highestOneBit(2 * (int) Math.ceil(quads) - 1);
            wanted = count < finest.quads ? new Fineness(count, 0, 0) : finest;
        }
    }

    /** Whether it has handed the driver only a part of a better mesh, and needs more frames for the rest. */
    public boolean isUploading() {
        return uploaded.all().size() > shown.size();
    }

    /** Returns false, and draws nothing, until it has its first cover. */
    public boolean submit(Vector3dc position, Quaterniondc rotation, double scale, Vector3dc sun, Tint outline) {
        rotation.transformInverseUnit(space.eye.sub(position, eye)).div(scale);
        refine(UPLOADS_PER_FRAME);
        if (cover == null) {
            return false;
        }
        Planet planet = cover.planet();
        double radius = scale * planet.radius();
        boolean isGiant = planet.heightLimit() == 0;
        SpaceScene.Solid kind = isGiant ? SpaceScene.Solid.CLOUD : SpaceScene.Solid.GROUND;
        for (Shown patch : shown) {
            if (!PlanetCover.isHidden(planet, patch.middle, patch.span, eye)
                    && space.sees(
                            rotation.transformUnit(patch.middle.mul(radius, point))
                                    .add(position),
                            radius * patch.span + scale * planet.heightLimit())) {
                space.model(kind, patch.model, position, rotation, scale, sun, outline, 1.2f);
            }
        }
        if (satellite.air() != 0) {
            space.globe(
                    SpaceScene.Globe.AIR,
                    position,
                    radius,
                    1 + air * (isGiant ? GIANT_AIR_HEIGHT : AIR_HEIGHT),
                    Tint.of(satellite.air()),
                    1,
                    sun,
                    satellite.pole(),
                    0);
        }
        for (Planet.Ring ring : planet.rings()) {
            space.globe(
                    SpaceScene.Globe.RING,
                    position,
                    radius,
                    ring.outer() / planet.radius(),
                    Tint.of(ring.colour()),
                    1,
                    sun,
                    satellite.pole(),
                    ring.inner() / planet.radius());
        }
        return true;
    }

    /** Waits until it is as fine as it will get from where it was last seen. */
    public void settle() {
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
        Fineness fineness = wanted;
        if (coming == null && (before == null || !before.fineness().equals(fineness) || before.isStale(eye))) {
            Vector3dc from = new Vector3d(eye);
            coming = CompletableFuture.supplyAsync(
                    () -> PlanetCover.of(
                            before == null ? satellite.recipe().as(Planet.class).generate() : before.planet(),
                            from,
                            fineness,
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
                                InstancedMesh.of(piece.getValue(), space.bodyShader),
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
