package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.gpu.Panel;
import dev.pcg.gl.GpuMesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns tiles into the vertices of wall.vertex.glsl. */
public final class TileMesh {
    public static final String TRIANGLES = "triangles";

    /** Rock repeats only after this far. */
    private static final float ROCK_METRES = 12;

    private TileMesh() {}

    public static GpuMesh of(
            List<WallTile> tiles, Function<WallTile, Panel> panels, ToDoubleFunction<WallTile> shades) {
        int vertices = 4 * tiles.size();
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices);
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices);
        FloatBuffer tangents = FloatBuffer.allocate(3 * vertices);
        FloatBuffer surfaces = FloatBuffer.allocate(4 * vertices);
        FloatBuffer folds = FloatBuffer.allocate(4 * vertices);
        FloatBuffer margins = FloatBuffer.allocate(4 * vertices);
        IntBuffer indices = IntBuffer.allocate(6 * tiles.size());
        for (WallTile tile : tiles) {
            int first = positions.position() / 3;
            indices.put(new int[] {first, first + 1, first + 3, first, first + 3, first + 2});
            Panel panel = panels.apply(tile);
            float shade = (float) shades.applyAsDouble(tile);
            Vector3fc upward = tile.upward();
            for (int corner = 0; corner < 4; corner++) {
                int u = corner & 1;
                int v = corner >> 1;
                Vector3f at = new Vector3f(tile.centre())
                        .fma((u - 0.5f) * tile.width(), tile.tangent())
                        .fma((v - 0.5f) * tile.height(), upward);
                put(positions, at);
                put(normals, tile.normal());
                put(tangents, tile.tangent());
                surfaces.put(panel == Panel.ROCK ? at.dot(tile.tangent()) / ROCK_METRES : u)
                        .put(panel == Panel.ROCK ? at.dot(upward) / ROCK_METRES : v)
                        .put(panel.ordinal())
                        .put(shade);
                folds.put(tile.folds().x())
                        .put(tile.folds().y())
                        .put(tile.folds().z())
                        .put(tile.folds().w());
                margins.put(u * tile.width())
                        .put((1 - u) * tile.width())
                        .put(v * tile.height())
                        .put((1 - v) * tile.height());
            }
        }
        return new GpuMesh()
                .attribute("position", 3, positions.array())
                .attribute("normal", 3, normals.array())
                .attribute("tangent", 3, tangents.array())
                .attribute("panel", 4, surfaces.array())
                .attribute("folds", 4, folds.array())
                .attribute("margins", 4, margins.array())
                .indices(TRIANGLES, indices.array());
    }

    private static void put(FloatBuffer out, Vector3fc vector) {
        out.put(vector.x()).put(vector.y()).put(vector.z());
    }
}
