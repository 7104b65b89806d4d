package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilMask;
import static org.lwjgl.opengl.GL33C.glStencilOp;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.pcg.gl.Shader;
import org.joml.Vector2ic;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Turns amounts of light into the screen's colours, with bloom and smooth edges. */
public final class ToneMapper implements AutoCloseable {
    /** An ellipse that is off the picture. */
    public static final Vector4fc NO_ELLIPSE = new Vector4f(-9, -9, 1, 1);

    /** Light added toward the edges of the picture, and in w the exposure. */
    public final Vector4f wash = new Vector4f(0, 0, 0, 1);

    /** The middle of an ellipse that bloom keeps out of, from 0 to 1 across the picture, and one over its radii. */
    public final Vector4f unlit = new Vector4f(NO_ELLIPSE);

    /** How much of the light that spreads is added. */
    public float bloomStrength = 1.1f;

    private final Passes passes;
    private final PassTimes times;
    private final Bloom bloom;
    private final RenderTarget toned = new RenderTarget(GL_RGBA8);
    private final RenderTarget marks = new RenderTarget(GL_DEPTH24_STENCIL8);

    public ToneMapper(Passes passes, PassTimes times) {
        this.passes = passes;
        this.times = times;
        bloom = new Bloom(passes);
    }

    /**
     * Draws straight onto the screen, unless the picture has to be stretched to fill it.
     *
     * @param screen makes the place for the result, which has a stencil, the one to draw into
     */
    public void show(RenderTarget light, int bloomLevels, boolean smoothsEdges, Vector2ic pixels, Runnable screen) {
        RenderTarget spread = bloom.of(light, bloomLevels);
        times.done("bloom");
        boolean fits = pixels.equals(light.width(), light.height());
        if (fits) {
            begin(screen, pixels);
        } else {
            toned.resize(light.width(), light.height())
                    .begin(smoothsEdges ? marks.resize(light.width(), light.height()) : null);
        }
        light.read(Sampler.SOURCE);
        spread.read(Sampler.SECOND);
        if (smoothsEdges) {
            mapWithSmoothEdges(bloomLevels);
        } else {
            map("tone", bloomLevels);
            times.done("tone mapping");
        }
        if (!fits) {
            begin(screen, pixels);
            passes.stretch(toned);
            times.done("stretching");
        }
    }

    @Override
    public void close() {
        bloom.close();
        toned.close();
        marks.close();
    }

    /** The first pass marks what it draws, and only the pixels that it leaves pay for the search along their edge. */
    private void mapWithSmoothEdges(int bloomLevels) {
        glStencilMask(0xFF);
        glClear(GL_STENCIL_BUFFER_BIT);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        map("tonePlain", bloomLevels);
        times.done("tone mapping");
        glStencilFunc(GL_EQUAL, 0, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        map("toneEdge", bloomLevels);
        glDisable(GL_STENCIL_TEST);
        times.done("anti-aliasing");
    }

    private void map(String filter, int bloomLevels) {
        Shader shader = passes.filter(filter);
        shader.vector4("wash").accept(wash);
        shader.vector4("unlit").accept(unlit);
        shader.number("bloom").accept(bloomStrength / Bloom.weight(bloomLevels));
        passes.cover(shader);
    }

    private static void begin(Runnable screen, Vector2ic pixels) {
        screen.run();
        glViewport(0, 0, pixels.x(), pixels.y());
    }
}
