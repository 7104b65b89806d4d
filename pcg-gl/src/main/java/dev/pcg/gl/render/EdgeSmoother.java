package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_ALWAYS;
import static org.lwjgl.opengl.GL43C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL43C.GL_EQUAL;
import static org.lwjgl.opengl.GL43C.GL_KEEP;
import static org.lwjgl.opengl.GL43C.GL_REPLACE;
import static org.lwjgl.opengl.GL43C.GL_RG8;
import static org.lwjgl.opengl.GL43C.GL_RGBA8;
import static org.lwjgl.opengl.GL43C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL43C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL43C.glClear;
import static org.lwjgl.opengl.GL43C.glClearColor;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;
import static org.lwjgl.opengl.GL43C.glStencilFunc;
import static org.lwjgl.opengl.GL43C.glStencilOp;

import dev.pcg.gl.Shader;

/** Morphological anti-aliasing in the three passes of SMAA, with areas worked out in place of its lookup tables. */
public final class EdgeSmoother implements AutoCloseable {
    private final RenderTarget edges = new RenderTarget(GL_RG8);
    private final RenderTarget weights = new RenderTarget(GL_RGBA8);
    private final RenderTarget smooth = new RenderTarget(GL_RGBA8);
    private final RenderTarget marks = new RenderTarget(GL_DEPTH24_STENCIL8);
    private final Passes passes;
    private final Shader finder;
    private final Shader weigher;
    private final Shader blender;

    public EdgeSmoother(Passes passes) {
        this.passes = passes;
        finder = passes.filter("edges");
        weigher = passes.filter("weights");
        blender = passes.filter("smooth");
    }

    /** The picture has its luma in its alpha. */
    public RenderTarget of(RenderTarget picture) {
        // The first pass marks the pixels that have an edge, and only those pay for the search.
        marks.resize(picture.width(), picture.height());
        glClearColor(0, 0, 0, 0);
        edges.resize(picture.width(), picture.height()).begin(marks);
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_ALWAYS, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        filter(finder, picture);
        weights.resize(picture.width(), picture.height()).begin(marks);
        glClear(GL_COLOR_BUFFER_BIT);
        glStencilFunc(GL_EQUAL, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        filter(weigher, edges);
        glDisable(GL_STENCIL_TEST);
        smooth.resize(picture.width(), picture.height()).begin(null);
        weights.read(Sampler.SECOND);
        filter(blender, picture);
        return smooth;
    }

    @Override
    public void close() {
        marks.close();
        edges.close();
        weights.close();
        smooth.close();
    }

    private void filter(Shader shader, RenderTarget from) {
        from.read(Sampler.SOURCE);
        passes.cover(shader);
    }
}
