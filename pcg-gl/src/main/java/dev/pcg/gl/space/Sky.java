package dev.pcg.gl.space;

import dev.pcg.Seed;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Blend;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** All that is too far to reach: clouds, stars that never move, and the light of galaxies. What is blurred is drawn small, and stretched. */
public final class Sky implements AutoCloseable {
    private static final int FAR_STARS = 5000;
    private static final int CLOUD_ROWS = 512;
    /** The scene's pixels along each side of one of the backdrop's, and the most for one of the haze's. */
    private static final int BACKDROP_COARSENESS = 4;

    private static final int COARSEST_HAZE = 10;

    /**
     * How a sky is shown. All are 1 for the fullest.
     *
     * @param detail thins out haze and grains
     * @param clouds their brightness, as is that of the stars
     * @param starSize scales the far stars and the grains
     */
    public record Look(double detail, double clouds, double stars, double starSize) {}

    private final SpaceScene space;
    private final Passes passes;
    private final Seed seed;
    private final RenderTarget clouds = RenderTarget.ofLight();
    private final RenderTarget haze = RenderTarget.ofLight();
    private final RenderTarget backdrop = RenderTarget.ofLight();
    private final DrawQueue.Drawable painter = (first, count) -> paintBackdrop();
    private final DrawQueue.Drawable stretcher;
    private final DrawQueue.Drawable farStars;
    private final List<GalaxyLight> near = new ArrayList<>();
    private Look look = new Look(1, 1, 1, 1);

    public Sky(SpaceScene space, Seed seed) {
        this.space = space;
        this.seed = seed;
        passes = space.pipeline.passes;
        farStars = space.points("space/farStars", count -> FAR_STARS);
        stretcher = (first, count) -> {
            Blend.REPLACE.use();
            passes.stretch(backdrop);
            Blend.OVER.use();
        };
    }

    /** Starts a frame's sky, with no galaxy in it. */
    public void submit(Look newLook) {
        look = newLook;
        near.clear();
        space.pipeline.queue.submit(DrawQueue.Queue.OFFSCREEN, painter, 0);
        space.backdrop(stretcher, 3);
        Vec4.put(space.backdrop(farStars, 2), look.stars, look.starSize, 0, 0);
    }

    /** Adds a galaxy. With a brightness of 1, its haze leaves a night sky. */
    public void add(GalaxyLight galaxy, Vector3dc centre, double brightness) {
        if (galaxy.submit(centre, look, brightness)) {
            near.add(galaxy);
        }
    }

    @Override
    public void close() {
        clouds.close();
        haze.close();
        backdrop.close();
    }

    private void paintBackdrop() {
        if (clouds.height() == 0) {
            paintClouds();
        }
        RenderTarget scene = space.pipeline.light;
        double radians =
                near.stream().mapToDouble(GalaxyLight::coarsestRadians).min().orElse(Math.PI);
        int coarseness =
                Math.max(BACKDROP_COARSENESS, (int) Math.min(radians / space.radiansPerPixel(), COARSEST_HAZE));
        haze.resize(scene.width() / coarseness, scene.height() / coarseness).beginBlank();
        Blend.ADD.use();
        near.forEach(galaxy -> galaxy.drawHaze(coarseness * space.radiansPerPixel()));
        Blend.REPLACE.use();
        backdrop.resize(scene.width() / BACKDROP_COARSENESS, scene.height() / BACKDROP_COARSENESS)
                .begin(null);
        clouds.read(Sampler.SOURCE);
        haze.read(Sampler.SECOND);
        Shader shader = passes.filter("space/sky");
        shader.number("strength").accept((float) look.clouds);
        passes.cover(shader);
    }

    private void paintClouds() {
        Rng rng = seed.rng();
        Shader shader = passes.filter("space/nebula");
        shader.vector3("offset")
                .accept(rng.unitVector().mul(40).add(100, 100, 100).get(new Vector3f()));
        shader.vector3("warm")
                .accept(Tint.of(Colours.hsv(rng.uniform(0.8, 1.04), 0.62, 1)).vector());
        shader.vector3("cool")
                .accept(Tint.of(Colours.hsv(rng.uniform(0.5, 0.66), 0.7, 1)).vector());
        clouds.resize(2 * CLOUD_ROWS, CLOUD_ROWS).begin(null);
        Blend.REPLACE.use();
        passes.cover(shader);
    }
}
