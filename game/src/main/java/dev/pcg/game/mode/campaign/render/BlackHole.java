package dev.pcg.game.mode.campaign.render;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.ShadowCube;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Blend;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.ToneMapper;
import dev.pcg.gl.render.Vec4;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The hole at the origin: its unlit centre, its disc, and the shadows and fog that the disc's light makes. */
public final class BlackHole implements AutoCloseable {
    /** Shared among the disc's particles, so that it looks as bright with few as with many. */
    private static final float PARTICLE_LIGHT = 60;

    /** The scene's pixels along each side of one of the fog's. */
    private static final int FOG_COARSENESS = 3;

    /** For models that are lit by the disc. */
    final Shader sunlit;

    private final Renderer renderer;
    private final Passes passes;
    private final ShadowCube shadows;
    private final RenderTarget fog = RenderTarget.ofLight();
    private final RenderTarget blurred = RenderTarget.ofLight();
    private final Shader march;
    private final Shader blur;
    private final List<Consumer<Vector4fc>> stateUniforms;
    private final DrawQueue.Drawable shadowsAndFog = (first, count) -> drawShadowsAndFog();
    private final DrawQueue.Drawable horizon;
    private final DrawQueue.Drawable sky;
    private final DrawQueue.Drawable disc;

    public BlackHole(Renderer renderer) {
        this.renderer = renderer;
        passes = renderer.passes;
        shadows = new ShadowCube(passes);
        sunlit = passes.shader("model", "sunlit");
        march = passes.filter("fog");
        blur = passes.filter("fogblur");
        Shader stars = passes.filter("lastStars");
        Shader gas = passes.shader("gas", "gas");
        Shader accretion = passes.shader("accretion", "spark");
        stateUniforms = Stream.of(sunlit, march, stars, gas, accretion, passes.shader("horizon", "horizon"))
                .map(shader -> shader.vector4("hole"))
                .toList();
        horizon = passes.quadEach("horizon", "horizon");
        sky = (first, count) -> {
            blurred.read(Sampler.SOURCE);
            Blend.REPLACE.use();
            passes.cover(stars);
            Blend.OVER.use();
        };
        disc = (first, count) -> {
            passes.quads(gas, 1);
            accretion.integer("first").accept(first);
            passes.quads(accretion, renderer.quality().discParticles);
        };
    }

    /**
     * Sets the frame round it.
     *
     * @param seconds the orbits' time
     * @param brightness 1 as a rule
     */
    public void submit(double seconds, double safeRadius, double brightness) {
        renderer.showsParticles = true;
        renderer.pipeline.tones.unlit.set(outline());
        // As in accretion.glsl.
        Vector4f state =
                new Vector4f((float) Cosmos.HOLE_RADIUS, (float) seconds, (float) safeRadius, (float) brightness);
        stateUniforms.forEach(uniform -> uniform.accept(state));
        DrawQueue queue = renderer.scene.queue;
        float distance = renderer.camera().distanceTo(DrawList.NO_STREAK);
        double share = PARTICLE_LIGHT / Math.pow(renderer.quality().discParticles, 0.62);
        queue.submit(DrawQueue.Queue.OFFSCREEN, shadowsAndFog, 0);
        queue.submit(DrawQueue.Queue.SKY, sky, 0);
        Vec4.put(queue.submit(DrawQueue.Queue.OPAQUE, horizon, distance), Cosmos.HOLE_RADIUS, 0, 0, 0);
        Vec4.put(queue.submit(DrawQueue.Queue.TRANSPARENT, disc, distance), share, 0, 0, 0);
    }

    /** Adds a model that has the {@link #sunlit} shader, and its shadow. */
    void light(InstancedMesh model, Transform pose, double scale, Tint outline, float flash, float wire) {
        renderer.scene.model(model, pose, scale, outline, 2.2f, flash, wire);
        shadows.add(model, pose, scale);
    }

    @Override
    public void close() {
        shadows.close();
        fog.close();
        blurred.close();
    }

    /** Where it is on the screen, from 0 to 1, and one over its radii there. */
    private Vector4fc outline() {
        Camera camera = renderer.camera();
        Vector3f middle = camera.project(DrawList.NO_STREAK, new Vector3f());
        float scale = 2 * middle.z / (float) Cosmos.HOLE_RADIUS;
        return middle.z <= 0
                ? ToneMapper.NO_ELLIPSE
                : new Vector4f(
                        (1 + middle.x) / 2,
                        (1 + middle.y) / 2,
                        scale / camera.projection.m00(),
                        scale / camera.projection.m11());
    }

    private void drawShadowsAndFog() {
        RenderTarget scene = renderer.pipeline.light;
        shadows.draw(scene.height());
        renderer.times.done("shadows");
        fog.resize(scene.width() / FOG_COARSENESS, scene.height() / FOG_COARSENESS)
                .begin(null);
        march.integer("steps").accept(renderer.quality().fogSteps);
        passes.cover(march);
        blurred.resize(fog.width(), fog.height()).begin(null);
        fog.read(Sampler.SOURCE);
        passes.cover(blur);
    }
}
