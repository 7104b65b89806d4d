package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LESS;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPolygonMode;

/** The passes that every picture takes, from a queue of draws to amounts of light. A renderer runs them in order, with its own between. */
public final class Pipeline implements AutoCloseable {
    public final Passes passes = new Passes();
    public final PassTimes times = new PassTimes();
    public final DrawQueue queue = new DrawQueue();
    public final FrameUniforms uniforms = new FrameUniforms();
    public final ToneMapper tones = new ToneMapper(passes, times);
    public final RenderTarget light = RenderTarget.ofLight();

    private final RenderTarget depth = new RenderTarget(GL_DEPTH24_STENCIL8);
    private final BufferTexture records = new BufferTexture(Sampler.RECORDS, GL_RGBA32F, Vec4.BYTES);
    private final NoiseMap noise = new NoiseMap();

    /** Starts an empty frame whose scene has so many pixels. */
    public void begin(int width, int height) {
        times.start();
        queue.clear();
        light.resize(width, height);
        depth.resize(width, height);
        tones.wash.set(0, 0, 0, 1);
        tones.unlit.set(ToneMapper.NO_ELLIPSE);
    }

    /** Hands the driver all that was submitted. */
    public void upload() {
        records.upload(queue.sort());
        uniforms.upload(light.width(), light.height());
        noise.read();
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glDepthMask(true);
        Blend.REPLACE.use();
        times.done("submit");
    }

    public void drawOffscreen() {
        draw(DrawQueue.Queue.OFFSCREEN, "haze and fog");
    }

    public void drawOpaque(boolean wireframe) {
        light.begin(depth);
        glClearColor(0.001f, 0.002f, 0.005f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        Blend.REPLACE.use();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glEnable(GL_CULL_FACE);
        glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
        draw(DrawQueue.Queue.OPAQUE, "opaque");
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glDisable(GL_CULL_FACE);
    }

    /** Draws the sky's queue and then anything more, where no solid hides them. */
    public void drawSky(Runnable more) {
        glDepthMask(false);
        glDepthFunc(GL_LEQUAL);
        Blend.OVER.use();
        draw(DrawQueue.Queue.SKY, "sky");
        more.run();
        glDepthFunc(GL_LESS);
        glDepthMask(true);
        glDisable(GL_DEPTH_TEST);
    }

    /** From here on the depth is read, so it cannot also be attached. */
    public void beginTransparent() {
        light.begin(null);
        depth.read(Sampler.DEPTHS);
        Blend.OVER.use();
    }

    public void drawTransparent() {
        draw(DrawQueue.Queue.TRANSPARENT, "transparent");
        Blend.REPLACE.use();
    }

    /** Draws a queue, and times it if it has anything. */
    public void draw(DrawQueue.Queue which, String pass) {
        if (queue.has(which)) {
            queue.draw(which);
            times.done(pass);
        }
    }

    @Override
    public void close() {
        tones.close();
        uniforms.close();
        light.close();
        depth.close();
        records.close();
        noise.close();
        passes.close();
    }
}
