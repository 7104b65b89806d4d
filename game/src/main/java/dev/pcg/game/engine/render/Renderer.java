package dev.pcg.game.engine.render;

import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL43C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL43C.GL_FILL;
import static org.lwjgl.opengl.GL43C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL43C.GL_LINE;
import static org.lwjgl.opengl.GL43C.GL_ONE;
import static org.lwjgl.opengl.GL43C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL43C.GL_RENDERER;
import static org.lwjgl.opengl.GL43C.GL_RGBA32F;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL43C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glBlendFunc;
import static org.lwjgl.opengl.GL43C.glBufferData;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glClearColor;
import static org.lwjgl.opengl.GL43C.glDeleteBuffers;
import static org.lwjgl.opengl.GL43C.glDepthMask;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glGenBuffers;
import static org.lwjgl.opengl.GL43C.glGetString;
import static org.lwjgl.opengl.GL43C.glPolygonMode;
import static org.lwjgl.opengl.GL43C.glViewport;

import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.render.gpu.WallFilter;
import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.render.scene.Surroundings;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.LineRenderer;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.Bloom;
import dev.pcg.gl.render.BufferTexture;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.EdgeSmoother;
import dev.pcg.gl.render.PassTimes;
import dev.pcg.gl.render.Passes;
import dev.pcg.gl.render.RenderTarget;
import dev.pcg.gl.render.Sampler;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;

/** Draws a frame: all is submitted between {@link #begin} and {@link #finish}, which then runs the passes in order. */
public final class Renderer implements AutoCloseable {
    /** A smaller picture would not show them. */
    private static final int LEAST_SHADOWED_ROWS = 100;

    private static final int FRAME_BYTES = 9 * Vec4.BYTES;

    private static final float BLOOM = 1.1f;

    /** The choices that hold for one frame. */
    public record Options(Quality quality, double brightness, boolean wireframe, boolean cullsLights) {}

    public final PassTimes times = new PassTimes();

    public final Passes passes = new Passes();
    public final Scene scene = new Scene(passes);
    public final Particles particles = new Particles(passes, GL.getCapabilities().OpenGL43);

    /** Light added toward the edges of the picture, and in w the exposure. */
    public final Vector4f wash = new Vector4f();

    public Atmosphere atmosphere = Atmosphere.VACUUM;
    public boolean showsLevel;
    /** For a frame that is lit from the origin. */
    @Nullable
    public Surroundings surroundings;

