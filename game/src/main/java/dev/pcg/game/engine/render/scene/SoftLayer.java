package dev.pcg.game.engine.render.scene;

import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Pipeline;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Fire, smoke and large glows. A near blast lays dozens of them over each pixel, but they are blurred, so the more they
 * cover the fewer pixels they are drawn with.
 */
public final class SoftLayer implements AutoCloseable {
    /** A glow that takes less of the picture is drawn with the sharp things. */
    static final double LEAST_COVERAGE = 0.02;

    /** How many times over the layer may cover the picture, counted in its own pixels. */
    private static final double ALLOWANCE = 0.7;

    /** Up to so many times over, drawing straight into the scene costs less than stretching the layer would. */
    private static final double MOST_DIRECT = 1.6;

    private static final int COARSEST = 5;

    private final Pipeline pipeline;
    private final Camera camera;
    private final RenderTarget layer = RenderTarget.ofLightAndAlpha();
    private final Shader glowShader;
    private final Shader puffShader;
    private final Shader stretcher;
    private final DrawQueue.Drawable glows;
    private double coverage;

    SoftLayer(Pipeline pipeline, Camera camera) {
        this.pipeline = pipeline;
        this.camera = camera;
        glowShader = pipeline.passes.shader("glow", "softGlow");
        puffShader = pipeline.passes.shader("puff", "puff");
        stretcher = pipeline.passes.filter("softLayer");
        glows = pipeline.passes.quadEach("glow", "softGlow");
    }

    ByteBuffer submit(double share, float distance) {
        coverage += share;
        return pipeline.queue.submit(DrawQueue.Queue.SOFT, glows, distance);
    }

    /** Adds the glows, and the puffs among any particles, to the scene. */
    public void draw(@Nullable Particles particles) {
        double puffs = particles == null ? 0 : particles.puffCoverage(camera);
        double layers = coverage + puffs;
        coverage = 0;
        if (layers == 0) {
            return;
        }
        int divisor = layers <= MOST_DIRECT ? 1 : (int) Math.min(COARSEST, Math.ceil(Math.sqrt(layers / ALLOWANCE)));
        RenderTarget scene = pipeline.light;
        RenderTarget target = divisor == 1 ? scene : layer.resize(scene.width() / divisor, scene.height() / divisor);
        if (divisor > 1) {
            layer.beginBlank();
        }
        Vector3f stretch = new Vector3f(scene.width(), scene.height(), 1).div(target.width(), target.height(), 1);
        List.of(glowShader, puffShader, stretcher)
                .forEach(shader -> shader.vector3("stretch").accept(stretch));
        if (particles != null && puffs > 0) {
            particles.drawWith(puffShader);
        }
        pipeline.queue.draw(DrawQueue.Queue.SOFT);
        if (divisor > 1) {
            scene.begin(null);
            layer.read(Sampler.SOURCE);
            pipeline.passes.cover(stretcher);
        }
        pipeline.times.done("fire and smoke");
    }

    @Override
    public void close() {
        layer.close();
    }
}
