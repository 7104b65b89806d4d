package dev.pcg.viewer.mesh;

import static org.lwjgl.opengl.GL33C.*;

import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Shader;
import dev.pcg.mesh.Bounds;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds which cells of a level can be seen from inside it. Going outward in shells, it draws the depth of what is seen into
 * a small picture, and asks the driver whether any of the box round each further cell shows past that.
 */
public final class OcclusionCulling implements AutoCloseable {
    /** Its picture has a pixel for so many of the view's, each way. */
    private static final int COARSENESS = 4;

    /** How far away each shell ends. The first is seen in any case, as the eye may be in those boxes. */
    private static final float[] SHELLS = {2, 8, 24, 72, Float.POSITIVE_INFINITY};

    /** Boxes grow by so many metres, so that a cell's own walls do not hide its box. */
    private static final float MARGIN = 0.2f;

    private final Framebuffer picture = new Framebuffer(0);
    /** From 0 to 1 on each axis. */
    private final GpuMesh cube = new GpuMesh()
            .attribute(
                    "position", 3, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1})
            .indices("faces", new int[] {
                0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7,
                6
            });

    private final Shader shader;

    /** @param shader any that places a mesh's positions by its {@code viewProjection}, and discards nothing */
    public OcclusionCulling(Shader shader) {
        this.shader = shader;
    }

    /** The cells of a model that may be seen. It leaves its own picture as the place to draw. */
    public BitSet seen(LitModel model, LitModel.View view, Vector2ic pixels) {
        picture.begin(1 + pixels.x() / COARSENESS, 1 + pixels.y() / COARSENESS, 0);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glColorMask(false, false, false, false);
        BitSet seen =
                seen(model.cells(), view.viewProjection(), view.eye(), cells -> model.drawSolids(shader, view, cells));
        glColorMask(true, true, true, true);
        return seen;
    }

    @Override
    public void close() {
        picture.close();
        cube.close();
    }

    private BitSet seen(List<Bounds> cells, Matrix4fc viewProjection, Vector3fc eye, Consumer<BitSet> drawDepth) {
        FrustumIntersection frustum = new FrustumIntersection(viewProjection);
        BitSet undecided = new BitSet();
        IntStream.range(0, cells.size())
                .filter(cell ->
                        frustum.testAab(cells.get(cell).min(), cells.get(cell).max()))
                .forEach(undecided::set);
        BitSet seen = new BitSet();
        for (float end : SHELLS) {
            int[] shell = undecided.stream()
                    .filter(cell -> gap(eye, cells.get(cell)) < end)
                    .toArray();
            IntStream.of(shell).forEach(undecided::clear);
            BitSet showing = new BitSet();
            IntStream.of(end == SHELLS[0] ? shell : showingOf(shell, cells, viewProjection))
                    .forEach(showing::set);
            seen.or(showing);
            if (!undecided.isEmpty()) {
                drawDepth.accept(showing);
            }
        }
        return seen;
    }

    private int[] showingOf(int[] shell, List<Bounds> cells, Matrix4fc viewProjection) {
        int[] queries = new int[shell.length];
        glDepthMask(false);
        for (int i = 0; i < shell.length; i++) {
            Bounds box = cells.get(shell[i]);
            shader.matrix("viewProjection")
                    .accept(new Matrix4f(viewProjection)
                            .translate(new Vector3f(-MARGIN).add(box.min()))
                            .scale(new Vector3f(2 * MARGIN).add(box.size())));
            queries[i] = glGenQueries();
            glBeginQuery(GL_ANY_SAMPLES_PASSED, queries[i]);
            cube.drawTriangles(shader, "faces");
            glEndQuery(GL_ANY_SAMPLES_PASSED);
        }
        glDepthMask(true);
        int[] showing = IntStream.range(0, shell.length)
                .filter(i -> glGetQueryObjecti(queries[i], GL_QUERY_RESULT) != 0)
                .map(i -> shell[i])
                .toArray();
        glDeleteQueries(queries);
        return showing;
    }

    private static float gap(Vector3fc point, Bounds box) {
        return new Vector3f(point).max(box.min()).min(box.max()).distance(point);
    }
}