    private final boolean software = String.valueOf(glGetString(GL_RENDERER))
            .matches("(?i).*(llvmpipe|softpipe|software|swiftshader|basic render).*");
    private final Overlay overlay = new Overlay(passes, scene.queue);
    private final WallFilter wallFilter = new WallFilter();
    private final Bloom bloom = new Bloom(passes);
    private final EdgeSmoother smoother = new EdgeSmoother(passes);
    private final LineRenderer lineRenderer = new LineRenderer(passes.shaders);
    private final Shader tone = passes.filter("tone");
    private final RenderTarget light = new RenderTarget(GL_R11F_G11F_B10F);
    private final RenderTarget depth = new RenderTarget(GL_DEPTH24_STENCIL8);
    private final RenderTarget toned = new RenderTarget(GL_RGBA8);
    private final BufferTexture records = new BufferTexture(Sampler.RECORDS, GL_RGBA32F, Vec4.BYTES);
    private final int frameBuffer = glGenBuffers();
    private final ByteBuffer frame = BufferUtils.createByteBuffer(FRAME_BYTES);
    private final Vector2i pixels = new Vector2i();
    private final Vector3d forward = new Vector3d();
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
        times.start();
        options = chosen;
        quality = chosen.quality != Quality.AUTO ? chosen.quality : software ? Quality.LOW : Quality.HIGH;
        pixels.set(Math.max(1, size.x()), Math.max(1, size.y()));
        overlay.resize(pixels);
        particles.setShare(quality.particleShare);
        scene.queue.clear();
        scene.shadows.begin(quality != Quality.LOW && pixels.y >= LEAST_SHADOWED_ROWS);
        wash.set(0, 0, 0, 1);
        showsLevel = false;
        atmosphere = Atmosphere.VACUUM;
        surroundings = null;
        lines = null;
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
        int rows = Math.min(pixels.y, quality.mostRows);
        light.resize(pixels.x * rows / pixels.y, rows);
        depth.resize(light.width(), rows);
        records.upload(scene.queue.sort());
        uploadFrame(scene.lights.upload());
        times.done("submit");
        if (scene.shadows.isInUse()) {
            scene.shadows.draw();
            times.done("shadows");
        }
        if (surroundings != null) {
            surroundings.castShadows(rows);
            times.done("shadows");
        }
        light.begin(depth);
        particles.update(seconds);
        times.done("move particles");
        drawOpaque();
        times.done("opaque");
        if (surroundings != null) {
            depth.read(Sampler.DEPTHS);
            surroundings.surround(light, quality);
            times.done("fog and sky");
        }
        drawTransparent();
        times.done("transparent");
        RenderTarget spread = bloom.of(light, quality.bloomLevels);
        times.done("bloom");
        mapTones(spread);
        times.done("tone mapping");
        RenderTarget result = quality.smoothsEdges ? smoother.of(toned) : toned;
        times.done("anti-aliasing");
        screen.run();
        result.stretchTo(pixels.x, pixels.y);
        glViewport(0, 0, pixels.x, pixels.y);
        blend();
        scene.queue.draw(DrawQueue.Queue.INTERFACE);
        glDisable(GL_BLEND);
        times.done("interface");
        times.publish();
    }

    @Override
    public void close() {
        overlay.close();
        scene.close();
        particles.close();
        wallFilter.close();
        bloom.close();
        smoother.close();
        records.close();
        List.of(light, depth, toned).forEach(RenderTarget::close);
        glDeleteBuffers(frameBuffer);
        passes.close();
    }

    /** In the layout of frame.glsl. */
    private void uploadFrame(int lightCount) {
        Camera camera = scene.camera;
        camera.viewProjection.get(frame.clear()).position(4 * Vec4.BYTES);
        Vec4.put(frame, camera.pose.position, 0);
        Vec4.put(frame, camera.pose.forward(forward), Camera.NEAR);
        Vec4.put(frame, light.width(), light.height(), options.cullsLights ? 1 : 0, lightCount);
        atmosphere.haze().put(frame, 1, atmosphere.density());
        atmosphere.ambient().put(frame, 1, 0);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, frameBuffer);
        glBufferData(GL_UNIFORM_BUFFER, frame.flip(), GL_STREAM_DRAW);
    }

    private void drawOpaque() {
        glClearColor(0.001f, 0.002f, 0.005f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        wallFilter.apply(quality, software);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glPolygonMode(GL_FRONT_AND_BACK, options.wireframe ? GL_LINE : GL_FILL);
        scene.queue.draw(DrawQueue.Queue.OPAQUE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glDisable(GL_CULL_FACE);
        if (lines != null) {
            glEnable(GL_BLEND);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            glDepthMask(false);
            lineRenderer.aim(
                    scene.camera.projection,
                    scene.camera.view,
                    new Vector2i(light.width(), light.height()),
                    1,
                    Float.MAX_VALUE);
            try (GpuMesh mesh = lines.upload()) {
                lineRenderer.draw(mesh, lines.count(), 1);
            }
            glDepthMask(true);
        }
        glDisable(GL_DEPTH_TEST);
    }

    /** The depth is read here, so it cannot also be attached. */
    private void drawTransparent() {
        light.begin(null);
        depth.read(Sampler.DEPTHS);
        blend();
        if (showsLevel || surroundings != null) {
            particles.draw();
        }
        scene.queue.draw(DrawQueue.Queue.TRANSPARENT);
        glDisable(GL_BLEND);
    }

    private void mapTones(RenderTarget spread) {
        toned.resize(light.width(), light.height()).begin(null);
        light.read(Sampler.SOURCE);
        spread.read(Sampler.SECOND);
        wash.w *= (float) options.brightness;
        tone.vector4("wash").accept(wash);
        tone.number("bloom").accept(BLOOM / quality.bloomLevels);
        tone.vector4("unlit").accept(surroundings == null ? Surroundings.OUT_OF_SIGHT : surroundings.outline());
        passes.cover(tone);
    }

    /** Colours come multiplied by their alpha, so one setting both adds light and covers. */
    private static void blend() {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}
