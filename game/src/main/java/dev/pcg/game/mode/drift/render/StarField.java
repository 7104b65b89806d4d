package dev.pcg.game.mode.drift.render;

import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL43C.glDisable;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Star;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** All that is beyond the bubble: far clouds and stars, the glow of this galaxy and its neighbours, and its own stars. */
final class StarField implements AutoCloseable {
    private static final int FAR_STARS = 5000;
    private static final int PUFFS = 3000;
    private static final int GRAINS = 14_000;
    /** Past this distance a star is drawn smaller than it is, or the sky would be full of suns. */
    private static final double SHRINKING_METRES = 130_000;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /** A galaxy's light, as numbers for the driver: haze first, and then grains. */
    private static final class Cloud {
        final Galaxy galaxy;
        final float[] puffs = new float[4 * (PUFFS + GRAINS)];
        final float[] hues = new float[3 * (PUFFS + GRAINS)];

        Cloud(Galaxy galaxy) {
            this.galaxy = galaxy;
            Rng rng = new Rng(0);
            int i = 0;
            for (Galaxy.Haze haze : galaxy.haze(PUFFS + GRAINS)) {
                Tint hue = Tint.of(haze.colour());
                for (int axis = 0; axis < 3; axis++) {
                    puffs[4 * i + axis] = (float)
                            ((haze.position().get(axis) - galaxy.centre().get(axis)) / galaxy.radius());
                }
                puffs[4 * i + 3] =
                        (float) (i < PUFFS ? rng.uniform(0.035, 0.11) : 0.0018 + 0.004 * Math.pow(rng.nextDouble(), 5));
                hues[3 * i] = hue.red();
                hues[3 * i + 1] = hue.green();
                hues[3 * i++ + 2] = hue.blue();
            }
        }
    }

    private final class Glow implements DrawQueue.Drawable {
        final CompletableFuture<Cloud> cloud;

        @Nullable
        GpuMesh mesh;

        int shown;

        Glow(Recipe<Galaxy> recipe) {
            cloud = CompletableFuture.supplyAsync(() -> new Cloud(recipe.generate()), worker);
        }

        @Override
        public void draw(int first, int count) {
            if (mesh == null) {
                mesh = new GpuMesh().attribute("puff", 4, cloud.join().puffs).attribute("hue", 3, cloud.join().hues);
            }
            galaxyShader.integer("first").accept(first);
            mesh.drawQuads(galaxyShader, shown);
        }

        void close() {
            cloud.cancel(false);
            if (mesh != null) {
                mesh.close();
            }
        }
    }

    private final SpaceScene space;
    private final Executor worker;
    private final Shader galaxyShader;
    private final RenderTarget nebula = new RenderTarget(GL_R11F_G11F_B10F);
    private final DrawQueue.Drawable sky;
    private final DrawQueue.Drawable farStars;
    private final GpuCache<Chunk, Glow> glows = new GpuCache<>(Glow::close);
    private final BitSet swallowed = new BitSet();
    private final Vector3d point = new Vector3d();
    private @Nullable Chunk chunk;
    private List<Star> stars = List.of();
    private List<Tint> starColours = List.of();
    private float within = 1;

    StarField(SpaceScene space, Seed seed, Executor worker) {
        this.space = space;
        this.worker = worker;
        galaxyShader = space.passes.shader("spaceGalaxy", "spaceStroke");
        farStars = space.quads("spaceStars", "spaceStroke", count -> FAR_STARS);
        paintNebula(seed.rng());
        Shader skyShader = space.passes.filter("spaceSky");
        sky = (first, count) -> {
            nebula.read(Sampler.SOURCE);
            skyShader.number("strength").accept(0.25f + 0.75f * within);
            space.passes.cover(skyShader);
        };
    }

    /** The detail, from 0 to 1, thins out the haze and the grains. */
    void submit(Bubble bubble, double seconds, double detail) {
        Galaxy galaxy = bubble.galaxy();
        if (!galaxy.chunk().equals(chunk)) {
            moveTo(galaxy);
        }
        within = (float) Math.max(0, Math.min(1, 2 - space.eye.distance(galaxy.centre()) / (0.8 * galaxy.radius())));
        space.backdrop(sky, 2);
        Vec4.put(space.backdrop(farStars, 1), 0.35 + 0.65 * within, 0, 0, 0);
        glows.all().forEach(glow -> submit(glow, galaxy.chunk(), detail));
        for (LiveSystem live : bubble.systems()) {
            swallowed.set(live.index, live.star.isGone);
        }
        for (int index = swallowed.nextClearBit(0); index < stars.size(); index = swallowed.nextClearBit(index + 1)) {
            double far = space.eye.distance(galaxy.position(index)) / SHRINKING_METRES;
            double radius = stars.get(index).radius()
                    * Math.max(1 / (1 + Math.pow(Math.max(0, far - 0.5), 2)), Math.min(1, 0.012 * far) + 0.1);
            space.globe(
                    SpaceScene.Globe.STAR,
                    galaxy.position(index),
                    radius,
                    7,
                    starColours.get(index),
                    1,
                    UP,
                    UP,
                    seconds % 3600);
        }
    }

    void settle() {
        glows.all().forEach(glow -> glow.cloud.join());
    }

    @Override
    public void close() {
        glows.close();
        nebula.close();
    }

    /** A galaxy that covers less of the sky is drawn with fewer, brighter puffs. */
    private void submit(Glow glow, Chunk active, double detail) {
        if (!glow.cloud.isDone()) {
            return;
        }
        Galaxy galaxy = glow.cloud.join().galaxy;
        galaxy.centre().add(active.to(galaxy.chunk()), point);
        if (space.sees(point, galaxy.radius())) {
            double size = space.sizeOf(point, galaxy.radius());
            double inside = Math.max(0, Math.min(1, size - 0.7));
            glow.shown = (int) Math.min(PUFFS + GRAINS * detail, detail * detail * (500 + 150_000 * size * size));
            ByteBuffer record = space.backdrop(glow, 0);
            Vec4.put(record, space.fromEye(point, point), space.units(galaxy.radius()));
            // Haze is drawn over itself many times, and would be most of a frame's cost on a slow driver.
            double puffs = Math.min(glow.shown, PUFFS * Math.pow(detail, 1.5));
            double haze = 0.012 * (1 - 0.62 * inside) * Math.min(1, 0.05 + 2 * size) * PUFFS / puffs;
            Vec4.put(record, haze / (1 + 0.6 * (1 - inside)), 0.55 - 0.4 * inside, 1.5 - 0.5 * inside, puffs);
        }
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

    private void paintNebula(Rng rng) {
        Shader painter = space.passes.filter("spaceNebula");
        painter.vector3("offset")
                .accept(rng.unitVector().mul(40).add(100, 100, 100).get(new Vector3f()));
        painter.vector3("warm").accept(vector(Tint.of(Colours.hsv(rng.uniform(0.8, 1.04), 0.62, 1))));
        painter.vector3("cool").accept(vector(Tint.of(Colours.hsv(rng.uniform(0.5, 0.66), 0.7, 1))));
        nebula.resize(1024, 512).begin(null);
        glDisable(GL_BLEND);
        space.passes.cover(painter);
    }

    static Vector3f vector(Tint tint) {
        return new Vector3f(tint.red(), tint.green(), tint.blue());
    }
}
