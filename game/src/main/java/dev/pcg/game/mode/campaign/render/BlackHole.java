package dev.pcg.game.mode.campaign.render;

import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_ONE;
import static org.lwjgl.opengl.GL43C.glBlendFunc;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.render.scene.ShadowCube;
import dev.pcg.game.engine.render.scene.Surroundings;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Model;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The hole at the origin: its unlit centre, its disc, and the shadows and fog that the disc's light makes. */
public final class BlackHole implements Surroundings, AutoCloseable {

    /** Shared among the disc's particles, so that it looks as bright with few as with many. */
    private static final float PARTICLE_LIGHT = 60;

    /** For models that are lit by the disc. */
    final Shader sunlit;

    private final Renderer renderer;
    private final Passes passes;
    private final ShadowCube shadows;
    private final RenderTarget fog = new RenderTarget(GL_RGBA16F);
    private final RenderTarget blurred = new RenderTarget(GL_RGBA16F);
    private final Shader march;
    private final Shader blur;
    private final Shader cosmos;
    private final Shader accretion;
    private final DrawQueue.Drawable horizon;
    private final DrawQueue.Drawable disc;
    /** As in accretion.glsl. */
    private final Vector4f state = new Vector4f();

    public BlackHole(Renderer renderer) {
        this.renderer = renderer;
        passes = renderer.passes;
        shadows = new ShadowCube(passes);
        sunlit = passes.shader("model", "sunlit");
        march = passes.filter("fog");
        blur = passes.filter("fogblur");
        cosmos = passes.filter("cosmos");
        accretion = passes.shader("accretion", "glow");
        Shader unlit = passes.shader("horizon", "horizon");
        horizon = (first, count) -> {
            unlit.integer("first").accept(first);
            passes.quads(unlit, 1);
        };
        disc = (first, count) -> {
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
        renderer.surroundings = this;

        state.set((float) Cosmos.HOLE_RADIUS, (float) seconds, (float) safeRadius, (float) brightness);
        DrawQueue queue = renderer.scene.queue;
        float distance = renderer.camera().distanceTo(Scene.NO_STREAK);
        double share = PARTICLE_LIGHT / Math.pow(renderer.quality().discParticles, 0.62);
        Vec4.put(queue.submit(DrawQueue.Queue.OPAQUE, horizon, distance), Cosmos.HOLE_RADIUS, 0, 0, 0);
        Vec4.put(queue.submit(DrawQueue.Queue.TRANSPARENT, disc, distance), share, 0, 0, 0);
    }

    /** Adds a model that has the {@link #sunlit} shader, and its shadow. */
    void light(Model model, Transform pose, double scale, Tint outline, float flash, float wire) {
        renderer.scene.model(model, pose, scale, outline, 2.2f, flash, wire);
        shadows.add(model, pose, scale);
    }

    /** Where it is on the screen, from 0 to 1, and one over its radii there. */
    @Override
    public Vector4fc outline() {
        Camera camera = renderer.camera();
        Vector3f middle = camera.project(Scene.NO_STREAK, new Vector3f());
        float scale = 2 * middle.z / (float) Cosmos.HOLE_RADIUS;
        return middle.z <= 0
                ? OUT_OF_SIGHT
                : new Vector4f(
                        (1 + middle.x) / 2,
                        (1 + middle.y) / 2,
                        scale / camera.projection.m00(),
                        scale / camera.projection.m11());
    }

    @Override
    public void castShadows(int rows) {
        shadows.draw(rows);
    }

    /** Adds the sky, gas and fog to a picture of all that is solid, whose depth must be ready to read. */
    @Override
    public void surround(RenderTarget picture, Quality quality) {
        Stream.of(march, cosmos, accretion)
                .forEach(shader -> shader.vector4("hole").accept(state));
        int divisor = quality == Quality.LOW ? 3 : 2;
        int width = picture.width() / divisor;
        int height = picture.height() / divisor;
        blurred.resize(width, height);
        fog.resize(width, height).begin(null);
        march.integer("steps").accept(quality.fogSteps);
        passes.cover(march);
        blur(fog, blurred, 0);
        blur(blurred, fog, 1);

        picture.begin(null);
        fog.read(Sampler.SOURCE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        passes.cover(cosmos);
        glDisable(GL_BLEND);
    }

    @Override
    public void close() {
        shadows.close();
        fog.close();
        blurred.close();
    }

    private void blur(RenderTarget from, RenderTarget to, int axis) {
        to.begin(null);
        from.read(Sampler.SOURCE);
        blur.integer("axis").accept(axis);
        passes.cover(blur);
    }
}
