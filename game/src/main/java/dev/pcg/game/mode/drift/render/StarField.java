package dev.pcg.game.mode.drift.render;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.GalaxyCloud;
import dev.pcg.gl.space.GalaxyLight;
import dev.pcg.gl.space.Sky;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Star;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** All that is beyond the bubble: far clouds and stars, the glow of this galaxy and its neighbours, and its own stars. */
final class StarField implements AutoCloseable {
    /** Past this distance a star is drawn smaller than it is, or the sky would be full of suns. */
    private static final double SHRINKING_METRES = 130_000;

    /** A galaxy's light, which is made on the worker. */
    private final class Glow {
        final CompletableFuture<GalaxyCloud> cloud;

        @Nullable
        GalaxyLight light;

        Glow(Recipe<Galaxy> recipe) {
            cloud = CompletableFuture.supplyAsync(
                    () -> new GalaxyCloud(recipe.generate(), GalaxyCloud.USUAL_PUFFS), worker);
        }

        void submit(Chunk active) {
            if (cloud.isDone()) {
                light = light == null ? new GalaxyLight(space, cloud.join()) : light;
                Galaxy galaxy = cloud.join().galaxy;
                sky.add(light, galaxy.centre().add(active.to(galaxy.chunk()), point), 1);
            }
        }

        void close() {
            cloud.cancel(false);
            if (light != null) {
                light.close();
            }
        }
    }

    private final SpaceScene space;
    private final Executor worker;
    private final Sky sky;
    private final GpuCache<Chunk, Glow> glows = new GpuCache<>(Glow::close);
    private final BitSet swallowed = new BitSet();
    private final Vector3d point = new Vector3d();
    private @Nullable Chunk chunk;
    private List<Star> stars = List.of();
    private List<Tint> starColours = List.of();

    StarField(SpaceScene space, Seed seed, Executor worker) {
        this.space = space;
        this.worker = worker;
        sky = new Sky(space, seed);
    }

    /** The detail, from 0 to 1, thins out the haze and the grains. */
    void submit(Bubble bubble, double seconds, double detail) {
        Galaxy galaxy = bubble.galaxy();
        if (!galaxy.chunk().equals(chunk)) {
            moveTo(galaxy);
        }
        double within = Math.max(0, Math.min(1, 2 - space.eye.distance(galaxy.centre()) / (0.8 * galaxy.radius())));
        sky.submit(new Sky.Look(detail, 0.25 + 0.75 * within, 0.35 + 0.65 * within, 1));
        glows.all().forEach(glow -> glow.submit(galaxy.chunk()));
        for (LiveSystem live : bubble.systems()) {
            swallowed.set(live.index, live.star.isGone);
        }
        for (int index = swallowed.nextClearBit(0); index < stars.size(); index = swallowed.nextClearBit(index + 1)) {
            double far = space.eye.distance(galaxy.position(index)) / SHRINKING_METRES;
            double radius = stars.get(index).radius()
                    * Math.max(1 / (1 + Math.pow(Math.max(0, far - 0.5), 2)), Math.min(1, 0.012 * far) + 0.1);
            space.star(galaxy.position(index), radius, starColours.get(index), 1, seconds);
        }
    }

    void settle() {
        glows.all().forEach(glow -> glow.cloud.join());
    }

    @Override
    public void close() {
        glows.close();
        sky.close();
    }

    private void moveTo(Galaxy galaxy) {
        chunk = galaxy.chunk();
        stars = IntStream.range(0, galaxy.size()).mapToObj(galaxy::star).toList();
        starColours = stars.stream().map(star -> Tint.of(star.colour())).toList();
        swallowed.clear();
        // From the middle of the 27, so that its own galaxy is made first.
        List<Chunk> near = IntStream.range(13, 13 + 27)
                .mapToObj(i -> galaxy.chunk().plus(i % 3 - 1, i / 3 % 3 - 1, i / 9 % 3 - 1))
                .toList();
        glows.keepOnly(near::contains);
        near.forEach(
                each -> glows.get(each, absent -> new Glow(galaxy.universe().galaxy(each))));
    }
}
