package dev.pcg.game.engine.render;

import static org.lwjgl.opengl.GL43C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.glBlendFunc;

import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.render.gpu.QualityGovernor;
import dev.pcg.game.engine.render.gpu.WallFilter;
import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.gl.Driver;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.LineRenderer;
import dev.pcg.gl.Lines;
import dev.pcg.gl.render.Blend;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.FrameUniforms;
import dev.pcg.gl.render.PassTimes;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.Pipeline;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** Draws a frame: all is submitted between {@link #begin} and {@link #finish}, which then runs the passes in order. */
public final class Renderer implements AutoCloseable {
    /** A smaller picture would not show them. */
    private static final int LEAST_SHADOWED_ROWS = 100;

    /** The choices that hold for one frame. */
    public record Options(Quality quality, double brightness, boolean wireframe, boolean cullsLights) {}

    public final Pipeline pipeline = new Pipeline();
    public final PassTimes times = pipeline.times;
    public final Passes passes = pipeline.passes;
    public final DrawList scene = new DrawList(pipeline);
    public final Particles particles = new Particles(passes, GL.getCapabilities().OpenGL43);

    /** Light added toward the edges of the picture, and in w the exposure. */
    public final Vector4f wash = pipeline.tones.wash;

    public Atmosphere atmosphere = Atmosphere.VACUUM;
    public boolean showsParticles;

    private final boolean software = Driver.isSoftware();
    private final QualityGovernor governor = new QualityGovernor(software);
    private final Overlay overlay = new Overlay(passes, scene.queue);
    private final WallFilter wallFilter = new WallFilter();
    private final LineRenderer lineRenderer = new LineRenderer(passes.shaders);
    private final Vector2i pixels = new Vector2i();
    private Options options = new Options(Quality.AUTO, 1, false, true);
    private Quality quality = Quality.LOW;
    private @Nullable Lines lines;

    public Camera camera() {
        return scene.camera;
    }

    public Overlay overlay() {
        return overlay;
    }

    public void begin(Vector2ic size, Options chosen) {
        options = chosen;
        pixels.set(Math.max(1, size.x()), Math.max(1, size.y()));
        QualityGovernor.Step step = chosen.quality == Quality.AUTO
                ? governor.stepFor(pixels.y)
                : new QualityGovernor.Step(chosen.quality, Math.min(pixels.y, chosen.quality.mostRows));
        quality = step.quality();
        pipeline.begin(pixels.x * step.rows() / pixels.y, step.rows());
        overlay.resize(pixels);
        particles.setShare(quality.particleShare);
        scene.shadows.begin(quality != Quality.LOW && pixels.y >= LEAST_SHADOWED_ROWS);
        showsParticles = false;
        atmosphere = Atmosphere.VACUUM;
        lines = null;
    }

    /** Tells it how long the last frame took from start to start, which automatic quality follows. */
    public void recordFrame(double seconds) {
        // A loading screen says nothing of what a scene costs.
        if (options.quality == Quality.AUTO && scene.queue.has(DrawQueue.Queue.OPAQUE)) {
            governor.record(seconds);
        }
    }

    /** Fixes the view, once the camera has its pose and before anything in the world is submitted. */
    public void focus(double verticalDegrees) {
        scene.camera.focus(verticalDegrees, (float) pixels.x / pixels.y);
    }

    /** Never {@link Quality#AUTO}. */
    public Quality quality() {
        return quality;
    }

    public void outline(Lines shown) {
        lines = shown;
    }

    /**
     * Runs the passes.
     *
     * @param seconds by which particles age
     * @param screen makes the place for the result the one to draw into
     */
    public void finish(float seconds, Runnable screen) {
        describeFrame();
        pipeline.upload();
        if (scene.shadows.isInUse()) {
            scene.shadows.draw();
            times.done("shadows");
        }
        pipeline.drawOffscreen();
        wallFilter.apply(quality, software);
        pipeline.drawOpaque(options.wireframe);
        pipeline.drawSky(this::drawOutlines);
        pipeline.beginTransparent();
        particles.update(seconds);
        scene.soft.draw(showsParticles ? particles : null);
        if (showsParticles && particles.drawSparks()) {
            times.done("sparks");
        }
        pipeline.drawTransparent();
        wash.w *= (float) options.brightness;
        pipeline.tones.show(pipeline.light, quality.bloomLevels, quality.smoothsEdges, pixels, screen);
        Blend.OVER.use();
        pipeline.draw(DrawQueue.Queue.INTERFACE, "interface");
        Blend.REPLACE.use();
        times.publish();
    }

    @Override
    public void close() {
        overlay.close();
        scene.close();
        particles.close();
        wallFilter.close();
        pipeline.close();
    }

    private void describeFrame() {
        FrameUniforms frame = pipeline.uniforms;
        frame.viewProjection.set(scene.camera.viewProjection);
        frame.eye.set(scene.camera.pose.position);
        scene.camera.pose.forward(frame.forward);
        frame.haze = atmosphere.haze();
        frame.hazePerMetre = atmosphere.density();
        frame.ambient = atmosphere.ambient();
        frame.shadowShares.set(scene.lights.shadowShares());
        scene.lights.upload(options.cullsLights);
    }

    private void drawOutlines() {
        if (lines != null) {
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            Vector2i size = new Vector2i(pipeline.light.width(), pipeline.light.height());
            lineRenderer.aim(scene.camera.projection, scene.camera.view, size, 1, Float.MAX_VALUE);
            try (GpuMesh mesh = lines.upload()) {
                lineRenderer.draw(mesh, lines.count(), 1);
            }
        }
    }
}
